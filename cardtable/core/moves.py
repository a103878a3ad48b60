"""What moves have in common, and the one move that several games share."""

from msgspec import Struct

from cardtable.core.text import quoted


class Move(Struct, frozen=True, gc=False):
    """Something a player does. `str(move)` is its notation."""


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


def not_a_move(given: object, examples: str) -> str:
    return f"{quoted(given)} is not a move in this game. Moves look like: {examples}."
