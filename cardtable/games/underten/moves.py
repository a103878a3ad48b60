"""UnderTen's moves and their notation."""

from cardtable.core.cards import STANDARD, Card, notation
from cardtable.core.moves import DRAWS, Move, not_a_move, split_move

EXAMPLES = "draw deck, draw discard, throw 7H 7S, declare"


class Throw(Move, frozen=True):
    cards: tuple[Card, ...]  # the last lies on top

    def __str__(self) -> str:
        return f"throw {notation(self.cards)}"


class Declare(Move, frozen=True):
    def __str__(self) -> str:
        return "declare"


DECLARE = Declare()


def read_move(text: str) -> Move:
    match split_move(text):
        case "draw", source if source in DRAWS:
            return DRAWS[source]
        case "throw", cards if cards:
            return Throw(STANDARD.read(cards))
        case "declare", "":
            return DECLARE
    raise ValueError(not_a_move(text, EXAMPLES))
