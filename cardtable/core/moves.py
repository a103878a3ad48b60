"""What moves have in common, and the one move that several games share."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple

from cardtable.core.cards import Card
from cardtable.core.text import quoted

MOST_MOVES = 2000  # that one seat can have to choose from, since they all go over the network


class Move(Struct, frozen=True, gc=False):
    """Something a player does. `str(move)` is its notation."""

    def uses(self) -> tuple[Card, ...]:
        """The cards that it takes from the hand: unless a move says otherwise, all those in its fields."""
        return tuple(_cards_in(astuple(self)))

    def verb(self) -> str:
        """The word on its button: unless a move says otherwise, its class's name."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(self).__name__).capitalize()

    def detail(self) -> str:
        """What tells it from others with the same verb and cards, such as a suit or a bid: its other fields."""
        others = [value for value in astuple(self) if value not in (None, "", ()) and not any(_cards_in(value))]
        return " ".join(map(str, others))


def _cards_in(value: object) -> Iterator[Card]:
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for each in value:
            yield from _cards_in(each)


class Draw(Move, frozen=True):
    source: str  # "deck" or "discard"

    def __str__(self) -> str:
        return f"draw {self.source}"


DRAW_DECK = Draw("deck")
DRAW_DISCARD = Draw("discard")
DRAWS: dict[str, Move] = {"deck": DRAW_DECK, "discard": DRAW_DISCARD}


def split_move(text: str) -> tuple[str, str]:
    """A move's first word and the rest, in lower case with single spaces."""
    verb, _, rest = " ".join(text.lower().replace(",", " ").split()).partition(" ")
    return verb, rest


def unordered(move: object) -> tuple[str, ...]:
    """A key that is equal for two moves whose notation differs only in its order, as a set's cards may."""
    return tuple(sorted(str(move).split()))


def not_a_move(given: object, examples: str) -> str:
    return f"{quoted(given)} is not a move in this game. Moves look like: {examples}."
