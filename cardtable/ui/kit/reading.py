"""A page of lines to read, which scrolls if it has to."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.lines import Line, width, wrap
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.painted import Painted


class Reading(Page):
    FULL = True
    CLOSING = "enter"  # keys that go back, besides Escape

    def __init__(
        self, heading: str, lines: Callable[[int], Sequence[Line]] = lambda room: (), *, at_end: bool = False
    ) -> None:
        """`lines` is given the width that there is room for."""
        super().__init__()
        self.heading = heading
        self.picture = Painted(self._draw)
        self._lines = lines
        self._top = 10**6 * at_end
        self._hidden = 0  # rows that do not fit

    def head(self, room: int) -> Sequence[Line]:
        """Rows that stay in place above the rest."""
        return ()

    def lines(self, room: int) -> Sequence[Line]:
        return self._lines(room)

    def body(self) -> ComposeResult:
        yield self.picture

    def keys(self) -> list[Key]:
        page = max(self.picture.size.height - 6, 1)
        return [
            Key("up", "", partial(self._scroll, -1)),
            Key("down", "", partial(self._scroll, 1)),
            Key("u pageup", "Up" if self._hidden else "", partial(self._scroll, -page)),
            Key("space pagedown", "Down" if self._hidden else "", partial(self._scroll, page)),
            Key(f"escape {self.CLOSING}", "Back", self.back, pinned=True),
        ]

    def on_mouse_scroll_up(self) -> None:
        self._scroll(-2)

    def on_mouse_scroll_down(self) -> None:
        self._scroll(2)

    def _scroll(self, rows: int) -> None:
        self._top += rows
        self.picture.repaint()

    def _draw(self, canvas: Canvas) -> None:
        room = min(canvas.area.width - 2, 110)
        head = self.head(room)
        rows = [row for line in self.lines(room) for row in ([line] if width(line) <= room else wrap(line, room))]
        hidden = max(len(head) + len(rows) - canvas.area.height, 0)
        if bool(hidden) != bool(self._hidden):
            self.call_later(self.refresh_bars)
        self._hidden, self._top = hidden, min(max(self._top, 0), hidden)
        area = canvas.area.middle(max(map(width, [*head, *rows]), default=0), len(head) + len(rows))
        for skip, row in enumerate([*head, *rows[self._top :]][: area.height]):
            canvas.write(area.rows(skip), row)
        for more, y, arrow in ((self._top, len(head), "↑"), (hidden - self._top, canvas.area.height - 1, "↓")):
            if more:
                canvas.put(canvas.area.width - 1, y, arrow, canvas.palette.bright)
