"""Runs a LAN table with nobody at the host."""

import asyncio
from collections.abc import Callable

from cardtable.net.guest import Guest
from cardtable.net.host import Host
from cardtable.table.players import Player
from cardtable.table.seating import open_places
from cardtable.table.table import Table


async def run_headless(host: Host, warn: Callable[[str], None], *, may_grow: bool = False) -> None:
    """Deal when the seats are full, and return once the last match is over and its players have left.

    Once the guest in charge has changed anything the deal waits for them, and if it `may_grow` it has room for more.
    """
    table = host.table
    host.guests.let_lead()
    as_opened, seats = _setup(table), len(table.players)
    changed = asyncio.Event()
    table.connect(None).listen(lambda _: changed.set())
    warned = ""
    try:
        while not (table.record and not table.in_play and not any(_stays(host, each) for each in host.guests)):
            if not table.record:
                _free_abandoned_seats(host)
                arranged = table.leader is not None and _setup(table) != as_opened
                if may_grow:
                    _resize(table, table.game.seats[-1] if arranged else max(seats, table.game.seats[0]))
                if not arranged and not open_places(table.players):
                    table.start()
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


def _free_abandoned_seats(host: Host) -> None:
    for guest in host.guests:
        if guest.player and host.clocks.away_for(guest.player) >= host.clocks.grace:
            host.guests.remove(guest)  # there is no host to free the seat of somebody who gave up


def _setup(table: Table) -> object:
    levels = [(each.level, each.start) for each in table.players if each.level or each.start]
    return (table.game, table.options, table.hints, table.undo_allowed, table.timer, levels)


def _resize(table: Table, seats: int) -> None:
    """By adding or taking away open places. One stays open until a person has come."""
    players = table.players
    before = len(players)
    behind = max((seat + 1 for seat, each in enumerate(players) if not each.level), default=0)
    players[behind:behind] = [Player() for _ in range(seats - before)]
    spare = open_places(players)[not any(each.is_person for each in players) :]
    for place in spare[: max(before - seats, 0)]:
        players.remove(place)
    if len(players) != before:
        table.publish()
