"""Menus and forms as values, so that each is written once. A terminal and a phone each have one way to show them.

Whatever an answer does may return the next question, or raise ValueError to say why it cannot be done after all.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

Answers = Mapping[str, Callable[[], object] | None]
Choices = dict[str, Callable[[], object] | None]  # answers that are being put together

MOST_ROWS = 9  # in any menu
TICKED, UNTICKED = "[x] ", "[ ] "  # begin the label of an answer that is ticked or could be


class Answer(NamedTuple):
    id: str  # stays the same while the label changes
    label: str
    then: Callable[[], object] | None = None
    detail: str = ""  # more about it, where there is room


class Question(NamedTuple):
    """A question with answers to choose from.

    One that `stays` is a page: it waits under whatever its answers go on to ask, and is refreshed when they are done.
    Only the answer with the id `back` closes it.
    """

    text: str
    answers: Answers  # by label, the safe one first
    ids: Mapping[str, str] = {}  # by label; an answer that is not here has its label for an id
    refresh: "Callable[[], Question | None] | None" = None  # asks it again as things now stand; None if it has lapsed
    note: str = ""  # under the text
    details: Mapping[str, str] = {}  # by label
    stays: bool = False
    at: str = ""  # the id of the likeliest answer, if that is not the first
    first: "Question | None" = None  # to be asked before this one is first shown
    help: Callable[[], object] | None = None

    @classmethod
    def of(
        cls, text: str, rows: Sequence[Answer], refresh: "Callable[[], Question | None] | None" = None, note: str = ""
    ) -> "Question":
        answers, ids = {row.label: row.then for row in rows}, {row.label: row.id for row in rows}
        return cls(text, answers, ids, refresh, note, {row.label: row.detail for row in rows if row.detail})

    @classmethod
    def page(
        cls, text: str, rows: Sequence[Answer], refresh: "Callable[[], Question | None]", note: str = "", at: str = ""
    ) -> "Question":
        """Make a question that stays."""
        return cls.of(text, rows, refresh, note)._replace(stays=True, at=at)

    @classmethod
    def folded(cls, text: str, answers: Answers, more: str = "More") -> "Question":
        """Make a question with any number of answers. Those that do not fit are behind the row `more`."""
        back = Answer("back", "Back", lambda: cls.folded(text, answers, more))
        return cls.of(text, fold(lambda: cls(text, answers).rows, label=more, back=back))

    @property
    def rows(self) -> list[Answer]:
        return [
            Answer(self.ids.get(label, label), label, then, self.details.get(label, ""))
            for label, then in self.answers.items()
        ]


class TextQuestion(NamedTuple):
    """A question whose answer is typed. A refused one stays, to be put right."""

    text: str
    submit: Callable[[str], object]
    value: str = ""
    note: str = ""  # under the line that is typed in
    lines: bool = False  # the answer may have several, as a pasted list does
    back: Callable[[], object] | None = None  # what going back leads to, if that is not the page underneath


BACK = Answer("back", "Back")


def fold(
    rows: Callable[[], Sequence[Answer]],
    room: int = MOST_ROWS,
    label: str = "More",
    *,
    back: Answer = BACK,
    stays: bool = False,
) -> list[Answer]:
    """Fit rows into `room`. If there are too many, the last is `label`, which leads to the rest as they are then."""

    def rest() -> Sequence[Answer]:
        return rows()[room - 1 :]

    def ask_rest() -> Question:
        shown = fold(rest, MOST_ROWS - 1, label, back=back, stays=stays)
        return Question.of(label, [*shown, back], ask_rest)._replace(stays=stays)

    now = list(rows())
    return now if len(now) <= room else [*now[: room - 1], Answer("more", label, ask_rest)]
