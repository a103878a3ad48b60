"""Text on a page."""

from textual.content import Content
from textual.widgets import Static

from cardtable.core.text import clean
from cardtable.ui.drawing.lines import padded


def literal(text: str) -> Content:
    """`text` for any of Textual's widgets: never markup, and with nothing that could drive the terminal."""
    return Content(padded("\n".join(map(clean, text.split("\n")))))


class Note(Static):
    """A paragraph. Its classes may be `title`, `quiet`, `good` or `trouble`."""

    def __init__(self, text: str = "", *, id: str | None = None, classes: str = "") -> None:
        super().__init__(literal(text), markup=False, id=id, classes=classes)
        self.text = text

    def say(self, text: str) -> None:
        self.text = text
        self.update(literal(text))
