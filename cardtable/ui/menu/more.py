"""The menu's two lists: ways to learn a game, and settings with the ways to the `sheet` and `sim` commands."""

from collections.abc import Callable
from functools import partial
from typing import Any

from cardtable.core.game import Game
from cardtable.games import GAMES
from cardtable.pad.games import pad_games
from cardtable.pad.printable import sheet_page, write_sheet
from cardtable.play.questions import Question
from cardtable.storage.export import export_folder
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell
from cardtable.ui.menu.tournament import TournamentScreen
from cardtable.ui.screens.rules import RulesScreen
from cardtable.ui.screens.settings import SettingsScreen
from cardtable.ui.table.lesson import open_lesson


def open_learn(app: Shell) -> None:
    games = GAMES.values()
    lessons = {f"{game.title}: a guided round": partial(open_lesson, app, game) for game in games if game.lesson()}
    rules = {f"{game.title}: the rules": partial(_open, app, RulesScreen, game) for game in games}
    app.push_screen(Ask(Question("What would you like to learn?", lessons | rules)))


def open_more(app: Shell) -> None:
    sheets = {f"{game.title}: a score sheet to print": partial(_write_sheet, app, game) for game in pad_games()}
    games = GAMES.values()
    bots = {f"{game.title}: a tournament of bots": partial(_open, app, TournamentScreen, game) for game in games}
    settings = {"Settings": lambda: app.push_screen(SettingsScreen())}
    app.push_screen(Ask(Question("What would you like?", {**settings, **sheets, **bots})))


def _open(app: Shell, page: Callable[[Game[Any]], Page], game: Game[Any]) -> None:
    app.push_screen(page(game))


def _write_sheet(app: Shell, game: Game[Any]) -> None:
    path = export_folder() / f"{game.key}-sheet.html"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_sheet(path, sheet_page(game, ()))
    except (OSError, ValueError) as error:
        app.tell(str(error))
    else:
        app.tell(f"Wrote {path}. Open it in a browser to print it.")
