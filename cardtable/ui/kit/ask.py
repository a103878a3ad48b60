"""A question with a few answers."""

from collections.abc import Callable, Sequence
from functools import partial

from textual.app import ComposeResult

from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page


class Ask(Page):
    """Closes itself, then tells `then` the answer. Escape answers nothing, so put the safe answer first."""

    heading = "cardtable"

    def __init__(self, question: str, answers: Sequence[str], then: Callable[[str], object]) -> None:
        super().__init__()
        self._question, self._answers, self._then = question, answers, then

    def body(self) -> ComposeResult:
        yield Note(self._question, classes="title")
        yield Menu(
            [Item(answer, partial(self._answer, answer)) for answer in self._answers],
            spaced=self.layout_name == "narrow",
        )

    def keys(self) -> list[Key]:
        return [Key("enter", "Choose"), *super().keys()]

    def _answer(self, answer: str) -> None:
        self.back()
        self._then(answer)
