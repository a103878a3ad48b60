"""A page to fill in, which says what is wrong and keeps what was typed."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardtable.ui.kit.fields import Picker
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page


class FormPage(Page):
    """The body ends with `trouble`."""

    def __init__(self) -> None:
        super().__init__()
        self.trouble = Note(classes="trouble")

    def keys(self) -> list[Key]:
        change = Key("right", "Change" * isinstance(self.focused, Picker))
        return [Key("up", "Up"), Key("down", "Down"), change, *super().keys()]

    @contextmanager
    def checking(self) -> Iterator[None]:
        """A ValueError is shown, and ends the block."""
        try:
            yield
        except ValueError as error:
            self.trouble.say(str(error))
            self.call_after_refresh(self.trouble.scroll_visible, animate=False)
