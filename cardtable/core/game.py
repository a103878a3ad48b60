"""The one protocol through which everything above the rules knows a game."""

from collections.abc import Mapping, Sequence
from typing import Protocol, TypeVar

from msgspec import Struct

from cardtable.core.bots import Bot, Coach
from cardtable.core.cards import Card, Pack
from cardtable.core.match import Match, Shuffle
from cardtable.core.moves import Move
from cardtable.core.options import Option, Options
from cardtable.core.text import check_names
from cardtable.core.view import Event, View

V = TypeVar("V", bound=View)
V_contra = TypeVar("V_contra", bound=View, contravariant=True)


class Showing(Struct, frozen=True):
    """One player's part in a result."""

    seat: int
    cards: tuple[Card, ...]
    how: str  # how the points came about


class Story(Struct, frozen=True):
    """A round's result in words."""

    headline: str
    showings: tuple[Showing, ...]
    piles: tuple[tuple[str, tuple[Card, ...]], ...] = ()  # shared cards that were turned up, with a label


class Words(Protocol[V_contra]):
    """A game in the players' words. A game's `words` module is one of these.

    Sentences name cards in notation inside braces, as `{7H}`, and players by seat, as `{@2}`, so that a screen
    can paint the card, plain mode can say it, and no name is ever taken for either. See `core.phrases`.
    """

    def heading(self, view: V_contra) -> str:
        """Where the match stands: `round 2 of 3`."""

    def event(self, view: V_contra, event: Event) -> str:
        """One line of the log, or nothing for an event of an unknown kind."""

    def table(self, view: V_contra) -> list[str]:
        """The whole table, for somebody who cannot see it."""

    def story(self, view: V_contra) -> Story:
        """`view.last`, which must not be None."""

    def brief(self, options: Options) -> list[str]:
        """How to play, in at most five short sentences."""

    def rules(self, options: Options | None) -> str:
        """The full rules in Markdown, as these options have them, or with every option if None."""


class Game(Protocol[V]):
    key: str  # in the API, on the command line, in saves and on the wire
    title: str
    summary: str  # one line for the menu
    rules_version: int  # goes up when a recorded match would replay differently
    seats: range
    pack: Pack
    move_examples: str  # one of each kind, in notation
    options: Sequence[Option]
    view_type: type[V]
    words: Words[V]

    def start(self, players: tuple[str, ...], options: Options, shuffle: Shuffle) -> Match[V]:
        """Deal a match. The names and options have been checked."""

    def read_move(self, text: str) -> Move:
        """Raises ValueError saying how moves are written."""

    def bots(self) -> Mapping[str, type[Bot[V]]]:
        """A bot for each level."""

    def coach(self) -> Coach[V]: ...

    def check_view(self, view: V, moves: Sequence[Move], options: Options) -> None:
        """Raises if the rules could not have built what a host sent. The fields of `View` have been checked."""
        return  # an empty body would make this a method that every game must write

    def check_players(self, players: Sequence[str], *, typed: bool = True) -> tuple[str, ...]:
        """The names as they will be shown. Raises ValueError if they cannot play this game."""
        if isinstance(players, str | bytes) or not hasattr(players, "__iter__"):
            raise ValueError("Give the players as a list of names.")
        names = list(players)
        if len(names) not in self.seats:
            raise ValueError(f"{self.title} is for {self.seats[0]} to {self.seats[-1]} players, not {len(names)}.")
        return check_names(names, typed=typed)
