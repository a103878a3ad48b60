"""A question with a few answers, or with one to type."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from cardtable.play.questions import Entry, Question
from cardtable.ui.kit.fields import Field
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell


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
            ask(self.app, following, self.heading)


class AskToType(Page):
    heading = "cardtable"

    def __init__(self, entry: Entry) -> None:
        super().__init__()
        self._entry, self._field, self._trouble = entry, Field(entry.value), Note(classes="trouble")

    def body(self) -> ComposeResult:
        yield from (Note(self._entry.text, classes="title"), self._field, self._trouble)

    def keys(self) -> list[Key]:
        return [Key("enter", "Done", self._submit), *super().keys()]

    def _submit(self) -> None:
        try:
            following = self._entry.submit(self._field.value)
        except ValueError as refusal:
            self._trouble.say(str(refusal))
        else:
            self.back()
            ask(self.app, following, self.heading)


def ask(app: Shell, question: object, heading: str = "") -> None:
    """Anything but a question asks nothing."""
    if isinstance(question, Question | Entry):
        page = Ask(question) if isinstance(question, Question) else AskToType(question)
        page.heading = heading or page.heading
        app.push_screen(page)
