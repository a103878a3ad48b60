"""The menu's way to the guided rounds and the rules."""

from functools import partial
from typing import Any

from cardtable.core.game import Game
from cardtable.games import GAMES
from cardtable.play.dialogs import Question
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lessons.screen import open_lesson
from cardtable.ui.screens.rules import RulesScreen


def open_learn(app: Shell) -> None:
    games = GAMES.values()
    lessons = {f"{game.title}: a guided round": partial(open_lesson, app, game) for game in games if game.lesson()}
    rules = {f"{game.title}: the rules": partial(_show_rules, app, game) for game in games}
    app.push_screen(Ask(Question("What would you like to learn?", lessons | rules)))


def _show_rules(app: Shell, game: Game[Any]) -> None:
    app.push_screen(RulesScreen(game, None))
