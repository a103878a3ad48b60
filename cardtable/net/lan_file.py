"""What a LAN table keeps in the private file beside its save, so that it can reopen for the same guests."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from cardtable.net.address import DEFAULT_PORT


class KeptGuest(Struct, frozen=True):
    token: str
    name: str  # also says which seat, since a rematch moves the seats round
    seated: bool


class LanFile(Struct, frozen=True, kw_only=True):
    id: str
    code: str  # empty at an open table
    bind: str
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
    web_port: Annotated[int, Meta(ge=0, le=65535)] = 0  # where browser guests came, if they could
    here: tuple[str, ...] = ()  # the people at the host's own keyboard
    guests: tuple[KeptGuest, ...] = ()
    hints: bool = False
    timer: Annotated[int, Meta(ge=0, le=3600)] = 0


def read_lan_file(data: bytes) -> LanFile:
    """Raises ValueError if it is damaged."""
    try:
        return msgspec.json.decode(data, type=LanFile)
    except (ValueError, RecursionError):
        cure = "Delete that .lan file to finish the match on this computer."
        raise ValueError(f"The file beside this save that lists its guests is damaged. {cure}") from None
