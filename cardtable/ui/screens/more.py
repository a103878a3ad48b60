"""The menu's way to the `sheet` and `sim` commands."""

from functools import partial
from typing import Any

from cardtable.core.game import Game
from cardtable.games import GAMES
from cardtable.pad.games import pad_games
from cardtable.pad.printable import sheet_page, write_sheet
from cardtable.play.dialogs import Question
from cardtable.storage.export import export_folder
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.shell import Shell
from cardtable.ui.screens.tournament import TournamentScreen


def open_more(app: Shell) -> None:
    sheets = {f"{game.title}: a score sheet to print": partial(_write_sheet, app, game) for game in pad_games()}
    tournaments = {f"{game.title}: a tournament of bots": partial(_watch, app, game) for game in GAMES.values()}
    app.push_screen(Ask(Question("What would you like?", sheets | tournaments)))


def _watch(app: Shell, game: Game[Any]) -> None:
    app.push_screen(TournamentScreen(game))


def _write_sheet(app: Shell, game: Game[Any]) -> None:
    path = export_folder() / f"{game.key}-sheet.html"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_sheet(path, sheet_page(game, ()))
    except (OSError, ValueError) as error:
        app.tell(str(error))
    else:
        app.tell(f"Wrote {path}. Open it in a browser to print it.")
