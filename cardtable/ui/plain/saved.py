"""Saved games in plain mode: going on with one, hearing it again, its review, and the bin."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardtable.core.questions import BACK, MOST_ROWS, Answer, Choices, Question, fold
from cardtable.core.text import clean, plural
from cardtable.play.reviewing import whose_game
from cardtable.play.saved_games import (
    ask_to_delete,
    ask_to_erase,
    describe,
    progress,
    summary_or_fault,
    under_todays_names,
)
from cardtable.practice.replay import Replay
from cardtable.practice.review import make_review
from cardtable.practice.store import Store
from cardtable.practice.subject import NOBODY, subject_of
from cardtable.storage.saves import BadSave, Summary, all_saves, delete, read_match
from cardtable.storage.saves.bin import Binned, erase_binned, in_bin, restore
from cardtable.table.decisions import people
from cardtable.table.record import Record
from cardtable.ui.plain import speech
from cardtable.ui.plain.reader import Reader
from cardtable.ui.plain.review import spoken_review


def review(reader: Reader, record: Record, save: Summary | None = None) -> object:
    """Read out a review, first asking whose if there is a choice. Raises ValueError if there is none."""

    async def read_out(name: str) -> None:
        store, subject = Store(), subject_of(record, name, save)
        made = await reader.wait_for("Thinking about your decisions.", partial(make_review, subject, store))
        reader.say(*spoken_review(made), *filter(None, [store.take_fault()]))

    if not (names := people(record)):
        raise ValueError(NOBODY)
    if len(names) == 1:
        return read_out(names[0])
    return whose_game(names, read_out)


def replay(reader: Reader, record: Record, seat: int | None = None) -> Question:
    """Offer each finished round, to be told as `seat` or a watcher saw it. Raises ValueError if there is none."""
    steps, game = Replay(record), record.game

    def tell(number: int) -> None:
        steps.go_to_round(number)
        for frame in steps.frames:
            reader.say(*speech.events(game, frame.views[seat], frame.events))
        reader.say(*speech.result(game, steps.frames[-1].views[seat]))

    def page() -> Question:
        shown = fold(lambda: rows, MOST_ROWS - 1, "Later", stays=True)
        return Question.page(f"{game.title}: hear which {game.round_word} again?", [*shown, BACK], page)

    rows = [Answer(str(at), f"{game.round_word.title()} {at}", partial(tell, at)) for at in range(1, steps.rounds + 1)]
    return page()


class SavedGames(NamedTuple):
    reader: Reader
    resume: Callable[[Summary], object]

    def question(self) -> Question:
        saves = under_todays_names(all_saves())
        rows = [_row(number, save, partial(self._about, save)) for number, save in enumerate(saves, 1)]
        more = [Answer("bin", "Bin", self._bin, "Restore what was deleted")] if in_bin() else []
        return _listing("Saved games", rows, more, self.question, "Nothing is saved yet.")

    def ways_to_look(self, save: Summary) -> Choices:
        answers: Choices = {"Scores": partial(self.reader.say, *_scores(save))}
        if save.totals and not save.is_pad:
            answers["Replay"] = lambda: replay(self.reader, read_match(save.path).record)
            if save.has_coach:
                answers["Review"] = lambda: review(self.reader, read_match(save.path).record, save)
        return answers

    def _about(self, save: Summary | BadSave) -> Question:
        def remove() -> None:
            delete(save.path)
            self.reader.say("It is in the bin.")

        answers: Choices = {}
        if isinstance(save, Summary):
            if save.is_pad or not save.finished:
                answers["Open" if save.finished else "Continue"] = partial(self.resume, save)
            answers |= self.ways_to_look(save)
        answers |= {"Delete": partial(ask_to_delete, save, remove), "Back": None}
        return Question(str(save) if isinstance(save, BadSave) else describe(save), answers)

    def _bin(self) -> Question:
        rows = []
        for number, binned in enumerate(in_bin(), 1):
            save = summary_or_fault(binned.path)
            row = _row(number, save, partial(self._about_binned, binned, save), binned.name)
            rows.append(row._replace(detail=f"{plural(binned.days_left, 'day')} left"))
        return _listing("Bin", rows, [], self._bin, "The bin is empty.")

    def _about_binned(self, binned: Binned, save: Summary | BadSave) -> Question:
        def bring_back() -> None:
            restore(binned)
            self.reader.say(f"Restored {words}.")

        words = describe(save, binned.name)
        erase = partial(ask_to_erase, words, partial(erase_binned, binned))
        return Question(words, {"Restore": bring_back, "Delete for good": erase, "Back": None})


def _listing(
    title: str, rows: Sequence[Answer], more: Sequence[Answer], again: Callable[[], Question], empty: str
) -> Question:
    shown = fold(lambda: rows, MOST_ROWS - 1 - len(more))
    return Question.page(title, [*shown, *more, BACK], again, "" if rows else empty)


def _row(number: int, save: Summary | BadSave, then: Callable[[], object], name: str = "") -> Answer:
    """Make a save's row. Its number tells apart two that were played in one minute, and runs on from page to page."""
    state = f"Cannot be opened: {clean(save.cause)}" if isinstance(save, BadSave) else progress(save)
    return Answer(str(number), f"{number}. {describe(save, name)}", then, state)


def _scores(save: Summary) -> list[str]:
    lines = []
    for seat, name in enumerate(save.players):
        reached = f"{save.progress.tracks[seat].words}, " if save.progress else ""
        lines.append(f"{name}{' left' if seat in save.left else ''}: {reached}score {save.scores[seat]}.")
    return lines
