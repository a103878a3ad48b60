"""The lines of a pad's file."""

from msgspec import Struct

from cardtable.core.options import Value
from cardtable.core.scoreboard import Adjustment
from cardtable.core.standings import Standing
from cardtable.pad.ledger import LedgerEntry
from cardtable.storage.saves import PAD_FORMAT

VERSION = 2
COMEBACK_VERSION = 3  # of a line on which somebody comes back, since version 2 gave them other figures
READING = 2  # goes up when some typed hand would come to other points


class Header(Struct, kw_only=True):
    format: str = PAD_FORMAT
    version: int = VERSION
    game: str
    rules: int
    options: dict[str, Value]
    players: list[str]
    starts: tuple[Standing, ...] = ()  # by seat, if anyone has a head start
    started: str = ""


class Typing(Struct, tag_field="do", tag="type", omit_defaults=True):
    """A line that holds everything typed so far for the unfinished round."""

    answers: dict[str, str]
    turn: int = 1

    version = 1


class Write(Struct, tag_field="do", tag="write", omit_defaults=True, kw_only=True):
    at: int | None = None  # the entry to replace, counting from 1; None adds one
    entry: LedgerEntry | None = None  # None strikes it out
    reading: int = 1  # how a round's hands were read
    players: tuple[str, ...] | None = None  # where it opens or closes a column
    scores: tuple[int, ...]
    totals: tuple[tuple[int, ...], ...] | None = None  # after each round; left out where a round is only added
    adjustments: tuple[Adjustment, ...] | None = None  # beside `totals`, for the chart
    winners: tuple[int, ...] = ()
    ended: str = ""  # beside `winners`: when this line was written
    made: tuple[tuple[int, ...], ...] | None = None  # the steps behind each player, in a game that has any
    steps: tuple[tuple[int, ...], ...] | None = None  # beside `totals`, how many each had made after each round
    version: int = 1  # higher on a line that the first format cannot hold

    @property
    def index(self) -> int | None:
        return None if self.at is None else self.at - 1

    @property
    def rescores(self) -> bool:
        """Whether earlier rounds have to be scored again."""
        return self.at is not None or self.players is not None

    def agrees_with(self, other: "Write") -> bool:
        """Whether `other` has every result that this line has."""
        optional = ("players", "totals", "made", "steps")
        given = ["scores", "winners", *[name for name in optional if getattr(self, name) is not None]]
        return all(getattr(self, name) == getattr(other, name) for name in given)


class Rename(Struct, tag_field="do", tag="rename"):
    players: tuple[str, ...]
    version: int = VERSION


Change = Typing | Write | Rename
