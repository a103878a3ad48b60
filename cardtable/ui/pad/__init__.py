"""The score pad's screens, and the ways into them."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.table.pad.pad import Pad
from cardtable.ui.pad.screen import PadScreen
from cardtable.ui.pad.setup import ChooseGame, PadSetup

if TYPE_CHECKING:
    from cardtable.ui.app import CardTableApp


def from_menu(app: "CardTableApp") -> None:
    app.push_screen(ChooseGame(lambda game: set_up(app, game)))


def set_up(app: "CardTableApp", game: Game[Any], options: Options | None = None) -> None:
    app.push_screen(PadSetup(game, options, lambda players, chosen: start(app, game, players, chosen)))


def start(app: "CardTableApp", game: Game[Any], players: Sequence[str], options: Options) -> None:
    """Raises ValueError saying which players and options are allowed."""
    _show(app, Pad.start(game, players, options))


def resume(app: "CardTableApp", path: Path) -> None:
    """Open a saved pad, finished or not. Raises BadSave, a ValueError that names the file and the cause."""
    _show(app, Pad.open(path))


def _show(app: "CardTableApp", pad: Pad) -> None:
    app.to_menu()
    app.push_screen(PadScreen(pad))
