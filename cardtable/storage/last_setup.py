"""What the app remembers between evenings: the last setup, and which games have been tried."""

import contextlib

import msgspec
from msgspec import Struct

from cardtable.core.options import Value
from cardtable.storage.folders import data_folder, write_private
from cardtable.table.players import Player

_FILE = "last-setup.json"


class Memory(Struct):
    players: list[Player] = []
    options: dict[str, dict[str, Value]] = {}  # by game
    hints: bool = True
    tried: set[str] = set()

    def keep(self) -> None:
        with contextlib.suppress(OSError):  # a convenience, and saves already warn of a bad disk
            write_private(data_folder() / _FILE, msgspec.json.encode(self))


def recall() -> Memory:
    try:
        return msgspec.json.decode((data_folder() / _FILE).read_bytes(), type=Memory)
    except (OSError, ValueError, RecursionError):
        return Memory()
