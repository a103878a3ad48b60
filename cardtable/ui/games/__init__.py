"""What each game adds to the table screen, and the registry of those boards."""

from typing import Any

from cardtable.ui.games.board import Board
from cardtable.ui.games.phase10 import Phase10Board
from cardtable.ui.games.underdog import UnderdogBoard
from cardtable.ui.games.underten import UnderTenBoard

BOARDS: dict[str, type[Board[Any]]] = {"underten": UnderTenBoard, "underdog": UnderdogBoard, "phase10": Phase10Board}
