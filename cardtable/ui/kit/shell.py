"""What every page may ask of the app: its look, its settings and its messages. It knows no page."""

import asyncio
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

from rich.console import RenderableType
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.message import Message
from textual.widgets import Input

from cardtable.core.interrupts import on_ending
from cardtable.core.text import clean
from cardtable.storage.settings import Settings, load_settings
from cardtable.ui.drawing.palette import Palette
from cardtable.ui.kit.double_clicks import DoubleClicks
from cardtable.ui.kit.keyboard import Keyboard
from cardtable.ui.look import Look, terminal_has_unicode
from cardtable.ui.textual_internals import CRASHED, BaseApp

SWITCH_LAYOUT = "The keys here are English letters and digits. Switch the keyboard's layout to use them."


class Told(Message, bubble=False):
    """Tells a page that shows passing messages itself that there is a new one."""


def reading_time(text: str) -> float:
    return max(4, len(text) / 12)


class Shell(BaseApp):
    """The app without its pages. `play` returns a last word for the terminal, if there is one."""

    TITLE = "cardtable"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [Binding("ctrl+c,ctrl+q", "quit", priority=True)]

    def __init__(self, *, ascii_only: bool = False, settings: Settings | None = None) -> None:
        super().__init__()
        self.settings = settings or load_settings()
        self.animation_level = "none"  # pages scroll at once
        self._ascii_only = ascii_only
        self._double_clicks = DoubleClicks()
        self._keyboard = Keyboard()
        self._key_was_known = True
        self._launched: Callable[[], object] = lambda: None
        self.notice, self.noticed = "", 0.0  # the latest passing message, and when it was told
        self._apply_look()

    @property
    def palette(self) -> Palette:
        return self._look.palette

    @property
    def pace(self) -> float:
        return self.settings.pace

    async def play(self, launched: Callable[[], object] = lambda: None) -> str | None:
        """Run until the players quit, or a signal does it for them. `launched` is called after the first frame."""
        self._launched = launched
        soon = asyncio.get_running_loop().call_soon_threadsafe
        with on_ending(lambda status: soon(self.exit, None, status), signal.SIGINT):
            return await self.run_async()

    def on_ready(self) -> None:
        self._launched()

    def change_setting(self, name: str, value: str) -> None:
        self.settings.change(name, value)
        self._apply_look()

    def tell(self, text: str) -> None:
        """Show a passing message."""
        self.notice, self.noticed = clean(text), monotonic()
        if not getattr(self.screen, "TOASTS", True):
            self.screen.post_message(Told())
        elif not self.shows_toast(self.notice):  # a key that is pressed again and again must not bury the page
            self.notify(self.notice, markup=False, timeout=reading_time(self.notice))

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Show a ValueError from the block as a passing message, in place of raising it."""
        try:
            yield
        except ValueError as refusal:
            self.tell(str(refusal))

    def clear_notifications(self) -> None:
        super().clear_notifications()
        self.notice = ""

    def to_menu(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def get_driver_class(self) -> type[Driver]:
        from cardtable.ui.driver import TerminalDriver

        return TerminalDriver

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._look.filters

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            known = self._keyboard.translate(event, typing=isinstance(self.focused, Input))
            if self._key_was_known and not known:
                self.tell(SWITCH_LAYOUT)
            self._key_was_known = known
        if not (isinstance(event, events.MouseEvent) and self._double_clicks.strays(event, self.screen)):
            await super().on_event(event)

    def panic(self, *renderables: RenderableType) -> None:
        super().panic(*renderables)
        super().exit(self.return_value, CRASHED)  # Textual would exit with 0

    def _apply_look(self) -> None:
        unicode = terminal_has_unicode()
        self._look = Look(self.settings, self.console.color_system, ascii_only=self._ascii_only, unicode=unicode)
        self.register_theme(self._look.theme)
        if self.is_running:
            self.theme = self.palette.name
        else:  # setting `theme` would have every stylesheet read a second time during the launch
            self.set_reactive(App.theme, self.palette.name)
            self.stylesheet.set_variables(self.get_css_variables())
