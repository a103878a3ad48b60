"""One widget for a whole picture: far quicker to redraw than a widget for each card."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import groupby
from typing import cast

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.lines import padded
from cardtable.ui.drawing.palette import Ink, Palette
from cardtable.ui.kit.shell import Shell


class Painted(Widget):
    """Shows what `paint` draws, and tells `clicked` of the spot under a click. Call `repaint` after a change."""

    def __init__(
        self,
        paint: Callable[[Canvas], None],
        clicked: Callable[[Hashable], None] | None = None,
        *,
        id: str | None = None,
    ) -> None:
        super().__init__(id=id)
        self._paint = paint
        self._clicked = clicked
        self._canvas: Canvas | None = None

    @property
    def palette(self) -> Palette:
        return cast(Shell, self.app).palette

    @property
    def canvas(self) -> Canvas:
        """What is on show."""
        if self._canvas is None or self._stale(self._canvas):
            self._canvas = self._drawn()
        return self._canvas

    def repaint(self) -> None:
        if self._canvas is None or self._stale(self._canvas):
            self._canvas = None
            self.refresh()
        else:
            self.show_canvas(self._drawn())

    def show_canvas(self, new: Canvas) -> None:
        """Send the terminal only the rows that changed."""
        old, self._canvas = self.canvas, new
        rows = zip(old.chars, new.chars, old.inks, new.inks, strict=False)
        changed = [y for y, (was, now, had, has) in enumerate(rows) if was != now or had != has]
        if changed:
            self.refresh(*[Region(0, y, new.area.width, 1) for y in changed])

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._canvas is not None and self._stale(self._canvas):
            self._canvas = None
            self.refresh()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        canvas = self._canvas or self.canvas
        if y >= canvas.area.height:
            return Strip.blank(canvas.area.width)
        return strip_of(canvas, y)

    def spot_under(self, event: events.MouseEvent) -> Hashable:
        at = event.get_content_offset(self)
        return None if at is None else self.canvas.spot_at(*at)

    def on_click(self, event: events.Click) -> None:
        if self._clicked:
            self._clicked(self.spot_under(event))

    def _stale(self, canvas: Canvas) -> bool:
        return canvas.area[2:] != self.size or canvas.palette is not self.palette

    def _drawn(self) -> Canvas:
        canvas = Canvas(*self.size, self.palette)
        if self.size.area:
            self._paint(canvas)
        return canvas


def strip_of(canvas: Canvas, y: int) -> Strip:
    chars, segments, x = canvas.chars[y], [], 0
    for ink, run in groupby(canvas.inks[y]):
        start, x = x, x + len(list(run))
        segments.append(_segment("".join(chars[start:x]), ink))
    return Strip(segments, canvas.area.width)


@lru_cache(2048)
def _segment(text: str, ink: Ink) -> Segment:
    return Segment(padded(text), _style(ink))


@lru_cache(1024)
def _style(ink: Ink) -> Style:
    return Style(color=ink.colour, bgcolor=ink.ground, bold=ink.bold)
