"""Small questions between picking a card and making the move. While one is open it has the keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from cardtable.core.moves import Move
from cardtable.ui.kit.keys import Key

Play = Callable[[Move], None]


class Step(ABC):
    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def keys(self) -> list[Key]:
        """The board adds Escape."""

    def click(self, spot: Hashable) -> bool:
        """False closes the step, and passes the click on."""
        return False

    def glow(self, spot: Hashable) -> int:
        """2 for the spot under the cursor, 1 for another that could be chosen."""
        return 0


class Confirm(Step):
    """Takes a key that starts nothing else, so no stray or doubled key can answer it."""

    def __init__(self, question: str, yes: str, move: Move, play: Play) -> None:
        self._question, self._yes, self._play = question, yes, partial(play, move)

    def prompt(self) -> str:
        return f"{self._question} Yes (y) or no?"

    def keys(self) -> list[Key]:
        return [Key("y", f"Yes, {self._yes}", self._play)]


class Way(NamedTuple):
    words: str
    move: Move
    spot: Hashable


class Choose(Step):
    """One of several moves, each with its place on the table."""

    def __init__(self, ways: Sequence[Way], play: Play, start: Move | None = None) -> None:
        self.ways, self._play = ways, play
        self._at = next((index for index, way in enumerate(ways) if way.move == start), 0)

    def prompt(self) -> str:
        count = f" ({self._at + 1} of {len(self.ways)})" if len(self.ways) > 1 else ""
        return f"{self.ways[self._at].words}?{count}"

    def keys(self) -> list[Key]:
        return [
            Key("enter", "Yes", lambda: self._play(self.ways[self._at].move)),
            Key("right down", "Another" if len(self.ways) > 1 else "", partial(self._turn, 1)),
            Key("left up", "", partial(self._turn, -1)),
        ]

    def click(self, spot: Hashable) -> bool:
        there = [index for index, way in enumerate(self.ways) if way.spot == spot]
        if len(there) == 1:
            self._play(self.ways[there[0]].move)
        elif there:  # both ends of a run
            self._at = there[-1] if self._at == there[0] else there[0]
        return bool(there)

    def glow(self, spot: Hashable) -> int:
        return 2 if self.ways[self._at].spot == spot else any(way.spot == spot for way in self.ways)

    def _turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self.ways)
