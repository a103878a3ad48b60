"""A question with a few answers, or with one to type."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from textual.app import ComposeResult

from cardtable.core.questions import Answer, Question, TextQuestion
from cardtable.ui.kit.fields import Field
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, LiveMenu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell

if TYPE_CHECKING:
    from cardtable.ui.kit.lines_field import LinesField

LONGEST_ENTRY = 2000  # a folder, or twenty phases in words
REFRESH_SECONDS = 0.2


class _Asking(Page):
    DEFAULT_CSS = "_Asking .note { margin-bottom: 1; }"

    heading = "cardtable"

    def open(self, app: Shell, heading: str = "", subheading: str = "") -> None:
        self.heading, self.subheading = heading or self.heading, subheading
        app.push_screen(self)


class AnswerMenu(LiveMenu):
    """Answers on a page that stays, under whatever they go on to ask. A refusal is told."""

    app: Shell

    def offer(self, rows: Iterable[Answer]) -> None:
        self.follow({row.id: Item(row.label, partial(choose, self.app, row), row.detail) for row in rows})


class Ask(_Asking):
    """Closes itself, then does what the answer says, and comes back if that is refused.

    Escape goes back, and answers nothing. A question that can be refreshed is kept up to date, and one that stays is
    closed only by going back.
    """

    def __init__(self, question: Question, at: str = "") -> None:
        """`at` is the id of the answer that the cursor starts on."""
        super().__init__()
        self._question, self._at = question, at or question.at
        self._text, self._note = Note(classes="title"), Note(classes="quiet note")

    def body(self) -> ComposeResult:
        self._menu = LiveMenu(spaced=self.layout_name == "narrow" or bool(self._question.details))
        self._show(self._question)
        self._move_to(self._at)
        yield from (self._text, self._note, self._menu)

    def keys(self) -> list[Key]:
        back = next((row for row in self._question.rows if row.id == "back"), Answer("back", "Back"))
        keys = [Key("enter", "Choose"), Key("escape", "Back", partial(self._answer, back), pinned=True)]
        return [*keys, Key("?", "Help", self._question.help, pinned=True)] if self._question.help else keys

    def on_mount(self) -> None:
        if self._question.refresh and not self._question.stays:
            self.set_interval(REFRESH_SECONDS, self._ask_again)

    def on_screen_resume(self) -> None:
        if self._question.stays:
            self._ask_again()

    def _move_to(self, answer_id: str) -> None:
        ids = [row.id for row in self._question.rows]
        if answer_id in ids:
            self._menu.highlighted = ids.index(answer_id)

    def _ask_again(self) -> None:
        if self.is_active and self._question.refresh:
            if question := self._question.refresh():
                was_at = self._question.at
                self._show(question)
                if question.at != was_at:
                    self._move_to(question.at)
            else:
                self.back()

    def _show(self, question: Question) -> None:
        self._question = question
        self._text.display = bool(question.text)
        if self._text.text != question.text:
            self._text.say(question.text)
        self._note.display = bool(question.note)
        if self._note.text != question.note:
            self._note.say(question.note)
        self._menu.follow({row.id: Item(row.label, partial(self._answer, row), row.detail) for row in question.rows})

    def _answer(self, row: Answer) -> None:
        if self._question.stays and row.id != "back":
            with self.app.checking():
                self._follow(row.then() if row.then else None)
            self._ask_again()
            return
        self.back()
        try:
            self._follow(row.then() if row.then else None)
        except ValueError as refusal:
            # With the cursor where it was, so that a doubled Enter only says the same again.
            type(self)(self._question, row.id).open(self.app, self.heading, self.subheading)
            self.app.tell(str(refusal))

    def _follow(self, following: object) -> None:
        ask(self.app, following, self.heading, self.subheading)


class AskToLeave(Ask):
    """Asks before a page is left. While this or a question that it leads to is on show, Ctrl+C asks nothing more."""

    def _follow(self, following: object) -> None:
        if isinstance(following, Question):
            AskToLeave(following).open(self.app, self.heading, self.subheading)
        else:
            super()._follow(following)


class AskToType(_Asking):
    AUTO_FOCUS = ""  # Textual's own focusing scrolls, and with a long note the question would go off the top

    def __init__(self, entry: TextQuestion) -> None:
        super().__init__()
        self._entry, self._trouble = entry, Note(classes="trouble")
        self._field: Field | LinesField
        if entry.lines:
            from cardtable.ui.kit import lines_field

            self._field = lines_field.LinesField(entry.value, LONGEST_ENTRY)
        else:
            self._field = Field(entry.value, most=LONGEST_ENTRY)

    def body(self) -> ComposeResult:
        yield from (Note(self._entry.text, classes="title"), self._field, self._trouble)
        if self._entry.note:
            yield Note(self._entry.note, classes="quiet")

    def on_mount(self) -> None:
        self.set_focus(self._field, scroll_visible=False)

    def keys(self) -> list[Key]:
        back = Key("escape", "Back", self._go_back, pinned=True)
        if isinstance(self._field, Field) or self._field.finished:
            return [Key("enter", "Done", self._submit), back]
        return [Key("enter", "New line; twice when done"), back]

    def on_text_area_selection_changed(self) -> None:
        self.refresh_bars()

    def _go_back(self) -> None:
        self.back()
        if self._entry.back:
            ask(self.app, self._entry.back(), self.heading, self.subheading)

    def _submit(self) -> None:
        try:
            following = self._entry.submit(self._field.value)
        except ValueError as refusal:
            self._trouble.say(str(refusal))
        else:
            self.back()
            ask(self.app, following, self.heading, self.subheading)


def ask(app: Shell, question: object, heading: str = "", subheading: str = "") -> None:
    """Open a page that asks `question`. Anything but a question asks nothing."""
    if isinstance(question, Question | TextQuestion):
        (Ask(question) if isinstance(question, Question) else AskToType(question)).open(app, heading, subheading)
    if isinstance(question, Question):
        ask(app, question.first, heading, subheading)


def choose(app: Shell, row: Answer) -> None:
    """Do what an answer says, and ask whatever follows. A refusal is told."""
    with app.checking():
        ask(app, row.then() if row.then else None, getattr(app.screen, "heading", ""))


def leave(app: Shell, pages: Iterable[Page], then: Callable[[], object]) -> None:
    """Do `then`, which closes these pages, unless one of them has something to ask first."""
    for page in pages:
        if question := page.leaving(then):
            AskToLeave(question).open(app, page.heading, page.subheading)
            return
    then()
