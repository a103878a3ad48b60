"""Runs a LAN table with nobody at the host."""

import asyncio
from collections.abc import Callable

from cardtable.net.guests import Guest
from cardtable.net.host import Host
from cardtable.table.seating import open_places


async def run_headless(host: Host, warn: Callable[[str], None]) -> None:
    """Deal when the seats are full, and return once the match is over and its players have left."""
    table = host.table
    changed = asyncio.Event()
    table.connect(None).listen(lambda _: changed.set())
    warned = ""
    try:
        while not (table.record and not table.in_play and not any(_stays(host, each) for each in host.guests)):
            if not table.record:
                _tend_lobby(host)
            elif table.paused and not any(player.is_person for player in table.players):
                table.end_pause()  # there is no person to dismiss it
            if table.recorder and table.recorder.trouble != warned and (warned := table.recorder.trouble):
                warn(warned)
            changed.clear()
            wake = asyncio.get_running_loop().call_later(0.5, changed.set)
            await changed.wait()
            wake.cancel()
    finally:
        host.close()
        table.close()
        await host.wait_closed()


def _stays(host: Host, guest: Guest) -> bool:
    """Whether this is a player who is still here, or whose line dropped and who has time left to come back."""
    player, clocks = guest.player, host.clocks
    if player is None:
        return False
    return bool(guest.link) or (guest.dropped and not player.minder and clocks.away_for(player) < clocks.grace)


def _tend_lobby(host: Host) -> None:
    for guest in host.guests:
        if guest.player and host.clocks.away_for(guest.player) >= host.clocks.grace:
            host.guests.remove(guest)  # there is no host to free the seat of somebody who gave up
    if not open_places(host.table.players):
        host.table.start()
