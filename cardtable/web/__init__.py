"""Guests in a browser. Only this module works without the `web` extra."""

from contextlib import suppress
from importlib.util import find_spec

from cardtable.net.host import Host, WebServer


def need_extra() -> None:
    """Raises ValueError saying how to add it."""
    if not (find_spec("textual_serve") and find_spec("segno")):
        cure = "Start with `make play`, or run `pip install '.[web]'` in cardtable's source folder."
        raise ValueError(f"Browser guests need the web extra. {cure}")


async def open_gateway(host: Host) -> WebServer:
    """Let browsers in until the gateway or the host is closed. Raises ValueError saying why it cannot."""
    need_extra()
    from cardtable.web.gateway import Gateway

    return host.gateway or await Gateway.open(host)


async def resume_gateway(host: Host, *, wanted: bool = False) -> Host:
    """For a reopened table, if it had one. The match can go on without, should the extra have been removed."""
    if wanted or host.web_port:
        with suppress(ValueError):
            await open_gateway(host)
    return host
