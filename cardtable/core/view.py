"""What every game's view has in common. A view lists what a seat may know; nothing is filtered out of it."""

from msgspec import Struct

from cardtable.core.cards import Card


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """Something that everyone saw. Each game's view module lists its kinds."""

    number: int  # counts from 1 through the whole match
    kind: str
    seat: int | None = None
    cards: tuple[Card, ...] = ()
    target: int | None = None  # the other seat concerned
    detail: str = ""


class Row(Struct, frozen=True):
    """One round on the score sheet, by seat."""

    points: tuple[int | None, ...]  # None for a seat that was not scored
    totals: tuple[int, ...]
    notes: tuple[str, ...]  # a word or two, such as "out"


class Result(Struct, frozen=True, kw_only=True):
    """How a round ended, with everything turned up."""

    round: int
    events: tuple[Event, ...]
    hands: tuple[tuple[Card, ...], ...]
    row: Row
    winners: tuple[int, ...]  # of this round


class View(Struct, frozen=True, kw_only=True):
    seat: int | None  # None for a spectator
    players: tuple[str, ...]
    round: int
    playing: tuple[int, ...]  # the seats dealt into this round
    first: int
    to_act: tuple[int, ...]
    hand: tuple[Card, ...]
    counts: tuple[int, ...]  # cards held, by seat
    events: tuple[Event, ...]
    scores: tuple[int, ...]
    places: tuple[int, ...]  # the standings by seat: 1 leads, and ties share a place
    sheet: tuple[Row, ...]
    winners: tuple[int, ...]
    stopped: bool  # the table finished early, on the standings
    last: Result | None

    @property
    def in_the_open(self) -> bool:
        """Whether the move now due is simply said aloud, so that a shared laptop need not be passed for it."""
        return False

    def is_out(self, score: int) -> bool:
        """Whether such a score ends a player's match."""
        return False

    def name(self, seat: int | None) -> str:
        """`You`, or that player's name."""
        return "" if seat is None else "You" if seat == self.seat else self.players[seat]
