"""How each game's scenes look in a terminal, and which keys do its actions. A game without an entry gets the usual."""

from cardtable.core.scene import Scene
from cardtable.ui.drawing.palette import Palette
from cardtable.ui.games.base import GameScreen
from cardtable.ui.games.phase10 import Phase10Screen
from cardtable.ui.games.underdog import UnderdogScreen
from cardtable.ui.games.underten import UnderTenScreen

_SCREENS: dict[str, type[GameScreen]] = {
    "underten": UnderTenScreen,
    "underdog": UnderdogScreen,
    "phase10": Phase10Screen,
}


def screen_for(scene: Scene, palette: Palette) -> GameScreen:
    return _SCREENS.get(scene.game, GameScreen)(scene, palette)
