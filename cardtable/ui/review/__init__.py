"""The screens of a review, and the ways to open one."""

from collections.abc import Callable, Mapping
from functools import partial

from cardtable.play.party import Party
from cardtable.play.reviewing import people_here, table_subject, whose_game
from cardtable.practice.subject import NOBODY, Subject, subject_of
from cardtable.storage.saves import Summary
from cardtable.table.decisions import people
from cardtable.table.record import Record
from cardtable.ui.kit.ask import ask
from cardtable.ui.kit.shell import Shell
from cardtable.ui.review.screen import ReviewScreen


def review_party(app: Shell, party: Party) -> None:
    choose_review(app, {name: partial(table_subject, party, seat) for name, seat in people_here(party).items()})


def review_record(app: Shell, record: Record, name: str | None = None, save: Summary | None = None) -> None:
    names = people(record) if name is None else [name]
    choose_review(app, {each: partial(subject_of, record, each, save) for each in names})


def choose_review(app: Shell, subjects: Mapping[str, Callable[[], Subject]]) -> None:
    """Open a review, first asking whose if there is a choice.

    Making a subject may raise ValueError to say why there is no review.
    """

    def review(name: str) -> None:
        with app.checking():
            app.push_screen(ReviewScreen(subjects[name]()))

    if len(subjects) == 1:
        review(*subjects)
    elif subjects:
        ask(app, whose_game(subjects, review))
    else:
        app.tell(NOBODY)
