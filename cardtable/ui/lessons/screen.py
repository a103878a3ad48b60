"""The table screen, with a coach who says what to do and plays the other seat."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.play.party import Party
from cardtable.table.players import Player
from cardtable.table.table import Table
from cardtable.ui.drawing.cards import sentence
from cardtable.ui.drawing.lines import Line
from cardtable.ui.kit.keys import Key
from cardtable.ui.lessons.lesson import LEARNER, TUTOR, Beat, Lesson
from cardtable.ui.table.screen import TableScreen
from cardtable.ui.table.sitting import Sitting

_READING_TIME = 1.6  # times the bots' pace


class LessonScreen(TableScreen):
    def __init__(self, game: Game[Any], lesson: Lesson, then: Callable[[], object] | None) -> None:
        self._table = Table(game, [Player("Learner"), Player("Coach")], lesson.options, hints=False)
        self._table.start(lesson.shuffle(game))
        self._table.connect(self._table.players[TUTOR])
        super().__init__(Party.at(self._table, [self._table.players[LEARNER]]))
        self._lesson, self._then = lesson, then
        self.felt.prompt_rows = 2

    @property
    def beat(self) -> Beat | None:
        done = sum(player.prompt for player in self._table.players)
        return self._lesson.beats[done] if done < len(self._lesson.beats) else None

    def play(self, move: Move) -> None:
        beat = self.beat
        if beat is None or self.sitting is None:
            return
        # The order of a set's cards is the learner's own affair.
        if beat.seat == LEARNER and sorted(str(move).split()) == sorted(beat.move.split()):
            super().play(self._table.game.read_move(beat.move))
            self._cue_tutor()
        else:
            self.sitting.board.release()
            self.sitting.board.message = f"Not this time. {beat.words}"

    def prompt(self) -> Line:
        if self.sitting is None or self.sitting.board.message or self.sitting.board.step:
            return super().prompt()
        board, palette = self.sitting.board, self.app.palette
        words = self.beat.words if self.beat else self._lesson.moral
        return sentence(words, board.view, board.game.pack, palette, palette.pleased)

    def keys(self) -> list[Key]:
        if self.beat is None:
            return [Key("enter space q escape", "Finish", self._finish)]
        usual = super().keys()
        keys = [key for key in usual if key.name not in ("q", "m", "tab")]
        if self.beat.seat == TUTOR:
            keys.insert(0, Key("enter", "Hurry", partial(self._tutor_moves, self.beat)))
        return [Key("q", "Skip lesson", self._finish, pinned=True), *keys]

    def describe(self, sitting: Sitting) -> tuple[str, str]:
        done = sum(player.prompt for player in self._table.players)
        return (
            f"{sitting.board.game.title} · guided round",
            f"{min(done + 1, len(self._lesson.beats))} of {len(self._lesson.beats)}",
        )

    def ask_to_quit(self) -> bool:
        return False

    def _cue_tutor(self) -> None:
        if (beat := self.beat) and beat.seat == TUTOR:
            self.set_timer(_READING_TIME * self.app.pace or 0.01, partial(self._tutor_moves, beat))

    def _tutor_moves(self, beat: Beat) -> None:
        if beat is self.beat:  # or it was hurried
            self._table.play(self._table.players[TUTOR], beat.move)
            self._cue_tutor()

    def _finish(self) -> None:
        self.back()
        if self._then:
            self._then()
