"""Opens a table to the network, keeps what it needs in order to reopen, and closes it."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import msgspec

from cardtable.net.accepting import Acceptor
from cardtable.net.address import DEFAULT_PORT, Address, default_bind, listen, listen_near, reachable_at, worth_showing
from cardtable.net.clocks import Clocks, Timing
from cardtable.net.connections import Connections
from cardtable.net.discovery import announce
from cardtable.net.guests import GuestList
from cardtable.net.lan_file import LanFile, read_lan_file
from cardtable.net.link import LINGER
from cardtable.net.table_code import Guesses, new_code
from cardtable.net.wire import Closed
from cardtable.play.party import Party
from cardtable.storage.saves import SavedMatch, SaveFile
from cardtable.table.messages import Update
from cardtable.table.players import Player
from cardtable.table.table import Table
from cardtable.web import open_gateway

if TYPE_CHECKING:
    from cardtable.web.gateway import Gateway


@dataclass(frozen=True)
class Entrance:
    """Where a table listens and what it asks for. None means as it was before a resume, or else the default."""

    bind: str | None = None
    port: int | None = None
    code: str | None = None  # empty for an open table
    web: bool = False  # whether to let browsers in as well


TIMING = Timing()
AS_USUAL = Entrance()


class Host:
    """Make one with `open` or `reopen`. Closing it leaves the table itself to its owner."""

    def __init__(self, table: Table, listener: socket.socket, bind: str, code: str, timing: Timing) -> None:
        self.table = table
        self.bind = bind
        self.code = code
        self.port: int = listener.getsockname()[1]
        self.guests = GuestList(table, self.keep, timing.ping)
        self.clocks = Clocks(table, timing.grace)
        self.on_close: list[Callable[[], None]] = []
        self.guesses = Guesses(timing.wrong_code)
        self.connections = Connections(self, timing)
        self.gateway: Gateway | None = None  # for browser guests
        self.web_port = 0
        self._listener = listener
        self._timing = timing
        self._endings: list[asyncio.Task[None]] = []  # the gateway's, once it has been told to close
        self._acceptor: Acceptor | None = None
        self._chosen = ""  # the IP address that the host stepped to
        self._here: tuple[str, ...] = ()
        self._kept = b""
        self._closed = False

    @classmethod
    async def open(cls, table: Table, entrance: Entrance = AS_USUAL, timing: Timing = TIMING) -> Self:
        """Raises ValueError saying why it cannot listen."""
        bind = default_bind() if entrance.bind is None else entrance.bind
        listener = listen_near(bind, DEFAULT_PORT) if entrance.port is None else listen(bind, entrance.port)
        host = cls(table, listener, bind, new_code() if entrance.code is None else entrance.code, timing)
        host._here = tuple(player.name for player in table.players if player.is_person)
        await host._start()
        if entrance.web:
            await open_gateway(host)
        return host

    @classmethod
    async def reopen(
        cls,
        save: SaveFile,
        saved: SavedMatch,
        entrance: Entrance = AS_USUAL,
        timing: Timing = TIMING,
        *,
        pace: float = 1.0,
    ) -> Self:
        """The LAN table of a save from `SaveFile.open`. Raises ValueError, after closing the save, if it cannot."""
        try:
            if save.lan is None:
                raise ValueError("This match was not played over a LAN, or its .lan file is gone: it has no guests.")
            kept = read_lan_file(save.lan, save.path)
            bind = default_bind(kept.bind) if entrance.bind is None else entrance.bind
            listener = listen_near(bind, kept.port) if entrance.port is None else listen(bind, entrance.port)
        except ValueError:
            save.close(keep=True)
            raise
        table = Table.resume(saved.record, saved.players, recorder=save, pace=pace, hints=kept.hints)
        table.timer = kept.timer
        host = cls(table, listener, bind, kept.code if entrance.code is None else entrance.code, timing)
        host._here, host.web_port = kept.here, kept.web_port
        host.guests.restore(kept.guests)
        for player in table.players:
            if player.name not in kept.here:
                player.minder = ""  # the grace period starts afresh
        await host._start()
        if entrance.web or kept.web_port:
            with suppress(ValueError):  # the match can go on without the extra, if it has since been removed
                await open_gateway(host)
        return host

    @property
    def addresses(self) -> list[Address]:
        """Where to invite guests, the chosen or likeliest first. A laptop's addresses change, so they are not kept."""
        ips = reachable_at(self._listener)
        first = ips.index(self._chosen) if self._chosen in ips else 0
        return [Address(ip, self.port) for ip in ips[first:] + ips[:first]]

    def step_address(self) -> None:
        """Put the next address on the invitation, the link and the announcement."""
        self._chosen = worth_showing(self.addresses)[:2][-1].host

    @property
    def people_here(self) -> list[Player]:
        """Those who play at the host's own keyboard."""
        people = [player for player in self.table.players if player.is_person and not self.guests.at(player)]
        return [player for player in people if player.name in self._here or not self.table.record]

    def party(self) -> Party:
        """Seat the people at this keyboard. Closing the party closes the table and the host."""
        party = Party.at(self.table, self.people_here, lan=True)
        party.on_close.append(lambda keep: self.close(keep=keep))
        return party

    def keep(self) -> None:
        """Write the private file beside the save, if anything in it has changed."""
        table = self.table
        people = [player for player in table.players if player.is_person and not self.guests.at(player)]
        self._here = tuple(
            player.name
            for player in people
            if not table.record or player.name in self._here or table.presence(player) == "here"
        )
        kept = LanFile(
            id=table.id,
            code=self.code,
            bind=self.bind,
            port=self.port,
            web_port=self.web_port,
            here=self._here,
            guests=self.guests.kept(),
            hints=table.hints,
            timer=table.timer,
        )
        data = msgspec.json.encode(kept)
        if data != self._kept and isinstance(table.recorder, SaveFile) and not self._closed:
            self._kept = data
            table.recorder.keep_lan(data)

    def close(self, *, keep: bool = True) -> None:
        """Guests go on trying to return only if the match is kept and unfinished."""
        if self._closed:
            return
        self._closed = True
        for closing in self.on_close:
            closing()
        if self.gateway:
            self._endings.append(self.gateway.life)
            self.gateway.close(for_good=not (keep and self.table.in_play))
        if self._acceptor:
            self._acceptor.close()
        for chore in self._chores:
            chore.cancel()
        self._observer.close()
        self.connections.close(Closed(saved=keep and self.table.in_play))

    async def wait_closed(self) -> None:
        """Until the guests have been told, which takes a moment."""
        _, unfinished = await asyncio.wait([*self.connections.tasks, *self._endings, *self._chores], timeout=2 * LINGER)
        for task in unfinished:
            task.cancel()

    async def _start(self) -> None:
        self._observer = self.table.connect(None)
        self._observer.listen(self._table_changed)
        self.keep()
        self._chores = [asyncio.create_task(self._tick()), asyncio.create_task(announce(self))]
        self._acceptor = Acceptor(self._listener, self.connections.protocol)

    def _table_changed(self, update: Update) -> None:
        if update is self._observer.info:
            self.keep()
        elif update is self._observer.state:
            asyncio.get_running_loop().call_soon(self.clocks.return_finished_turns)

    async def _tick(self) -> None:
        timing = self._timing
        while True:
            began = time.monotonic()
            await asyncio.sleep(timing.tick)
            # A long gap means that this computer slept or stalled, which is held against nobody.
            passed = min(time.monotonic() - began, 2 * timing.tick)
            self.connections.tick(passed)
            self.clocks.tick(passed)
