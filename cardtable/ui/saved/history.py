"""The family table's screen: its pages as tabs, over a chart of the chosen match where there is room."""

import asyncio
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cache, partial

from textual import events
from textual.app import ComposeResult

from cardtable.core.questions import Answer, Choices
from cardtable.games import GAMES
from cardtable.play.family.book import TITLE, FamilyBook
from cardtable.play.family.listings import FamilyPage, ListingRow
from cardtable.play.reviewing import whose_game
from cardtable.play.saved_games import summary_today
from cardtable.storage.history import Played, read_history
from cardtable.storage.saves import BadSave
from cardtable.storage.saves.places import saves_folder
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.kit.ask import choose
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.painted import Painted
from cardtable.ui.saved import replay, review
from cardtable.ui.saved.chart import ChartScreen, draw_chart
from cardtable.ui.saved.listings import LaidLine, lay_out

_WIDEST = 84
_CHART = range(9, 19)  # rows


class FamilyScreen(Page):
    FULL = True
    DEFAULT_CSS = "FamilyScreen #page { height: 1fr; }"
    heading = TITLE

    def __init__(self, tab: str = "", viewer: str = "") -> None:
        """It opens on the page called `tab`, or else the first. `viewer` is who is looking, if that is known."""
        super().__init__()
        self._tab, self._viewer = tab, viewer
        self._book: FamilyBook | None = None
        self._page = FamilyPage([])
        self._rows: list[ListingRow] = []
        self._lines: dict[object, list[LaidLine]] = {}  # by width and palette
        self._summary = cache(summary_today)  # the chart is drawn again at every key
        self._at = self._top = 0
        self._picture = Painted(self._draw, self._clicked, id="page")

    def body(self) -> ComposeResult:
        yield self._picture

    def keys(self) -> list[Key]:
        if self._book is None:
            return super().keys()
        keys = [Key("right tab", "Next page", partial(self._next_tab, 1))]
        keys.append(Key("left shift+tab", "", partial(self._next_tab, -1)))
        if self._page.earlier:
            keys.append(Key("e", "Earlier", partial(self._turn, self._page.earlier)))
        if self._page.later:
            keys.append(Key("l", "Later", partial(self._turn, self._page.later)))
        if self._rows:
            # A finger has no wheel, so the arrows are in the footer.
            keys += [Key("up", "Up", partial(self._move, -1)), Key("down", "Down", partial(self._move, 1))]
            far = {"pageup": -10, "pagedown": 10, "home": -len(self._rows), "end": len(self._rows)}
            keys += [Key(name, "", partial(self._move, step)) for name, step in far.items()]
            if (row := self._rows[self._at]).choose:
                keys.append(Key("enter", "This match" if row.save else row.label, self._choose))
        return [*keys, *super().keys()]

    def on_mount(self) -> None:
        self.run_worker(self._read_folder())

    def on_screen_resume(self) -> None:
        self._show()  # an answer may have changed a name, or left a match out

    def on_mouse_scroll_down(self, event: events.MouseScrollDown) -> None:
        self._move(1)

    def on_mouse_scroll_up(self, event: events.MouseScrollUp) -> None:
        self._move(-1)

    async def _read_folder(self) -> None:
        # The first reading of a large folder takes seconds, and Escape has to work meanwhile.
        history = await asyncio.to_thread(read_history, set_aside=True)
        self._book = FamilyBook(history, self._ways_to_look, self._viewer)
        self._open_tab(self._tab or next(iter(self._book.pages)))
        if history.aliases.fault:
            self.app.tell(history.aliases.fault)

    def _show(self) -> None:
        if self._book:
            self._page, self._lines = self._book.pages[self._tab](), {}
            self._summary.cache_clear()
            self._rows = [row for listing in self._page.listings for row in listing.rows]
            self._move(0)

    def _open_tab(self, tab: str) -> None:
        self._tab, self._at = tab, 0
        self._show()

    def _next_tab(self, step: int) -> None:
        assert self._book is not None
        tabs = list(self._book.pages)
        self._open_tab(tabs[(tabs.index(self._tab) + step) % len(tabs)])

    def _turn(self, turn: Callable[[], None]) -> None:
        turn()
        self._open_tab(self._tab)

    def _move(self, step: int) -> None:
        self._at = max(0, min(self._at + step, len(self._rows) - 1))
        self._picture.repaint()
        self.refresh_bars()

    def _choose(self) -> None:
        row = self._rows[self._at]
        choose(self.app, Answer(row.label, row.label, row.choose))
        self._show()

    def _clicked(self, spot: Hashable) -> None:
        if not self.is_active:
            return
        if isinstance(spot, str):
            self._open_tab(spot)
        elif spot == self._at:
            self._choose()
        elif isinstance(spot, int):
            self._move(spot - self._at)

    def _ways_to_look(self, match: Played) -> Choices:
        result = match.result
        save = summary_today(saves_folder() / result.file)
        answers: Choices = {"Chart": lambda: self.app.push_screen(ChartScreen(save))}
        if not result.is_pad:
            answers["Replay"] = partial(replay, self.app, save)
            if GAMES[result.game].has_coach:
                answers["Review"] = partial(whose_game, match.places, partial(review, self.app, save))
        return answers

    # Drawing

    def _draw(self, canvas: Canvas) -> None:
        palette = canvas.palette
        if self._book is None:
            canvas.write(canvas.area.middle(canvas.area.width, 1), [("Reading the saves…", palette.quiet)], "centre")
            return
        area = canvas.area.inset(0 if self.layout_name == "narrow" else 1).middle(_WIDEST, canvas.area.height)
        if self.layout_name != "standard":
            area = area.rows(1)
        self._draw_tabs(canvas, area, list(self._book.pages))
        if self._book.warning:
            canvas.write(area.rows(1).inset(1), [(self._book.warning, palette.alarmed)], "centre")
        area = area.rows(2)
        if (area.width, palette) not in self._lines:
            self._lines = {(area.width, palette): lay_out(self._page.listings, area.width, palette)}
        lines = self._lines[area.width, palette]
        self._draw_lines(canvas, area, lines)
        spare = area.height - len(lines) - 2
        if spare >= _CHART[0]:
            self._draw_chart(canvas, area.rows(len(lines) + 1, min(spare, _CHART[-1])))

    def _draw_tabs(self, canvas: Canvas, area: Area, tabs: list[str]) -> None:
        palette, gap = canvas.palette, " " if self.layout_name == "narrow" else "   "
        row = area.middle(sum(len(tab) + 2 * len(gap) for tab in tabs), area.height).rows(0, 1)
        for tab in tabs:
            drawn = canvas.write(row, [(f"{gap}{tab}{gap}", palette.lit if tab == self._tab else palette.plain)])
            canvas.spot(tab, drawn)
            row = row.columns(drawn.width)

    def _draw_lines(self, canvas: Canvas, area: Area, lines: list[LaidLine]) -> None:
        palette = canvas.palette
        self._scroll_to_cursor(lines, area.height)
        shown = lines[self._top : self._top + area.height]
        for skip, line in enumerate(shown):
            at = area.rows(skip, 1)
            if line.row is not None:
                canvas.fill(at, palette.bar if line.row == self._at else palette.panel)
                canvas.spot(line.row, at)
            canvas.write(at, line.spans)
        cursor = next((skip for skip, line in enumerate(shown) if line.row == self._at), None)
        if cursor is not None:
            canvas.put(area.x, area.y + cursor, "▸", palette.bright)
        if self._top:
            canvas.put(area.right - 1, area.y, "▲", palette.bright)
        if self._top + area.height < len(lines):
            canvas.put(area.right - 1, area.bottom - 1, "▼", palette.bright)

    def _scroll_to_cursor(self, lines: list[LaidLine], high: int) -> None:
        """Keep the chosen row in view, with the heading over it and the note under it."""
        chosen = [at for at, line in enumerate(lines) if line.row == self._at] or [0]
        top = min(max(self._top, chosen[-1] + 3 - high), chosen[0] - 1, len(lines) - high)
        self._top = max(top, 0)

    def _draw_chart(self, canvas: Canvas, area: Area) -> None:
        """Chart the chosen row's match, or else the last one on the page."""
        saves = [row.save for row in (*self._rows, *self._rows[self._at : self._at + 1]) if row.save]
        if saves:
            with suppress(BadSave):  # it has just been deleted in another window
                draw_chart(canvas, area, self._summary(saves_folder() / saves[-1]))
