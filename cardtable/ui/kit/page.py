"""A screen with a title bar, a body and a footer of the keys that work now."""

from collections.abc import Callable
from time import monotonic

from textual import events, on
from textual.app import App, ComposeResult
from textual.containers import VerticalScroll
from textual.screen import Screen
from textual.timer import Timer

from cardtable.core.questions import Question
from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.lines import width, wrap
from cardtable.ui.kit.keys import Key, KeyBar
from cardtable.ui.kit.painted import Painted
from cardtable.ui.kit.shell import Shell, reading_time


def layout_for(wide: int, high: int) -> str:
    """The layout for a window: `large`, `standard` or `narrow`, or empty if it is too small for any."""
    if wide >= 120 and high >= 36:
        return "large"
    if wide >= 80 and high >= 24:
        return "standard"
    return "narrow" if wide >= 48 and high >= 40 else ""


class _Column(VerticalScroll):
    """A page's scrolling body.

    Up and Down scroll it only while it has the focus. In a form that is too long to fit, they change rows.
    """

    def action_scroll_up(self) -> None:
        if self.has_focus:
            super().action_scroll_up()
        else:
            self.app.action_focus_previous()

    def action_scroll_down(self) -> None:
        if self.has_focus:
            super().action_scroll_down()
        else:
            self.app.action_focus_next()


class Page(Screen[None]):
    """The base of every screen.

    It is opaque, so no hand shows through. A subclass gives `heading`, `body` and `keys`.

    The body is a centred column that scrolls, or with `FULL` the whole space between the bars. The page has the CSS
    class `-narrow`, `-standard` or `-large`. Its keys come before the bindings of the focused widget, but after what a
    `Field` takes as typing. Up and Down move between widgets that have no use for them.
    """

    FULL = False
    TOASTS = True  # False puts passing messages in the title bar, where they cover nothing
    BINDINGS = [("up", "app.focus_previous"), ("down", "app.focus_next")]

    app: Shell
    heading = ""
    subheading = ""
    aside = ""  # at the right of the title bar

    def __init__(self) -> None:
        super().__init__()
        self._title_bar = Painted(self._draw_title, self.title_clicked, id="title-bar")
        self.column = _Column(id="body", can_focus=False)
        self._key_bar = KeyBar()
        self._too_small = Painted(self._draw_too_small, id="too-small")
        self._next_row: Timer | None = None  # of a passing message

    @property
    def layout_name(self) -> str:
        return layout_for(*self.app.size)

    def body(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[Key]:
        """What works now. Call `refresh_bars` when this or the heading changes other than by a key or focus."""
        return [Key("escape", "Back", self.back, pinned=True)]

    def back(self) -> None:
        if self.is_active:
            self.dismiss()

    def leaving(self, then: Callable[[], object]) -> Question | None:
        """What to ask before `then` closes this page, if anything could be lost."""
        return None

    def title_clicked(self, spot: object) -> None:
        """Handle a click on the title bar. `spot` is "aside" for a click on that."""

    def refresh_bars(self) -> None:
        if self._key_bar.is_attached:
            self._title_bar.repaint()
            self._key_bar.show(self.keys())

    def press(self, event: events.Key) -> bool:
        """Do what the key does now, and say whether it does anything."""
        key = next((key for key in self.keys() if key.matches(event)), None)
        if key is None or key.action is None:
            return False
        key.action()
        self.refresh_bars()
        return True

    def compose(self) -> ComposeResult:
        self._fit_window()  # now, or everything would be styled twice
        yield self._title_bar
        if self.FULL:
            yield from self.body()
        else:
            with self.column:
                yield from self.body()
        yield self._key_bar
        yield self._too_small

    def on_key(self, event: events.Key) -> None:
        if self.TOASTS and self.is_active:
            self.app.notice = ""  # it has been seen here, and need not follow to a table
        # A key that was queued while this page was on top must not act once another is.
        if not self.is_active or not self.layout_name or self.press(event):
            event.stop()
            event.prevent_default()

    def on_told(self) -> None:
        self._title_bar.repaint()
        if self._next_row:
            self._next_row.stop()
        self._next_row = self.set_timer(0.5, self.on_told) if self._notice() else None

    @on(events.ScreenResume)
    def _keep_styles(self, event: events.ScreenResume) -> None:
        event.refresh_styles = False  # each widget was styled when it was mounted, and a new theme styles every page

    def on_screen_resume(self) -> None:
        if not self.TOASTS:
            App.clear_notifications(self.app)  # only the toasts: the message goes on in the title bar
            self.on_told()
        self._fit_window()

    def on_resize(self) -> None:
        self._fit_window()

    def on_descendant_focus(self) -> None:
        self.refresh_bars()

    def _fit_window(self) -> None:
        for name in ("narrow", "standard", "large"):
            self.set_class(name == self.layout_name, f"-{name}")
        self._too_small.display = not self.layout_name
        self.refresh_bars()

    def _notice(self) -> str:
        """The part of the passing message to show now. A long one comes a row at a time."""
        app = self.app
        done = (monotonic() - app.noticed) / reading_time(app.notice)
        if self.TOASTS or not app.notice or done >= 1:
            return ""
        rows = wrap([(app.notice, app.palette.plain)], max(app.size.width - 4, 1))
        at = int(done * len(rows))
        row = "".join(text for text, _ in rows[at])
        return f"{row} …" if at < len(rows) - 1 else row

    def _draw_title(self, canvas: Canvas) -> None:
        palette, area = canvas.palette, canvas.area.inset(1)
        if notice := self._notice():
            canvas.fill(canvas.area, palette.lit.ground)
            canvas.write(area, [(notice, palette.lit)])
            return
        canvas.fill(canvas.area, palette.bar)
        rest = f" · {self.subheading}" if self.subheading else ""
        aside = [(self.aside, palette.quiet)]
        canvas.spot("aside", canvas.write(area.columns(area.width // 2), aside, "right"))
        room = area.width
        if self.aside:
            room -= min(width(aside) + 1, area.width // 2 + 1)
        canvas.write(area.columns(0, room), [(self.heading, palette.bright), (rest, palette.plain)])

    def _draw_too_small(self, canvas: Canvas) -> None:
        wide, high = self.app.size
        text = f"This window is {wide}x{high}. cardtable needs 80x24, or 48x40 upright. Make it bigger to go on."
        canvas.paragraph(canvas.area.middle(40, 8), [(text, canvas.palette.strong)], "centre")
