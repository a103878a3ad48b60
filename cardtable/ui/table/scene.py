"""Everything that a layout draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.view import View
from cardtable.ui.drawing.lines import Line
from cardtable.ui.games.board import Board


@dataclass
class Scene:
    board: Board[Any]
    near: int  # the seat at the bottom of the screen
    log: Sequence[Line] = ()
    prompt: Line = ()
    prompt_rows: int = 1
    banner: Sequence[str] = ()  # a heading and a line, in place of the near hand
    presence: Mapping[int, str] = field(default_factory=dict)  # "away", "bot"
    open_hands: Sequence[Sequence[Card]] | None = None  # by seat, in a replay

    @property
    def view(self) -> View:
        view: View = self.board.view
        return view

    @property
    def others(self) -> list[int]:
        """In playing order, from the near seat's left."""
        count = len(self.view.players)
        return [(self.near + step) % count for step in range(1, count)]
