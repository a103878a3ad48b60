"""A question with a few answers."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from cardtable.play.dialogs import Question
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page


class Ask(Page):
    """Closes itself, then does what the answer says. Escape answers nothing."""

    heading = "cardtable"

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._question = question

    def body(self) -> ComposeResult:
        if self._question.text:
            yield Note(self._question.text, classes="title")
        items = [Item(label, partial(self._answer, then)) for label, then in self._question.answers.items()]
        yield Menu(items, spaced=self.layout_name == "narrow")

    def keys(self) -> list[Key]:
        return [Key("enter", "Choose"), *super().keys()]

    def _answer(self, then: Callable[[], object] | None) -> None:
        self.back()
        try:
            following = then() if then else None
        except ValueError as refusal:
            self.app.tell(str(refusal))
        else:
            if isinstance(following, Question):
                self.app.push_screen(Ask(following))
