"""The UnderTen table."""

from cardtable.ui.games.base import GameScreen
from cardtable.ui.games.keymap import KEYS


class UnderTenScreen(GameScreen):
    keys = KEYS | {"declare": "x", "mark": "space", "mark-rank": "a"}
    key_help = (
        ("d t", "draw from the deck, take the discard"),
        ("space", "mark a card; the last lies on top"),
        ("a", "mark all of a rank"),
        ("x", "declare, then y"),
    )
