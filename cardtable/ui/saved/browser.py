"""What the list of saves and the history have in common: reading the folder, and a cursor over rows."""

import asyncio
from collections.abc import Callable, Hashable
from functools import partial

from textual import events
from textual.app import ComposeResult

from cardtable.table.saves import BadSave, Summary, all_saves
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.painted import Painted


class Browser(Page):
    """A subclass gives `take`, `draw` and `choose`. A click moves the cursor, and a second click chooses."""

    FULL = True
    EMPTY = ""  # shown in place of no rows

    def __init__(self) -> None:
        super().__init__()
        self.picture = Painted(self._draw, self._clicked)
        self.count = 0
        self.at = 0
        self._read = False
        self._top = 0
        self._rows_shown = 1

    def take(self, saves: list[Summary | BadSave]) -> int:
        """Make rows of the saves, and say how many."""
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self.picture

    def keys(self) -> list[Key]:
        steps = {"pageup": -self._rows_shown, "pagedown": self._rows_shown, "home": -self.count, "end": self.count}
        scrolls = self._rows_shown < self.count  # a finger has no wheel, so then the arrows are in the footer
        return [
            Key("up", "Up" * scrolls, partial(self.move, -1)),
            Key("down", "Down" * scrolls, partial(self.move, 1)),
            *[Key(name, "", partial(self.move, step)) for name, step in steps.items()],
            *super().keys(),
        ]

    def show(self, saves: list[Summary | BadSave]) -> None:
        self.count, self._read = self.take(saves), True
        self.move(0)

    def move(self, step: int) -> None:
        self.at = max(0, min(self.at + step, self.count - 1))
        self.picture.repaint()
        self.refresh_bars()

    def draw_rows(
        self, canvas: Canvas, area: Area, height: Callable[[int], int], draw: Callable[[Area, int], None]
    ) -> None:
        """As many whole rows as fit, the cursor's among them, with a scroll bar in the last column if some do not."""
        self._top = max(min(self._top, self.at), self.at - area.height)
        while self._top < self.at and sum(map(height, range(self._top, self.at + 1))) > area.height:
            self._top += 1
        index, used = self._top, 0
        while index < self.count and (used + height(index) <= area.height or index == self._top):
            row = Area(area.x, area.y + used, area.width - 1, height(index))
            draw(row, index)
            canvas.spot(index, row)
            index, used = index + 1, used + row.height
        if self._rows_shown != index - self._top:
            self._rows_shown = index - self._top
            self.call_later(self.refresh_bars)
        if self._rows_shown < self.count:
            bar = area.columns(area.width - 1)
            size = max(1, area.height * self._rows_shown // self.count)
            skip = (area.height - size) * self._top // (self.count - self._rows_shown)
            canvas.fill(bar, "", "│", canvas.palette.soft)
            canvas.fill(bar.rows(skip, size), "", "█", canvas.palette.soft)

    def on_mount(self) -> None:
        self.run_worker(self._read_folder())

    def on_mouse_scroll_up(self, _: events.MouseScrollUp) -> None:
        self.move(-1)

    def on_mouse_scroll_down(self, _: events.MouseScrollDown) -> None:
        self.move(1)

    async def _read_folder(self) -> None:
        # A thousand long matches take a second to read, and Escape has to work meanwhile.
        self.show(await asyncio.to_thread(list, all_saves()))

    def _draw(self, canvas: Canvas) -> None:
        if self.count:
            self.draw(canvas)
        else:
            text = self.EMPTY if self._read else "Reading the saves…"
            canvas.paragraph(canvas.area.middle(44, 4), [(text, canvas.palette.quiet)], "centre")

    def _clicked(self, spot: Hashable) -> None:
        if not self.is_active or not isinstance(spot, int):
            return
        if spot == self.at:
            self.choose()
        else:
            self.move(spot - self.at)
