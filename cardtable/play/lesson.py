"""A guided round: a coach says what to do, and plays the other seat."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardtable.core.controls.base import Preferences
from cardtable.core.controls.series import one_by_one
from cardtable.core.controls.steps import Offer
from cardtable.core.game import Game
from cardtable.core.lesson import LEARNER, TUTOR, Beat, Lesson
from cardtable.core.moves import Move, unordered
from cardtable.core.scene import Scene, Text, Tone
from cardtable.play.party import Party
from cardtable.play.presenter import Presenter
from cardtable.storage.last_setup import recall
from cardtable.table.messages import State
from cardtable.table.players import Player
from cardtable.table.table import Table

LESSON_PLAYERS = (Player("Learner"), Player("Coach"))
_READING_TIME = 1.6  # times the bots' pace


def note_lesson(game: Game[Any]) -> None:
    """Note that this game needs no more offers of a lesson."""
    memory = recall()
    memory.tried.add(game.key)
    memory.keep()


class LessonPresenter(Presenter):
    def __init__(
        self, game: Game[Any], lesson: Lesson, preferences: Preferences, changed: Callable[[], object], pace: float
    ) -> None:
        table = Table(game, LESSON_PLAYERS, lesson.options, hints=False)
        table.start(lesson.shuffle(game.pack))
        self._tutor = table.connect(table.players[TUTOR])
        party = Party([table.connect(table.players[LEARNER])], table.connect(None, in_charge=True), table=table)
        super().__init__(party, preferences, changed)
        self._lesson, self._table, self._pace = lesson, table, pace

    @property
    def beat(self) -> Beat | None:
        """None once the round is over."""
        return self._lesson.beats[self._done] if self._done < len(self._lesson.beats) else None

    @property
    def _done(self) -> int:
        return sum(player.prompt for player in self._table.players)

    def _play(self, move: Move | None) -> None:
        if move is None or (beat := self.beat) is None:
            return
        # The order of a set's cards is the learner's own affair.
        if beat.seat == LEARNER and unordered(one_by_one(move)[0]) == unordered(beat.move):
            self.turns.move(beat.move)
            self._go_on()
        else:
            self.controls.release()
            self.controls.message = f"Not this time. {beat.words}"

    def _build(self) -> Scene:
        beats = len(self._lesson.beats)
        return replace(super()._build(), heading="guided round", aside=f"{min(self._done + 1, beats)} of {beats}")

    def _prompt(self, scene: Scene, state: State) -> Text:
        if self.controls.message or self.controls.step:
            return scene.prompt
        return self.controls.text(self.beat.words if self.beat else self._lesson.moral, Tone.GOOD)

    def _with_waiting(self, prompt: Text, state: State) -> Text:
        return prompt  # the coach is never waited for

    def _own_offers(self) -> list[Offer]:
        beat = self.beat
        return [Offer("hurry", "Hurry", partial(self._tutor_moves, beat))] if beat and beat.seat == TUTOR else []

    def _go_on(self) -> None:
        """Cue the coach's move or, at the end, note the lesson."""
        if (beat := self.beat) is None:
            note_lesson(self.party.game)
        elif beat.seat == TUTOR:
            asyncio.get_running_loop().call_later(_READING_TIME * self._pace or 0.01, self._tutor_moves, beat)

    def _tutor_moves(self, beat: Beat) -> None:
        if beat is self.beat:  # or it was hurried
            self._tutor.move(beat.move)
            self._go_on()
