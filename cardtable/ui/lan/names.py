"""Who plays at this keyboard on a LAN. The names are offered again next time."""

from collections.abc import Callable, Sequence
from contextlib import suppress

from textual.app import ComposeResult

from cardtable.core.text import check_names
from cardtable.storage.folders import data_folder, write_private
from cardtable.ui.kit.fields import Button, Field, Labelled
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page

_FILE = "last-names.txt"
SHARING = "Sharing this computer? Put commas between your names."


def read_names(text: str) -> tuple[str, ...]:
    """Raises ValueError."""
    return check_names(name for name in text.replace("，", ",").split(",") if name.strip())


def last_names() -> tuple[str, ...]:
    with suppress(OSError, ValueError):
        return read_names((data_folder() / _FILE).read_text("utf-8"))
    return ()


def remember_names(names: Sequence[str]) -> None:
    if names:
        with suppress(OSError):
            write_private(data_folder() / _FILE, ", ".join(names).encode())


class NameScreen(Page):
    """Asks for a line of names. `then` may raise ValueError, which is shown."""

    AUTO_FOCUS = "Field"
    heading = "cardtable"

    def __init__(self, question: str, then: Callable[[str], object], *, offer: str = "", note: str = "") -> None:
        super().__init__()
        self._question, self._then, self._note = question, then, note
        self._field = Field(offer, "type a name")
        self._trouble = Note(classes="trouble")

    def body(self) -> ComposeResult:
        yield Note(self._question, classes="title")
        yield Labelled("Name", self._field)
        yield Note(self._note, classes="quiet")
        yield Button("Sit down", self._answer)
        yield self._trouble

    def keys(self) -> list[Key]:
        return [Key("enter", "Sit down", self._answer), *super().keys()]

    def _answer(self) -> None:
        try:
            self._then(self._field.value)
        except ValueError as error:
            self._trouble.say(str(error))
        else:
            self.back()
