"""The score pad's screens, and the ways into them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.pad.pad import Pad
from cardtable.ui.kit.shell import Shell
from cardtable.ui.pad.screen import PadScreen
from cardtable.ui.pad.setup import ChooseGame, PadSetup


def from_menu(app: Shell) -> None:
    app.push_screen(ChooseGame(lambda game: set_up(app, game)))


def set_up(app: Shell, game: Game[Any], options: Options | None = None) -> None:
    app.push_screen(PadSetup(game, options, lambda players, chosen: start(app, game, players, chosen)))


def start(app: Shell, game: Game[Any], players: Sequence[str], options: Options) -> None:
    """Raises ValueError saying which players and options are allowed."""
    _show(app, Pad.start(game, players, options))


def resume(app: Shell, path: Path) -> None:
    """Open a saved pad, finished or not. Raises BadSave, a ValueError that names the file and the cause."""
    _show(app, Pad.open(path))


def _show(app: Shell, pad: Pad) -> None:
    app.to_menu()
    app.push_screen(PadScreen(pad))
