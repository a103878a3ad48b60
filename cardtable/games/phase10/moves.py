"""Phase 10's moves and their notation. Notation counts players from 1; the moves hold seats, from 0."""

import re

from cardtable.core.cards import Card, notation
from cardtable.core.moves import DRAWS, Move, not_a_move, split_move
from cardtable.games.phase10.cards import PACK

EXAMPLES = "draw deck, draw discard, lay R3 B3 W / G5 W G7 G8, hit G9 2b, hit W 2b low, discard R5, skip 3"

_LAY = re.compile(r"(?:([1-9][0-9]?) ?:)?([^:]+)")
_HIT = re.compile(r"(\S+) ([1-9]) ?([a-z])(?: (low|high))?")


def group_letter(group: int) -> str:
    return chr(ord("a") + group)


class Lay(Move, frozen=True):
    groups: tuple[tuple[Card, ...], ...]
    phase: int = 0  # named where the phases may be made in any order

    def __str__(self) -> str:
        named = f"{self.phase}: " if self.phase else ""
        return f"lay {named}{' / '.join(map(notation, self.groups))}"


class Hit(Move, frozen=True):
    card: Card
    owner: int
    group: int
    end: str = ""  # "low" or "high", exactly when a Wild goes on a run

    def __str__(self) -> str:
        return f"hit {self.card} {self.owner + 1}{group_letter(self.group)} {self.end}".rstrip()


class Discard(Move, frozen=True):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


class Skip(Move, frozen=True):
    target: int

    def __str__(self) -> str:
        return f"skip {self.target + 1}"


def read_move(text: str) -> Move:
    match split_move(text):
        case "draw", source if source in DRAWS:
            return DRAWS[source]
        case "lay", rest if lay := _LAY.fullmatch(rest):
            return Lay(tuple(PACK.read(group) for group in lay[2].split("/")), int(lay[1] or 0))
        case "hit", rest if hit := _HIT.fullmatch(rest):
            return Hit(PACK.card(hit[1]), int(hit[2]) - 1, ord(hit[3]) - ord("a"), hit[4] or "")
        case "discard", card if card:
            return Discard(PACK.card(card))
        case "skip", player if re.fullmatch("[1-9]", player):
            return Skip(int(player) - 1)
    raise ValueError(not_a_move(text, EXAMPLES))
