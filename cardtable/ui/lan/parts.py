"""What the lobbies and the doors have in common."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from rich.cells import cell_len, set_cell_size
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Input

from cardtable.core.options import in_use
from cardtable.core.text import listed, plural
from cardtable.games import find_game
from cardtable.net.address import Address, is_loopback, worth_showing
from cardtable.table.messages import Chat, SeatInfo, TableInfo
from cardtable.table.table import CHAT_LENGTH
from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.lines import wrap
from cardtable.ui.kit.fields import Field, Labelled
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.painted import Painted

if TYPE_CHECKING:
    from cardtable.net.guests import Guest
    from cardtable.net.host import Host

NAME_CELLS = 18
TIMERS = (0, 15, 30, 60, 120)


def timer_choices(present: int) -> dict[str, str]:
    """`--timer` may have set one that is not among the usual."""
    return {str(each): f"{plural(each, 'second')} a move" if each else "off" for each in sorted({*TIMERS, present})}


def address_keys(host: "Host", show: Callable[[], object]) -> list[Key]:
    """The key that steps to this computer's next address, if it has several."""

    def step() -> None:
        host.step_address()
        show()

    return [Key("a", "Other address", step)] if len(worth_showing(host.addresses)) > 1 else []


def table_label(code: str) -> str:
    return f"Table {code}" if code else "Open table"


def seat_line(number: int, seat: SeatInfo, note: str = "") -> str:
    """`note` is said of a person who is here."""
    doing = {"here": note or "here", "away": "away", "bot": "bot is minding" if seat.minded else f"{seat.level} bot"}
    return f"{number}  {_padded(seat.name)}{doing[seat.presence].strip()}"


def watcher_line(watcher: "Guest") -> str:
    return f"·  {_padded(watcher.name)}{'would like a seat' if watcher.asked_as else 'watching'}"


def rules_line(info: TableInfo) -> str:
    used = in_use(find_game(info.game).options, info.options)
    parts = [f"{option.label}: {option.words(info.options[option.name])}" for option in used]
    parts += ["Hints allowed"] * info.hints + [f"{info.timer} seconds a move"] * bool(info.timer)
    return " · ".join(parts)


def _padded(name: str) -> str:
    return (
        set_cell_size(name, NAME_CELLS) if cell_len(name) < NAME_CELLS else set_cell_size(name, NAME_CELLS - 2) + "… "
    )


class Invitation(VerticalGroup):
    """What to tell somebody who wants to join."""

    def __init__(self, addresses: Sequence[Address], code: str) -> None:
        super().__init__()
        self._address, self._code = Note(classes="fact"), Note(classes="fact")
        self._how = Note(classes="quiet")
        self.show(addresses, code)

    def compose(self) -> ComposeResult:
        yield Labelled("Address", self._address)
        yield Labelled("Code", self._code)
        yield self._how

    def show(self, addresses: Sequence[Address], code: str) -> None:
        shown = worth_showing(addresses)[:2]
        shown = shown[:1] if ":" in shown[0].host else shown  # two of IPv6's length do not fit
        how = "To play, run cardtable and choose Join a table."
        texts = (
            listed([address.short for address in shown], "or"),
            code or "none needed",
            "Only this computer can join at that address." if is_loopback(shown[0].host) else how,
        )
        for note, text in zip((self._address, self._code, self._how), texts, strict=True):
            if note.text != text:
                note.say(text)


class ChatBox(VerticalGroup):
    """The last few remarks, over a line to type in."""

    def __init__(self, say: Callable[[str], object]) -> None:
        super().__init__()
        self.field = Field(placeholder="Say something to the table", most=CHAT_LENGTH)
        self._say = say
        self._heard: deque[Chat] = deque(maxlen=5)
        self._remarks = Painted(self._draw)

    def compose(self) -> ComposeResult:
        yield self._remarks
        yield self.field

    def hear(self, chat: Chat) -> None:
        self._heard.append(chat)
        self._remarks.repaint()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        if event.value.strip():
            self._say(event.value)
        self.field.clear()

    def _draw(self, canvas: Canvas) -> None:
        palette, area = canvas.palette, canvas.area
        lines = [[(f"{chat.name}: ", palette.bright), (chat.text, palette.plain)] for chat in self._heard]
        rows = [row for line in lines for row in wrap(line, area.width)][-area.height :]
        for index, row in enumerate(rows, area.height - len(rows)):
            canvas.write(area.rows(index, 1), row)


class LiveMenu(Menu):
    """A menu whose items come and go by themselves. The cursor stays on its item, so Enter does what was meant."""

    def __init__(self) -> None:
        super().__init__()
        self._subjects: list[object] = []

    def follow(self, items: Mapping[object, Item]) -> None:
        """Each item's key is what it is about."""
        at = None if self.highlighted is None else self._subjects[self.highlighted]
        shown = [(each.label, each.detail) for each in self.items]
        self._subjects = list(items)
        if shown == [(each.label, each.detail) for each in items.values()]:
            self.items = list(items.values())
        else:
            self.show(list(items.values()))
        if at in items:
            self.highlighted = self._subjects.index(at)
