"""What bots and coaches have in common. Both work from one seat's view and remember nothing."""

import random
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, TypeVar

from msgspec import Struct

from cardtable.core.cards import notation
from cardtable.core.moves import Move
from cardtable.core.text import quoted, squash
from cardtable.core.view import View

LEVELS = ("easy", "normal", "expert")

# For the experts and coaches that compare moves on sampled deals.
CLEAR = 2.5  # standard errors by which a move must trail to be dropped early
SURE = 3.5  # standard errors by which it must trail to be called a mistake...
WORTH_SAYING = 0.015  # ...and how much of the chance to win it must cost
COACH_SEED = 0  # of the expert whose move is advised

V = TypeVar("V", bound=View)
V_contra = TypeVar("V_contra", bound=View, contravariant=True)


def read_level(level: object) -> str:
    if isinstance(level, str) and squash(level) in LEVELS:
        return squash(level)
    raise ValueError(f"There is no level {quoted(level)}. The levels are easy, normal and expert.")


def chance_for(view: View, seed: int | None) -> random.Random:
    """Random numbers that depend only on the seed and the view, in any process."""
    if seed is None:
        return random.Random()
    latest = view.events[-1].number if view.events else 0
    return random.Random(f"{seed} {view.seat} {latest} {notation(view.hand)}")


def need_a_move(moves: Sequence[Move]) -> None:
    if not moves:
        raise ValueError("There is no move to choose: it is not this seat's turn.")


class Bot(ABC, Generic[V]):
    def __init__(self, seed: int | None = None) -> None:
        self._seed = seed

    def choose(self, view: V, moves: Sequence[Move]) -> Move:
        """A legal move. Like a person, a bot may arrange a set or a lay in a way that `moves` does not list."""
        need_a_move(moves)
        return moves[0] if len(moves) == 1 else self._choose(view, moves, chance_for(view, self._seed))

    @abstractmethod
    def _choose(self, view: V, moves: Sequence[Move], chance: random.Random) -> Move: ...


class Advice(Struct, frozen=True):
    move: Move
    reason: str  # one plain line with its number


class Verdict(Struct, frozen=True):
    """How a move compares with the best that the player could have known of."""

    better: Move
    cost: float  # in the game's own measure, for ranking one player's decisions
    reason: str  # the better move and the difference, in one plain line


class Coach(Protocol[V_contra]):
    def advise(self, view: V_contra, moves: Sequence[Move]) -> Advice:
        """The expert's move and why. The same view always gets the same advice."""

    def judge(self, view: V_contra, moves: Sequence[Move], played: Move) -> Verdict | None:
        """None when `played` was as good as any."""
