"""A list of saves: an OptionList whose rows are drawn only once they come into view."""

import asyncio
from collections.abc import Callable

from textual.app import ComposeResult
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from cardtable.play.saved_games import under_todays_names
from cardtable.storage.saves import BadSave, Summary, all_saves
from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import TwoClickList
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.painted import strip_of


class _Row(Visual):
    def __init__(self, page: "ListPage", index: int) -> None:
        self._page, self._index = page, index
        self._heights: dict[int, int] = {}  # by width: the list measures every row again at each change of layout

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        if width not in self._heights:
            self._heights = {width: self._page.row_height(self._index, width)}
        return self._heights[width]

    def render_strips(self, width: int, height: int | None, style: Style, options: RenderOptions) -> list[Strip]:
        palette = self._page.app.palette
        canvas = Canvas(width, self.get_height({}, width), palette)
        self._page.draw_row(canvas, self._index, palette.bar if style.underline else palette.panel)
        return [strip_of(canvas, y) for y in range(canvas.area.height)]


class RowList(TwoClickList):
    # A row draws itself anew when its style changes, and knows by `underline` that the mouse is over it.
    DEFAULT_CSS = """
    RowList, RowList:focus { background: $background; background-tint: transparent; }
    RowList > .option-list--option-hover { text-style: underline; }
    """

    def __init__(self, moved: Callable[[], None]) -> None:
        self._moved = moved
        super().__init__(compact=True)

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        self._moved()  # at once: the next key may come before any message would


class ListPage(Page):
    """A page that lists saves. A subclass puts `rows` in a container with the id `found`."""

    FULL = True
    EMPTY = ""  # shown in place of no rows
    DEFAULT_CSS = """
    ListPage #found { display: none; }
    ListPage #nothing { width: 44; height: 1fr; text-align: center; content-align: center middle; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.rows = RowList(self._moved)
        self._nothing = Note("Reading the saves…", id="nothing", classes="quiet")

    @property
    def at(self) -> int:
        return self.rows.highlighted or 0

    def read(self) -> list[Summary | BadSave]:
        """The saves to show. It is called in a thread."""
        return under_todays_names(all_saves())

    def take(self, saves: list[Summary | BadSave]) -> int:
        """Make rows of the saves, and say how many."""
        raise NotImplementedError

    def row_height(self, index: int, room: int) -> int:
        raise NotImplementedError

    def draw_row(self, canvas: Canvas, index: int, ground: str) -> None:
        raise NotImplementedError

    def moved(self) -> None:
        raise NotImplementedError

    def choose(self) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self._nothing

    def keys(self) -> list[Key]:
        # A finger has no wheel, so a list that scrolls has its arrows in the footer.
        if self.rows.max_scroll_y > 0:
            return [Key("up", "Up"), Key("down", "Down"), *super().keys()]
        return super().keys()

    def show(self, saves: list[Summary | BadSave]) -> None:
        at, top, rows = self.at, self.rows.scroll_y, [_Row(self, index) for index in range(self.take(saves))]
        self._nothing.say(self.EMPTY)
        self._nothing.display, self.query_one("#found").display = not rows, bool(rows)
        self.rows.set_options(rows)
        self.rows.scroll_y, self.rows.highlighted = top, at
        self.set_focus(self.rows if rows else None)

    async def _read_folder(self) -> None:
        # The first reading of a large folder takes seconds, and Escape has to work meanwhile.
        self.show(await asyncio.to_thread(self.read))

    def on_mount(self) -> None:
        self.watch(self.rows, "virtual_size", self._measured)
        self.run_worker(self._read_folder())

    def on_option_list_option_selected(self) -> None:
        if self.is_active:
            self.choose()

    def _moved(self) -> None:
        self.moved()
        self.refresh_bars()

    def _measured(self) -> None:
        self.call_after_refresh(self.refresh_bars)
