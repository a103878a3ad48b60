"""The first screen: the main menu, under a hand of cards."""

import asyncio
from datetime import date
from functools import partial

from textual.app import ComposeResult
from textual.content import Content

from cardtable.core.cards import STANDARD
from cardtable.core.questions import Answer
from cardtable.games.phase10.cards import PACK
from cardtable.play.main_menu import Unfinished, ask_what_to_learn, main_menu
from cardtable.storage.folders import seats_folder
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import draw_face
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import literal
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.painted import Painted
from cardtable.ui.menu.screens import Screens

_HAND = (*STANDARD.read("AS 7H KC"), *PACK.read("B10 W"))
_AFTER_LAUNCH = 0.3  # seconds until drills are looked for, so that neither the launch nor its first key waits


class MainMenu(Menu):
    """Each detail stands beside its label, where there is room."""

    BINDINGS = [("left,shift+tab", "cursor_up"), ("right,tab", "cursor_down"), ("space", "select")]
    stacked = False

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        gap = "\n   " if self.stacked else ""
        for index, item in enumerate(self.items[: self.option_count]):
            mark, colour = ("▸", "$on-accent") if index == self.highlighted else (" ", "$soft")
            label = (f" {mark} {item.label:<14} {gap}", "bold")
            self.replace_option_prompt_at_index(index, Content.assemble(label, literal(item.detail).stylize(colour)))


class MenuScreen(Page):
    heading = "cardtable"
    _shown = False
    _drills_due = ""

    def body(self) -> ComposeResult:
        self._menu = MainMenu(self._items())
        yield Painted(self._draw_hand, id="hand")
        yield self._menu

    def keys(self) -> list[Key]:
        pinned = [Key("q", "Quit", self.app.exit, pinned=True), Key("?", "Help", self._learn, pinned=True)]
        return [Key("enter", "Choose"), *pinned]

    def on_resize(self) -> None:
        if self._menu.stacked != (narrow := self.layout_name == "narrow"):
            self._menu.stacked = narrow
            self._menu.show(self._menu.items)

    def on_screen_resume(self) -> None:
        self.set_timer(_AFTER_LAUNCH, self._start_looking)
        if not self._shown:  # the launch has only just read the saves
            self._shown = True
            return
        items = self._items()
        if [item.detail for item in items] != [item.detail for item in self._menu.items]:
            self._menu.show(items)
            self._menu.highlighted = 0
        self._menu.items = items

    def _start_looking(self) -> None:
        if self.is_active:
            self.run_worker(self._look_for_drills())

    async def _look_for_drills(self) -> None:
        due, fault = await asyncio.to_thread(_read_drills_due)
        if fault:
            self.app.tell(fault)
        if due != self._drills_due:
            self._drills_due = due
            self._menu.show(self._items())

    def _items(self) -> list[Item]:
        screens = Screens(self.app)
        rows = main_menu(screens, _seat_to_continue(screens), self._drills_due).rows
        first_game = next(row for row in rows if row.id != "continue")
        return [
            Item(row.label, partial(self._choose, row), row.detail, apart=row is first_game or row.id == "join")
            for row in rows
        ]

    def _draw_hand(self, canvas: Canvas) -> None:
        wide, high = (9, 7) if self.layout_name == "large" else (7, 5)
        hand = canvas.area.middle(len(_HAND) * (wide + 1) - 1, canvas.area.height)
        for index, card in enumerate(_HAND):
            drop = min(abs(index - len(_HAND) // 2), hand.height - high)
            draw_face(canvas, Area(hand.x + index * (wide + 1), drop, wide, high), card)

    def _choose(self, row: Answer) -> None:
        from cardtable.ui.kit.ask import choose

        choose(self.app, row)

    def _learn(self) -> None:
        self._choose(Answer("learn", "Learn", partial(ask_what_to_learn, Screens(self.app))))


def _seat_to_continue(screens: Screens) -> Unfinished | None:
    if not any(seats_folder().glob("*.json")):  # as on most computers, which then need nothing of the network
        return None
    from cardtable.net.tokens import seat_to_continue

    return seat_to_continue(screens.go_back)


def _read_drills_due() -> tuple[str, str]:
    """Return the words for Practice's row, and any damage that the look has found and mended."""
    from cardtable.practice.due import drills_due
    from cardtable.practice.store import Store

    store = Store()
    return drills_due(store, date.today()), store.take_fault() if store.mended else ""
