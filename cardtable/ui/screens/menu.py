"""The first screen. What it leads to is imported only when chosen, so that it opens quickly."""

from collections.abc import Callable, Hashable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from textual.app import ComposeResult

from cardtable.core.cards import STANDARD
from cardtable.games import GAMES
from cardtable.games.phase10.cards import PACK
from cardtable.storage.saves import latest
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import draw_face
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.painted import Painted

_HAND = (*STANDARD.read("AS 7H KC"), *PACK.read("B10 W"))


class Entry(NamedTuple):
    label: str
    detail: str
    action: Callable[[], object]
    gap: bool = False  # it begins a group


class MenuScreen(Page):
    FULL = True
    heading = "cardtable"

    def __init__(self) -> None:
        super().__init__()
        self._picture = Painted(self._draw, self._clicked)
        self._entries: list[Entry] = []
        self._at = 0

    def body(self) -> ComposeResult:
        self._list_entries()
        yield self._picture

    def keys(self) -> list[Key]:
        return [
            Key("up left shift+tab", "", partial(self._move, -1)),
            Key("down right tab", "", partial(self._move, 1)),
            Key("enter space", "Choose", lambda: self._entries[self._at].action()),
            Key("q", "Quit", self.app.exit, pinned=True),
            Key("?", "Help", partial(self._open, "screens.learn", "open_learn"), pinned=True),
        ]

    def on_screen_resume(self) -> None:
        self._list_entries()
        self._picture.repaint()

    def _list_entries(self) -> None:
        entries = []
        if save := latest():
            entries.append(Entry("Continue", save.line, partial(self._open, "saved", "resume", save)))
        for game in GAMES.values():
            action = partial(self._open, "screens.setup", "set_up", game)
            entries.append(Entry(game.title, game.summary, action, gap=len(entries) == 1 and bool(save)))
        for label, detail, module, function in (
            ("Host a table", "Play from several computers and phones", "lan", "host_from_menu"),
            ("Join a table", "Find one on this network", "lan", "join_from_menu"),
            ("Keep score", "A score pad for real cards", "pad", "from_menu"),
            ("Saved games", "Go on with one, or watch it again", "saved", "open_list"),
            ("History", "Who has won what", "saved", "open_history"),
            ("Learn", "Rules, and a guided round of each game", "screens.learn", "open_learn"),
            ("More", "A sheet to print, and bot tournaments", "screens.more", "open_more"),
            ("Settings", "Colours, speed and motion", "screens.settings", "open_settings"),
        ):
            entries.append(Entry(label, detail, partial(self._open, module, function), gap=label.startswith("Host")))
        if [entry[:2] for entry in entries] != [entry[:2] for entry in self._entries]:
            self._at = 0
        self._entries = entries

    def _open(self, module: str, function: str, *arguments: object) -> None:
        getattr(import_module(f"cardtable.ui.{module}"), function)(self.app, *arguments)

    def _move(self, step: int) -> None:
        self._at = (self._at + step) % len(self._entries)
        self._picture.repaint()

    def _clicked(self, spot: Hashable) -> None:
        if isinstance(spot, int) and self.is_active:
            self._move(spot - self._at)
            self._entries[spot].action()

    def _draw(self, canvas: Canvas) -> None:
        narrow, large = self.layout_name == "narrow", self.layout_name == "large"
        each = 2 if narrow or (large and canvas.area.height >= 2 * len(self._entries) + 14) else 1
        wide, high = (9, 7) if large else (7, 5)
        listed = len(self._entries) * each + sum(entry.gap for entry in self._entries)
        arch = min(max(canvas.area.height - listed - high - 3, 0), 2)
        area = canvas.area.middle(46 if narrow else 68, high + arch + 1 + listed)
        hand = area.middle(len(_HAND) * (wide + 1) - 1, area.height)
        for index, card in enumerate(_HAND):
            drop = min(abs(index - len(_HAND) // 2), arch)
            draw_face(canvas, Area(hand.x + index * (wide + 1), hand.y + drop, wide, high), card)
        y = area.y + high + arch + 1
        for index, entry in enumerate(self._entries):
            y += entry.gap
            self._draw_entry(canvas, Area(area.x, y, area.width, each), index, stacked=narrow)
            y += each

    def _draw_entry(self, canvas: Canvas, area: Area, index: int, *, stacked: bool) -> None:
        palette, entry, chosen = canvas.palette, self._entries[index], index == self._at
        if chosen:
            canvas.fill(area if stacked else area.rows(0, 1), palette.accent)
        canvas.write(area, [(f" {'▸' if chosen else ' '} {entry.label}", palette.lit if chosen else palette.strong)])
        detail = [(entry.detail, palette.lit._replace(bold=False) if chosen else palette.quiet)]
        canvas.write(area.rows(1).columns(3) if stacked else area.columns(18), detail)
        canvas.spot(index, area)
