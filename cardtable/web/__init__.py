"""Guests in a browser. Only this module works without the `web` extra."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable.net.host import Host
    from cardtable.web.gateway import Gateway


def need_extra() -> None:
    """Raises ValueError saying how to add it."""
    if not (find_spec("textual_serve") and find_spec("segno")):
        cure = "Start with `make play`, or run `pip install '.[web]'` in cardtable's source folder."
        raise ValueError(f"Browser guests need the web extra. {cure}")


async def open_gateway(host: "Host") -> "Gateway":
    """Let browsers in until the gateway or the host is closed. Raises ValueError saying why it cannot."""
    need_extra()
    from cardtable.web.gateway import Gateway

    return host.gateway or await Gateway.open(host)
