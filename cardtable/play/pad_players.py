"""The pad's Players page: add a person, let one leave or come back, or put a name right."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from cardtable.core.questions import MOST_ROWS, Answer, Answers, Choices, Question, TextQuestion, fold
from cardtable.core.standings import Standing
from cardtable.core.text import check_name
from cardtable.pad.pad import Pad
from cardtable.play.figures import ask_figures
from cardtable.play.people import EVERYWHERE, check_unclaimed, mend_name, which_person
from cardtable.storage.aliases import load_aliases
from cardtable.storage.people import is_stand_in


def reopen_pad(path: Path) -> Pad:
    """Open a saved pad and, if it is unfinished, give its people today's names. Raises BadSave."""
    pad = Pad.open(path)
    if not pad.now.winners:
        for was, now in load_aliases().in_match(pad.players, pad.players).items():
            pad.rename(pad.players.index(was), now)
    return pad


class Players:
    def __init__(self, pad: Pad, changed: Callable[[], None], more: Answers) -> None:
        """`more` is offered after the page's own answers."""
        self._pad, self._changed, self._more = pad, changed, more

    def page(self) -> Question:
        now = self._pad.now
        rows = [Answer("add", "Add a person", self._ask_who_joins)] if not now.closed else []
        rows += [
            Answer(f"seat-{seat}", self._line(seat), partial(self._person, seat)) for seat in range(len(now.players))
        ]
        rows += Question("", self._more).rows
        back = Answer("back", "Back to the pad")
        return Question.of("Players", [back, *fold(lambda: rows, MOST_ROWS - 1, back=back)])

    def _ask_who_joins(self) -> Question | TextQuestion:
        now = self._pad.now
        here = [name for seat, name in enumerate(now.players) if seat not in now.left]
        return which_person("Who is joining?", self._ask_figures, here)

    def _rename(self, seat: int, name: str) -> object:
        was = self._pad.players[seat]
        check_unclaimed(check_name(name, typed=name != was), by=was)
        self._do(self._pad.rename, seat, name)
        return mend_name(was, self._pad.players[seat])

    def _line(self, seat: int) -> str:
        now = self._pad.now
        away = now.presence(seat)
        state = "" if seat in now.playing else "out"
        if away:
            state = away.text
        standing = "" if seat in now.absent else now.words(now.standing(seat))
        return " · ".join(filter(None, [now.players[seat], standing, state]))

    def _person(self, seat: int) -> Question:
        now, name = self._pad.now, self._pad.players[seat]
        note = "" if is_stand_in(name) else EVERYWHERE
        rename = TextQuestion(f"What should {name} be called?", partial(self._rename, seat), name, note)
        answers: Choices = {"Back to the players": self.page, "Rename": lambda: rename}
        if seat in now.playing and not now.winners:
            answers["Leave for good"] = partial(self._ask_to_leave, seat)
        if seat in now.left and seat not in now.waiting and not now.closed:
            answers["Come back"] = partial(self._ask_figures, name)
        return Question(self._line(seat), answers)

    def _ask_to_leave(self, seat: int) -> Question:
        pad, name = self._pad, self._pad.players[seat]
        winners = pad.now.after_leaving(seat).winners
        rest = f"{pad.players[winners[0]]} wins" if winners else "the others play on"
        if winners and not pad.now.sheet:
            rest = "the match ends with no winner"
        unscored = ""
        if pad.under_way:
            unscored = f" If their cards should count in this {pad.now.noun}, score it first."
        answers = {f"{name} stays": None, f"{name} leaves": partial(self._do, pad.leave, seat)}
        return Question(f"{name}'s scores stay on the sheet, and {rest}.{unscored}", answers)

    def _ask_figures(self, typed: str) -> Question:
        now, seat = self._pad.now, self._pad.seat_for(typed)
        name, why = check_name(typed), "That is level with whoever is doing worst."
        if seat in now.left:
            name, why = now.players[seat], now.scoring.comeback_rule
        return ask_figures(
            now.scoring, name, now.start_for(seat), partial(self._ask_when, name), f"Deal {name} in", why
        )

    def _ask_when(self, name: str, start: Standing | None) -> Question:
        """Ask whether a newcomer plays this round, since the pad cannot see whether the real cards have been dealt."""
        pad = self._pad
        this = f"{pad.now.noun} {len(pad.now.sheet) + 1}"
        answers = [
            (f"{name} plays {this}", partial(self._do, pad.join, name, start)),
            (f"{name} waits for the next deal", partial(self._do, partial(pad.join, later=True), name, start)),
        ]
        return Question(f"Is {name} in time for {this}?", dict(answers[::-1] if pad.under_way else answers))

    def _do(self, change: Callable[..., None], *arguments: object) -> None:
        change(*arguments)
        self._changed()
