"""A guided first round of each game."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from cardtable.core.game import Game
from cardtable.ui.lessons.lesson import Lesson
from cardtable.ui.lessons.scripts import PHASE10, UNDERDOG, UNDERTEN

if TYPE_CHECKING:
    from cardtable.ui.app import CardTableApp

LESSONS: dict[str, Lesson] = {"underten": UNDERTEN, "underdog": UNDERDOG, "phase10": PHASE10}


def teach(app: "CardTableApp", game: Game[Any], then: Callable[[], object] | None = None) -> None:
    """`then` is called when the lesson is finished or skipped."""
    from cardtable.ui.lessons.screen import LessonScreen

    app.push_screen(LessonScreen(game, LESSONS[game.key], then))
