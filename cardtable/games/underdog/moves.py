"""Underdog's moves and their notation."""

from cardtable.core.cards import STANDARD, Card
from cardtable.core.moves import Move, not_a_move, split_move

EXAMPLES = "hide 5H, guess big, guess little"


class Hide(Move, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"hide {self.card}"


class Guess(Move, frozen=True):
    dog: str  # "big" or "little"

    def __str__(self) -> str:
        return f"guess {self.dog}"


GUESSES = {"big": Guess("big"), "little": Guess("little")}


def read_move(text: str) -> Move:
    match split_move(text):
        case "hide", card if card:
            return Hide(STANDARD.card(card))
        case "guess", dog if dog in GUESSES:
            return GUESSES[dog]
    raise ValueError(not_a_move(text, EXAMPLES))
