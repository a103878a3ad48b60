"""The standings of a match with real cards. `Game.scorer` names a game's subclass of Scorer."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from copy import copy
from typing import ClassVar, Generic, Self, TypeVar

from msgspec import Struct, structs

from cardtable.core.match import places_of, seats_from
from cardtable.core.options import Option, Options
from cardtable.core.pad.form import Form
from cardtable.core.phrases import all_of, who
from cardtable.core.view import Row

Facts = TypeVar("Facts")


class Remark(Struct, frozen=True):
    """A word or two on the sheet."""

    text: str = ""
    short: str = ""  # for a narrow column
    warning: bool = False


MISSED = Remark("missed", "?", True)  # a correction brought this player back after the round was played


class Paper(Struct, frozen=True):
    """What a game's blank printed sheet holds."""

    rows: int
    columns: tuple[str, ...]  # under each player's name
    reminders: tuple[str, ...]
    checklist: tuple[str, ...] = ()  # each with a box for each player


class Scorer(ABC, Generic[Facts]):
    """A match between two rounds. Each step gives a new one, so a round can be previewed, or scored again.

    Its news, headings and prompts mention players by `phrases.who`, so that a screen can shorten their names.
    """

    options: ClassVar[Sequence[Option]] = ()  # the pad's own, beside the game's
    noun: ClassVar[str] = "round"
    turns: ClassVar[int] = 0  # how far a turn counter counts, if the game needs one

    def __init__(self, players: tuple[str, ...], options: Options) -> None:
        """Raises ValueError if the options cannot be scored together."""
        self.players = players
        self.playing = tuple(range(len(players)))
        self.left: tuple[int, ...] = ()
        self.scores: tuple[int, ...] = (0,) * len(players)
        self.sheet: tuple[Row, ...] = ()
        self.remarks: tuple[tuple[Remark, ...], ...] = ()  # the notes of each row, and how to show them
        self.winners: tuple[int, ...] = ()
        self.news = ""  # what the last step came to
        self.counts_points = True
        self._last_first = -1

    @property
    def order(self) -> list[int]:
        """Who plays the next round, beginning with whoever starts it."""
        return seats_from(self._last_first + 1, self.playing)

    @property
    def places(self) -> tuple[int, ...]:
        seats = range(len(self.players))
        return places_of([(seat not in self.winners, seat in self.left, *self._standing(seat)) for seat in seats])

    def after_round(self, form: Form) -> Self | None:
        """Fill a new form with the next round's questions. None unless its answers are enough to score it."""
        facts = self._ask(form)
        if facts is None or not form.complete:
            return None
        after = copy(self)
        after._last_first = self.order[0]
        after._score(facts, form.dealt)
        return after

    def after_leaving(self, seat: int) -> Self:
        after = copy(self)
        after.left += (seat,)
        after.playing = tuple([other for other in self.playing if other != seat])
        after.news = f"{who(seat)} has left."
        if len(after.playing) == 1:
            after.winners = after.playing
        return after

    def after_finishing(self) -> Self:
        """The match ends early, and whoever leads the standings wins."""
        after = copy(self)
        after.winners = tuple([seat for seat, place in enumerate(self.places) if place == 1])
        after.news = "The match was finished early, on the standings."
        return after

    def names(self, seats: Sequence[int], one: str = "", several: str = "") -> str:
        """Mentions that read as `Mia wins`, or `Mia and Raj win`."""
        return f"{all_of(seats)} {one if len(seats) == 1 else several}".rstrip()

    # What a game supplies

    @abstractmethod
    def goal(self) -> str:
        """How the match ends, in a few words."""

    @abstractmethod
    def heading(self) -> str:
        """The next round, and who starts it."""

    def status(self, seat: int) -> Remark:
        """To go under a player's total."""
        return Remark()

    def task(self, seat: int) -> str:
        """What a player is up against in the next round."""
        return ""

    @abstractmethod
    def paper(self) -> Paper: ...

    @abstractmethod
    def _ask(self, form: Form) -> Facts | None:
        """Put every question, and give the answers so far. None if the round is not of the kind now due."""

    @abstractmethod
    def _score(self, facts: Facts, dealt: tuple[int, ...]) -> None:
        """Call `_add`, then set `news`, `playing` and `winners`. Replace values: the earlier Scorer shares them.

        After a correction, `dealt` may hold players who are no longer `playing`, and lack some who are.
        """

    @abstractmethod
    def _standing(self, seat: int) -> tuple[int, ...]:
        """Lowest for whoever is doing best."""

    def _add(self, row: Row, dealt: tuple[int, ...], short: Mapping[int, str], warned: Collection[int] = ()) -> None:
        """`short` has, by seat, the short forms of the row's notes."""
        missed = set(self.playing).difference(dealt)
        remarks = [
            MISSED if seat in missed else Remark(note, short.get(seat, ""), seat in warned)
            for seat, note in enumerate(row.notes)
        ]
        self.remarks += (tuple(remarks),)
        self.sheet += (structs.replace(row, notes=tuple([remark.text for remark in remarks])),)
        self.scores = row.totals
