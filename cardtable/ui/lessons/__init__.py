"""A guided first round of each game."""

from collections.abc import Callable
from typing import Any

from cardtable.core.game import Game
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lessons.lesson import Lesson
from cardtable.ui.lessons.scripts import PHASE10, UNDERDOG, UNDERTEN

LESSONS: dict[str, Lesson] = {"underten": UNDERTEN, "underdog": UNDERDOG, "phase10": PHASE10}


def teach(app: Shell, game: Game[Any], then: Callable[[], object] | None = None) -> None:
    """`then` is called when the lesson is finished or skipped."""
    from cardtable.ui.lessons.screen import LessonScreen

    app.push_screen(LessonScreen(game, LESSONS[game.key], then))
