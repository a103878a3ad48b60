"""Questions about the family's people: which of them is meant, and how far a new name goes."""

from collections.abc import Callable, Iterable
from functools import partial

from cardtable.core.questions import BACK, MOST_ROWS, Answer, Question, TextQuestion, fold
from cardtable.core.text import check_name, check_names, name_key
from cardtable.play.party import Party
from cardtable.storage.aliases import load_aliases
from cardtable.storage.people import family, is_stand_in, remember_people, rename_person
from cardtable.table.commands import Rename
from cardtable.table.messages import SeatInfo

SOMEBODY_NEW = "Somebody new, by name"
EVERYWHERE = "This puts the name right everywhere on this computer, past wins too. It is not for another person."
_NOBODY = "Nobody, so go back"  # too long to be the label of a person as well

Then = Callable[[], object]


def read_names(text: str) -> tuple[str, ...]:
    """Split typed names at their commas, and check them. Raises ValueError."""
    return check_names(name for name in text.replace("，", ",").split(",") if name.strip())


def in_family(name: str) -> str:
    """Return the family's spelling of a name, or nothing if it is nobody's."""
    return next((each for each in family() if name_key(each) == name_key(name)), "")


def check_unclaimed(name: str, by: str = "") -> None:
    """Raise ValueError if `name` is the old name of anybody but `by`, since its wins would go to them."""
    aliases = load_aliases()
    person = name if is_stand_in(name) else aliases.person(name)
    if name_key(person) not in (name_key(name), name_key(aliases.person(by))):
        raise ValueError(f"{name} is now called {person}. For another {name}, add an initial.")


def which_person(
    text: str, then: Callable[[str], object], without: Iterable[str] = (), back: Answer = BACK
) -> Question | TextQuestion:
    """Ask for one person, from the list or by name. Somebody new joins the list once `then` has taken them."""

    def typed(given: str) -> object:
        name = check_name(given)
        check_unclaimed(name)
        name = in_family(name) or name
        following = then(name)
        remember_people([name])
        return following

    by_name, taken = TextQuestion(text, typed), set(map(name_key, without))
    rows = [Answer(f"person-{name}", name, partial(typed, name)) for name in family() if name_key(name) not in taken]
    if not rows:
        return by_name
    people = fold(lambda: rows, MOST_ROWS - 2, "More people", back=back)
    return Question.of(text, [*people, Answer("new", SOMEBODY_NEW, lambda: by_name), back._replace(label=_NOBODY)])


def rename_at_table(party: Party, player: SeatInfo, typed: str, then: Then) -> object:
    """Rename a player, carry that over to the family, and go on to `then`. Raises ValueError.

    A phone's party runs on the host's computer, and changes nothing there. A guest who has a name from the host's list
    may be a namesake, so the host is asked.
    """
    was, ours = player.name, is_ours(party, player)
    # A table elsewhere checks this too, but would answer only after the family's list had changed.
    others = [each.name for each in party.info.known if each.name != was]
    now = check_names([*others, check_name(typed, typed=typed != was)], typed=False)[-1]
    counts_here = ours or (party.runs_table and not player.is_bot)
    if counts_here:
        check_unclaimed(now, by=was)
    party.command(Rename(was, now))
    if ours or (counts_here and in_family(was)):
        return mend_name(was, now, then, sure=ours)
    return then()


def is_ours(party: Party, player: SeatInfo) -> bool:
    """Whether a person plays at the computer that this program runs on, and so belongs on its list."""
    if party.runs_table:
        return player.at_keyboard
    return party.public.remote and any(each.id == player.id for each in party.own)


def mend_name(was: str, now: str, then: Then = lambda: None, *, sure: bool = True) -> object:
    """Have `was` called `now` everywhere, and go on to `then`. Two people become one only after a question."""

    def everywhere(name: str) -> object:
        try:
            rename_person(was, name)
        except ValueError as error:
            return Question(f"The name is {now} only here. {error}", {"Go on": then}, {"Go on": "back"})
        return then()

    person, other = load_aliases().person(was), in_family(now)
    if now in (was, person) or is_stand_in(now):
        return then()
    if is_stand_in(was):
        return everywhere(now)
    only_here = Answer("back", "No, only here", then)
    if other and name_key(other) != name_key(person):
        merge = Answer("merge", f"Yes: count {was}'s matches as {other}'s", partial(everywhere, other))
        return Question.of(
            f"The name {now} is known here already. Are {was} and {other} one person?", [only_here, merge]
        )
    if not sure:
        rename = Answer("everywhere", f"Yes: they are {now} everywhere", partial(everywhere, now))
        return Question.of(f"Is this the {was} of your family's list?", [only_here, rename])
    return everywhere(now)
