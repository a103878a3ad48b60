"""The screens of LAN play up to the deal, and the door of a running table. Each is imported when it is opened."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable.ui.kit.shell import Shell
    from cardtable.net.address import Address
    from cardtable.net.host import Host


def host_from_menu(app: Shell) -> None:
    from cardtable.ui.lan.hosting import HostScreen

    app.push_screen(HostScreen())


def open_lobby(app: Shell, host: "Host", *, ask_name: bool = False) -> None:
    """The lobby closes the host and its table if it is left before the deal."""
    from cardtable.ui.lan.lobby import HostLobby

    host.guesses.warn = app.tell
    app.to_menu()
    app.push_screen(HostLobby(host, ask_name=ask_name))


def sit_down(app: Shell, host: "Host") -> None:
    """At a hosted table that has been dealt."""
    from cardtable.ui.lan.door import HostDoor

    host.guesses.warn = app.tell
    party = host.party()
    app.open_table(party, HostDoor(app, host, party))


def join_from_menu(
    app: Shell,
    address: "Address | None" = None,
    names: Sequence[str] = (),
    code: str = "",
    *,
    watch: bool = False,
) -> None:
    """Given an address, it tries that at once, and asks only for what turns out to be missing."""
    from cardtable.ui.lan.join import JoinScreen

    app.push_screen(JoinScreen(address, names, code, watch=watch))
