"""Everything but a move that can be done to a table. The table checks who may, and whether it can be done now.

Players are given by name, since a rematch moves everyone to another seat.
"""

from msgspec import Struct

from cardtable.core.options import Value
from cardtable.core.standings import Standing


class Command(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


# Before the deal


class Vacate(Command, frozen=True):
    name: str


class Shift(Command, frozen=True):
    """Change places with the next player up (-1) or down (1), if there is one."""

    name: str
    step: int


class SetGame(Command, frozen=True):
    game: str
    options: dict[str, Value] = {}


class Start(Command, frozen=True):
    """Deal to whoever has come."""


# At any time


class AddBot(Command, frozen=True):
    """After the deal, with `start` in place of a newcomer's usual figures."""

    level: str = "normal"
    start: Standing | None = None


class AddPerson(Command, frozen=True):
    """Somebody at the table's own keyboard. Under a name that has left this match, they come back."""

    name: str
    start: Standing | None = None


class Rename(Command, frozen=True):
    name: str
    to: str


class SetLevel(Command, frozen=True):
    name: str
    level: str


class SetHints(Command, frozen=True):
    """For one player, at a table that allows hints."""

    name: str
    allowed: bool


class SetStart(Command, frozen=True):
    """A head start for the next match, or the figures of somebody who waits to be dealt in."""

    name: str
    start: Standing | None


class SetRules(Command, frozen=True):
    """None leaves a rule as it is."""

    hints: bool | None = None
    timer: int | None = None
    undo: bool | None = None


class SetPace(Command, frozen=True):
    seconds: float


class HandOver(Command, frozen=True):
    """Give a seat for good to the person called `to`."""

    name: str
    to: str


# During a match


class Drop(Command, frozen=True):
    """Leave for good. After the match, sit the next one out."""

    name: str


class ComeBack(Command, frozen=True):
    """A person or a bot that has left, or is about to."""

    name: str
    start: Standing | None = None


class GiveToBot(Command, frozen=True):
    name: str
    level: str = "normal"


class TakeBack(Command, frozen=True):
    name: str


class Hurry(Command, frozen=True):
    """The bots stop waiting, until it is a person's turn."""


class Race(Command, frozen=True):
    """With only bots left, play the match out at once."""


class DealNow(Command, frozen=True):
    """Go on without waiting for everyone to dismiss a result."""


class Finish(Command, frozen=True):
    """End the match on the standings."""


# At a LAN table, whose host knows the guests


class DealIn(Command, frozen=True):
    """Somebody who is watching, as a new player or in place of a bot."""

    name: str
    start: Standing | None = None
    in_place_of: str = ""


class GiveSeat(Command, frozen=True):
    """A bot's or a guest's, with its cards and score, to the watcher called `to`."""

    name: str
    to: str


class SendAway(Command, frozen=True):
    """A guest or a watcher. Their place opens again or, after the deal, goes to a bot."""

    name: str


class WaitFor(Command, frozen=True):
    """No bot minds this seat until its owner has been back."""

    name: str


ForHost = DealIn | GiveSeat | SendAway | WaitFor


# After a match


class Rematch(Command, frozen=True):
    """Those who stay, each moved round by one, and any who are joining. With no game, the same game and options."""

    game: str = ""
    options: dict[str, Value] = {}


# What a guest who is in charge may send. The rest would show them a hand, or is about the host's own computer.
FromGuest = (
    AddBot | Vacate | Shift | SetLevel | SetGame | Start | SetRules
    | GiveToBot | TakeBack | Hurry | Race | DealNow | Finish | Rematch
    | Rename | SetHints | SetStart | Drop | ComeBack | DealIn
)  # fmt: skip
