"""A table to look at, for replays and reviews."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.cards import Card
from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.core.view import View
from cardtable.storage.settings import Settings
from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.cards import sentence
from cardtable.ui.games import BOARDS
from cardtable.ui.games.board import Board
from cardtable.ui.kit.page import layout_for
from cardtable.ui.kit.painted import Painted
from cardtable.ui.table.layouts import draw_table
from cardtable.ui.table.log import log_lines
from cardtable.ui.table.result import draw_result
from cardtable.ui.table.scene import Scene


class TablePicture(Painted):
    """It needs all the space between the bars of a `FULL` page. A caption is a sentence as in `core.phrases`."""

    def __init__(self, game: Game[Any], settings: Settings) -> None:
        super().__init__(self._draw)
        self._board: Board[Any] = BOARDS[game.key](game, settings)
        self._caption = ""
        self._open_hands: Sequence[Sequence[Card]] | None = None
        self._stage = ""

    def show(
        self,
        view: View,
        caption: str = "",
        *,
        open_hands: Sequence[Sequence[Card]] | None = None,
        pointing_at: Move | None = None,
    ) -> None:
        """`open_hands` is every seat's cards."""
        self._board.show(view)
        self._board.release()
        if pointing_at:
            self._board.point_at(pointing_at)
        self._stage, self._caption, self._open_hands = "table", caption, open_hands
        self.repaint()

    def show_result(self, view: View, caption: str = "") -> None:
        """The round in `view.last`."""
        self._board.show(view)
        self._stage, self._caption = "result", caption
        self.repaint()

    def _draw(self, canvas: Canvas) -> None:
        if not self._stage:
            return
        board, palette = self._board, canvas.palette
        caption = sentence(self._caption, board.view, board.game.pack, palette, palette.strong)
        if self._stage == "result":
            draw_result(canvas, board.game, board.view, caption)
        else:
            scene = Scene(board, board.view.seat or 0, log_lines(board, palette), caption, open_hands=self._open_hands)
            draw_table(canvas, scene, layout_for(*self.app.size))
