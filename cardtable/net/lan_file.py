"""What a LAN table keeps in the private file beside its save, so that it can reopen for the same guests."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from cardtable.core.text import clean
from cardtable.net.address import DEFAULT_PORT
from cardtable.storage.folders import from_json
from cardtable.storage.saves.places import lan_path
from cardtable.table.players import Player
from cardtable.table.record import RENAME
from cardtable.table.table import Table


class KeptGuest(Struct, frozen=True):
    token: str
    name: str  # also says which seat, since a rematch moves the seats round
    seated: bool
    knows: tuple[str, ...] = ()
    left: bool = False  # the match, for good


class LanFile(Struct, frozen=True, kw_only=True):
    id: str
    code: str  # empty at an open table
    bind: str
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
    web_port: Annotated[int, Meta(ge=0, le=65535)] = 0  # where browser guests came, if they could
    here: tuple[str, ...] = ()  # the people at the host's own keyboard
    guests: tuple[KeptGuest, ...] = ()
    unclaimed: tuple[str, ...] = ()  # the people who were guests of an earlier host, and have yet to join this one
    table_only: bool = False
    hints: bool = False
    undo: bool = True
    timer: Annotated[int, Meta(ge=0, le=3600)] = 0


def people_by_name(table: Table) -> dict[str, Player]:
    """For a resumed table. A kill may have come between a rename and the file, so the name before it counts too."""
    assert table.record is not None
    header, entries = table.record.header, table.record.entries
    casts = [header.players, *([*each.players, *each.joining] for each in entries if each.players)]
    renamed = bool(entries) and entries[-1].move == RENAME
    before = zip(casts[-2], table.everyone, strict=False) if renamed else ()
    named = {old.name: player for old, player in before} | {player.name: player for player in table.everyone}
    return {name: player for name, player in named.items() if player.is_person}


def read_lan_file(data: bytes, save: Path | None) -> LanFile:
    """Raises ValueError if it is damaged."""
    try:
        return from_json(data, LanFile)
    except ValueError:
        name = clean(str(lan_path(save))) if save else "The .lan file"
        cure = "Delete it to finish the match on this computer."
        raise ValueError(f"{name}, which lists the table's guests, is damaged. {cure}") from None
