"""The lines of a match's record, as they are saved."""

from datetime import datetime
from typing import Protocol

from msgspec import Struct

from cardtable.core.options import Value
from cardtable.core.view import Leg
from cardtable.table.players import Player

FORMAT_VERSION = 3

# In place of a move. Only an undo has a seat.
UNDO = "undo"
FINISH = "finish"  # early, on the standings
SEATS = "seats"  # a seat changed hands, or somebody is to come or go
RENAME = "rename"  # the same people, under other names
LEG = "leg"  # the round is dealt again, to other players
SETTINGS = "settings"


class TableSettings(Struct, frozen=True):
    """What is allowed at a table, whatever the game."""

    hints: bool = True
    undo: bool = True
    timer: int = 0  # seconds allowed for a move; 0 for no limit


class Header(Struct, kw_only=True):
    format: str = "cardtable-match"
    version: int = FORMAT_VERSION
    game: str
    rules: int
    options: dict[str, Value]
    players: tuple[Player, ...]  # as they were at the deal
    shuffle: str  # top first
    started: str
    table: str = ""
    match: int = 1
    seed: int | None = None
    hints: bool = True
    undo: bool = True
    leg: Leg | None = None  # where anybody does not start from nothing
    timer: int = 0
    left: tuple[Player, ...] = ()  # where the match began at another table
    last_id: int = 0


class Entry(Struct, omit_defaults=True):
    """One move with all that it caused, so that a kill cannot part them."""

    seat: int | None
    move: str
    shuffles: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()  # where it ended a round
    winners: tuple[int, ...] = ()  # where it ended the match
    made: tuple[tuple[int, ...], ...] = ()  # beside `scores`, the steps behind each seat, in a game that has any
    bot: bool = False  # a bot made it for the person whose seat it is
    hinted: bool = False
    players: tuple[Player, ...] | None = None  # by seat, from here on
    joining: tuple[Player, ...] = ()  # waiting for the next deal
    leg: Leg | None = None
    left: tuple[Player, ...] = ()
    settings: TableSettings | None = None
    ended: str = ""  # when, on the line of a save that has `winners`


def time_now() -> str:
    """The time as a save gives it: `2026-03-14T19:30:00+00:00`."""
    return datetime.now().astimezone().isoformat(timespec="seconds")


class Recorder(Protocol):
    """Where a table's record goes. No method raises: play goes on, and `trouble` says what is wrong."""

    @property
    def trouble(self) -> str:
        """Why the match is not being saved. Everyone at the table is shown it, so it names no path."""

    def begin(self, header: Header) -> None:
        """Start recording a new match, after any earlier one."""

    def append(self, entry: Entry) -> None:
        """Record an entry, and return once it is on disk."""

    def close(self, *, keep: bool) -> None:
        """Stop recording. `keep=False` discards the match in play."""
