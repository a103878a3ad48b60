"""The family table's pages, and the questions that their rows lead to."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from datetime import date, datetime
from functools import partial

from cardtable.core.questions import Choices, Question, TextQuestion
from cardtable.core.text import plural, short_date
from cardtable.play.family import standings
from cardtable.play.family.deals import deal_listings
from cardtable.play.family.listings import FamilyPage, Listing, ListingRow
from cardtable.play.family.names import Names
from cardtable.play.family.words import day_words, how_it_ended, match_title, the_rest, who_won
from cardtable.practice.daily_board import days_played
from cardtable.practice.store import Store
from cardtable.storage.history import FamilyHistory, Played, ahead_of, careers, night_of, read_history
from cardtable.storage.left_out import leave_out, put_back

TITLE = "Family table"
DEALS = "Deals"

_NOTHING_YET = "Finish a match or a score pad with two people or more, and it will count here."
_MOST_MATCHES = 30  # that are listed for one night


class FamilyBook:
    """`pages` makes each page, by name, as things now stand."""

    def __init__(
        self, history: FamilyHistory, ways_to_look: Callable[[Played], Choices] = lambda match: {}, viewer: str = ""
    ) -> None:
        """`ways_to_look` gives a front end's own answers about a match. `viewer` is who is looking, if known."""
        self.history, self._ways_to_look, self._viewer = history, ways_to_look, viewer
        self._night: date | None = None  # None for the latest
        self._day: date | None = None  # of the deals; None for today
        self.pages: dict[str, Callable[[], FamilyPage]] = {
            "Nights": self._nights,
            "Champions": self._champions,
            "Records": self._records,
            DEALS: self._deals,
            "Bots": self._bots,
        }

    @property
    def warning(self) -> str:
        unreadable = self.history.unreadable
        return f"Not counted: {plural(unreadable, 'save')} that cannot be read." if unreadable else ""

    def question(self) -> Question:
        """All of the family table as questions, for a front end that reads them out."""
        answers: Choices = {"Back": None}
        answers |= {name: partial(self._page_question, name) for name in self.pages}
        return Question(f"{TITLE}. {self.warning}".strip(), answers, {"Back": "back"}, stays=True)

    def _page_question(self, name: str) -> Question:
        def then(do: Callable[[], object] | None) -> object:
            """Do it, and come back to this page once it has no more to ask."""
            asked = do() if do else None
            if isinstance(asked, Question):
                return asked._replace(answers={label: partial(then, each) for label, each in asked.answers.items()})
            if isinstance(asked, TextQuestion):
                return asked._replace(submit=lambda text: then(partial(asked.submit, text)), back=partial(then, None))
            return self._page_question(name)

        page = self.pages[name]()
        answers: Choices = {"Back": None}
        for label, turn in (("Earlier", page.earlier), ("Later", page.later)):
            if turn:
                answers[label] = partial(then, turn)
        for label, rows in page.choices.items():
            answers[label] = partial(then, partial(Question.folded, label, {**rows, "Back": None}))
        return Question("\n".join(page.sentences), answers)

    # The pages

    def _nights(self) -> FamilyPage:
        together = [each for each in self.history.matches if len(each.places) > 1]
        nights = sorted({each.night for each in together})
        if not nights:
            return FamilyPage([Listing("Tonight", note=_NOTHING_YET)])
        night, tonight = self._night if self._night in nights else nights[-1], night_of(datetime.now())
        matches = [each for each in together if each.night == night]
        title = "Tonight" if night == tonight else day_words(night, tonight)
        people = standings.wins(title, careers([each for each in matches if each.counts]), self._about_person)
        shown = list(enumerate(matches, 1))[-_MOST_MATCHES:]
        note = f"{len(matches) - len(shown)} more are in Saved games." if len(shown) < len(matches) else ""
        rows = tuple([self._match_row(number, match) for number, match in shown])
        listings = [people, Listing("Matches", rows=rows, note=note, figures=False, choice="About a match")]
        return FamilyPage(listings, *_turns(nights, night, self._turn_to_night))

    def _champions(self) -> FamilyPage:
        matches = self.history.family
        if not matches:
            return FamilyPage([Listing("Champions", note=_NOTHING_YET)])
        people = careers(matches)
        return FamilyPage(
            [
                standings.titles(matches, night_of(datetime.now())),
                standings.wins("All time", people, self._about_person, streaks=True),
                standings.rivals(matches, people),
            ]
        )

    def _records(self) -> FamilyPage:
        listings = standings.game_records(self.history.family, self._about_match)
        none = "A record is set in a match of two people or more that is played to its end."
        return FamilyPage(listings or [Listing("Records", note=none)])

    def _deals(self) -> FamilyPage:
        store, today = Store(), date.today()
        day = self._day or today
        days = [*[each for each in days_played(store) if each < today], today]
        listings = deal_listings(store, day, today, self._viewer, self._show_to)
        return FamilyPage(listings, *_turns(days, day, self._turn_to_day))

    def _bots(self) -> FamilyPage:
        listing = standings.wins_by_game("Alone with bots", self.history.against_bots, self._about_person)
        return FamilyPage([listing._replace(note="Matches alone with bots count only here.")])

    def _match_row(self, number: int, match: Played) -> ListingRow:
        title, rest = match_title(match), the_rest(match)
        return ListingRow(
            (f"{match.result.played:%H:%M}  {title}", who_won(match)),
            f"Match {number}, {title}: {how_it_ended(match)}.",
            rest,
            label=f"Match {number}",
            choose=partial(self._about_match, match),
            save=match.result.file,
        )

    def _turn_to_night(self, night: date) -> None:
        self._night = night

    def _turn_to_day(self, day: date) -> None:
        self._day = day

    def _show_to(self, name: str) -> None:
        self._viewer = name

    # What a row leads to

    def _about_match(self, match: Played) -> Question:
        answers: Choices = {"Back": None, **self._ways_to_look(match)}
        if match.counts:
            answers["Leave it out of the family table"] = partial(self._change, leave_out, match)
        else:
            answers["Put it back in the family table"] = partial(self._change, put_back, match)
        return Question(f"{match_title(match)}, {short_date(match.night)}: {how_it_ended(match)}.", answers)

    def _about_person(self, name: str) -> Question:
        history = self.history
        own = [each for each in history.family if name in each.places]
        lines = [f"{name} has played only against bots."]
        if own:
            by_game = standings.wins_by_game("", own, self._about_person)
            lines = [row.said for row in by_game.rows if row.label == name]
            lines.append(standings.rivalry(name, ahead_of(own)))
        return Question.folded("\n".join(lines), {"Back": None} | Names(history, self._read_again).answers(name))

    def _change(self, change: Callable[[str], None], match: Played) -> None:
        change(match.result.file)
        self._read_again()

    def _read_again(self) -> None:
        self.history = read_history()


def _turns(
    days: Sequence[date], day: date, turn_to: Callable[[date], None]
) -> tuple[Callable[[], None] | None, Callable[[], None] | None]:
    """Make the turns to the one of `days` before `day`, and to the one after it."""
    before, after = days[: bisect_left(days, day)], days[bisect_right(days, day) :]
    return partial(turn_to, before[-1]) if before else None, partial(turn_to, after[0]) if after else None
