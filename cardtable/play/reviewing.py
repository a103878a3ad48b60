"""A review as it is made and then looked through: sentences, rows and scenes, for a terminal or a phone."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from cardtable.core.controls.base import Preferences
from cardtable.core.legs import whole_sheet
from cardtable.core.phrases import written
from cardtable.core.questions import Question
from cardtable.core.scene import Scene
from cardtable.play.attempt import Attempt
from cardtable.play.party import Party
from cardtable.play.stills import Stills
from cardtable.practice import report
from cardtable.practice.background import in_background
from cardtable.practice.review import Mistake, Review, make_review
from cardtable.practice.store import Store
from cardtable.practice.subject import Subject, finished, shelf_name


class Row(NamedTuple):
    when: str  # and how big a mistake it was
    played: str
    advice: str  # empty if the headline or an earlier row has it


class Reviewing:
    """It starts at once, in the background. `changed` hears of its progress and its end."""

    def __init__(self, subject: Subject, preferences: Preferences, changed: Callable[[], object]) -> None:
        self.subject, self.store = subject, Store()
        self.progress = (0, 0)
        self.review: Review | None = None
        self._preferences, self._changed = preferences, changed
        self._task = asyncio.create_task(self._make())

    def close(self) -> None:
        self._task.cancel()

    @property
    def mistakes(self) -> list[Mistake]:
        """Those on show."""
        return self.review.moments if self.review else []

    @property
    def headline(self) -> list[str]:
        if self.review:
            return report.headline(self.review)
        done, of = self.progress
        return [f"Thinking about your decisions: {done} of {of}" if of else "Thinking about your decisions"]

    @property
    def rows(self) -> list[Row]:
        if not self.review:
            return []
        game, rows = self.subject.game, []
        for mistake, advice in zip(self.mistakes, report.further_advice(self.review), strict=True):
            played = written(report.what_happened(game, mistake), mistake.decision.view, game.pack)
            rows.append(Row(report.moment(game, mistake), played, advice))
        return rows

    def scene(self, index: int, *, odds: bool = False) -> Scene:
        """The table as they saw it, with the better move picked, and either the reason or the `odds`."""
        game, mistake = self.subject.game, self.mistakes[index]
        caption = f"{mistake.odds}." if odds and mistake.odds else report.told(game, mistake)
        stills = Stills(game, self._preferences)
        return stills.table(mistake.decision.view, caption, pointing_at=game.read_move(mistake.better))

    def attempt(self, index: int, changed: Callable[[], object], *, touch: bool = False) -> Attempt:
        subject, decision = self.subject, self.mistakes[index].decision
        asked = (decision.view, decision.moves, subject.position(decision))
        return Attempt(subject.game, subject.options, *asked, self._preferences, changed, touch=touch)

    async def _make(self) -> None:
        self.review = await in_background(partial(make_review, self.subject, self.store), self._got_to)
        self._changed()

    def _got_to(self, done: int, of: int) -> None:
        self.progress = (done, of)
        self._changed()


def people_here(party: Party) -> dict[str, int]:
    """Their seats, by name."""
    states = [seat.state for seat in party.seats if seat.state]
    return {state.view.players[state.seat]: state.seat for state in states if state.seat is not None}


def table_subject(party: Party, seat: int) -> Subject:
    """Raises ValueError if no round is finished."""
    assert party.state is not None
    view, save = party.state.view, party.save
    moves = finished(party.decisions(seat), whole_sheet(view).rounds)
    kept_as = shelf_name(save.path) if save and view.over else ""
    return Subject(party.game, view.players[seat], party.info.options, moves, party.record, kept_as)


def whose_game(names: Iterable[str], review: Callable[[str], object]) -> Question:
    """Ask whose moves to review."""
    return Question.folded("Whose game?", {name: partial(review, name) for name in names}, "More people")
