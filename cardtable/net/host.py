"""Opens a table to the network, keeps what it needs in order to reopen, and closes it."""

import asyncio
import socket
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Self, Unpack

import msgspec
from msgspec.structs import replace

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.net.accepting import Acceptor
from cardtable.net.address import (
    DEFAULT_PORT,
    Address,
    default_bind,
    is_loopback,
    listen,
    listen_near,
    reachable_at,
    worth_showing,
)
from cardtable.net.awake import stay_awake
from cardtable.net.certificate import Certificate
from cardtable.net.connections import Connections
from cardtable.net.discovery import Announcement, announce
from cardtable.net.greeting import Greeter
from cardtable.net.lan_file import LanFile, read_lan_file
from cardtable.net.link import LINGER
from cardtable.net.sessions import Sessions
from cardtable.net.table_code import LENGTH, CodeGuard, new_code
from cardtable.net.timing import Timing
from cardtable.net.wire import Closed
from cardtable.play.party import Party
from cardtable.play.tonight import report_at
from cardtable.storage.last_setup import recall
from cardtable.storage.people import roster_today
from cardtable.storage.saves import SavedMatch, SaveFile
from cardtable.table.commands import SeatNobody
from cardtable.table.messages import Chat, TableInfo, Update
from cardtable.table.players import Player
from cardtable.table.table import Table, TableRules


@dataclass(frozen=True)
class ListenConfig:
    """Where a table listens and what it asks for. None means as it was before a resume, or else the default."""

    bind: str | None = None
    port: int | None = None
    code: str | None = None  # empty for an open table
    public_url: str | None = None  # where a proxy makes the browser port reachable; empty for nowhere


class WebServer(Protocol):
    """What lets guests in by a link. `cardtable.web` opens one, and the host closes it."""

    task: asyncio.Task[None]  # done once it has closed

    @property
    def link(self) -> str: ...

    @property
    def local_url(self) -> str:
        """Where a proxy on this computer finds it."""

    @property
    def names(self) -> list[str]:
        """The names of the guests who are here through it."""

    def close(self, *, for_good: bool = False) -> None: ...


TIMING = Timing()
AS_USUAL = ListenConfig()


class Host:
    """Serves a table to guests. Make one with `new`, `open` or `reopen`. Closing it leaves the table to its owner."""

    def __init__(
        self, table: Table, listener: socket.socket, bind: str, code: str, timing: Timing, certificate: Certificate
    ) -> None:
        """Raises ValueError, closing `listener`, if TLS cannot be set up."""
        self.certificate = certificate
        self.table, self.bind, self.timing = table, bind, timing
        report_at(table)
        table.share_answers(recall().answers())
        self.port: int = listener.getsockname()[1]
        self.sessions = Sessions(table, self.keep, timing.ping)
        self.guard = CodeGuard(code, timing.wrong_code)
        try:
            greeter = Greeter(table, self.guard, certificate, timing.hello)
        except ValueError:
            listener.close()
            raise
        self.connections = Connections(self.sessions, greeter, timing)
        self.gateway: WebServer | None = None
        self.web_port = 0  # after a resume, where the gateway was until it is open again
        self.public_url = ""
        self._code_chosen = False
        self._listener = listener
        self._endings: list[asyncio.Task[None]] = []  # the gateway's, once it has been told to close
        self._acceptor: Acceptor | None = None
        self._chosen = ""  # the IP address that the host stepped to
        self._kept = b""
        self._closed = False

    @classmethod
    async def open(cls, table: Table, config: ListenConfig = AS_USUAL, timing: Timing = TIMING) -> Self:
        """Open a table to the network. Raises ValueError saying why it cannot listen."""
        bind = default_bind() if config.bind is None else config.bind
        listener = listen_near(bind, DEFAULT_PORT) if config.port is None else listen(bind, config.port)
        code = new_code(public=bool(config.public_url)) if config.code is None else config.code
        host = cls(table, listener, bind, code, timing, Certificate.new())
        host.public_url, host._code_chosen = config.public_url or "", config.code is not None
        host._start()
        return host

    @classmethod
    async def new(
        cls,
        game: Game[Any],
        places: Sequence[Player],
        options: Options,
        config: ListenConfig,
        *,
        table_only: bool = False,
        **rules: Unpack[TableRules],
    ) -> Self:
        """Open a table that has yet to be dealt. Raises ValueError saying why it cannot listen."""
        table = Table(game, places, options, recorder=SaveFile(), **rules)
        if table_only:
            table.command(SeatNobody())
        return await cls.open(table, config)

    @classmethod
    async def beside(cls, party: Party, config: ListenConfig) -> Self:
        """Open the table that `party` runs, in mid-play. Raises ValueError saying why it cannot listen."""
        assert party.table is not None
        return await cls.open(party.table, config)

    @classmethod
    async def reopen(
        cls,
        save: SaveFile,
        saved: SavedMatch,
        config: ListenConfig = AS_USUAL,
        timing: Timing = TIMING,
        *,
        pace: float = 1.0,
    ) -> Self:
        """Open the LAN table of a save from `SaveFile.open`. Raises ValueError, closing the save, if it cannot."""
        try:
            if save.lan is None:
                raise ValueError("This match was not played over a LAN, or its .lan file is gone: it has no guests.")
            reopening = read_lan_file(save.lan, saved.record, save.path)
            kept = reopening.file
            bind = default_bind(kept.bind) if config.bind is None else config.bind
            listener = listen_near(bind, kept.port) if config.port is None else listen(bind, config.port)
        except ValueError:
            save.close(keep=True)
            raise
        # No bot plays for a guest yet, since the grace period starts afresh.
        roster = reopening.roster.mapped(lambda each: each if each.at_keyboard else replace(each, substitute=""))
        table = Table.resume(
            saved.record,
            roster_today(roster),
            recorder=save,
            pace=pace,
            settings=reopening.settings,
            guests=kept.devices,
            chats=kept.chats,
        )
        if kept.table_only:
            table.command(SeatNobody())
        code = kept.code if config.code is None else config.code
        certificate = Certificate.from_pem(kept.certificate) if kept.certificate else Certificate.new()
        try:
            host = cls(table, listener, bind, code, timing, certificate)
        except ValueError:
            table.close()
            raise
        host.web_port = kept.web_port
        host.public_url = kept.public_url if config.public_url is None else config.public_url
        host._code_chosen = kept.code_chosen or config.code is not None
        if host.public_url and not host._code_chosen and len(host.code) == LENGTH:
            host.guard.code = new_code(public=True)  # the one made up for a room is too short for the internet
        host._start()
        return host

    # The invitation

    @property
    def info(self) -> TableInfo:
        assert self._observer.info is not None
        return self._observer.info

    @property
    def dealt(self) -> bool:
        return self.table.record is not None

    @property
    def code(self) -> str:
        return self.guard.code

    def change_code(self, code: str | None = None) -> None:
        """Ask newcomers for another code, which is made up unless it is given. Everyone who is in stays in."""
        self.guard.code = new_code(public=bool(self.public_url)) if code is None else code
        self._code_chosen = code is not None
        self.keep()

    @property
    def addresses(self) -> list[Address]:
        """Where to invite guests, the chosen or likeliest first. A laptop's addresses change, so they are not kept."""
        ips = reachable_at(self._listener)
        first = ips.index(self._chosen) if self._chosen in ips else 0
        return [Address(ip, self.port) for ip in ips[first:] + ips[:first]]

    def step_address(self) -> None:
        """Put the next address on the invitation, the link and the announcement."""
        self._chosen = worth_showing(self.addresses)[:2][-1].host

    # The people at this computer

    @property
    def table_only(self) -> bool:
        """Whether this computer seats nobody, and shows the public table."""
        return self.table.table_only

    @property
    def people_here(self) -> list[str]:
        """The names of those who play at the host's own keyboard."""
        return [player.name for player in self.table.roster.everyone if player.at_keyboard]

    def party(self, party: Party | None = None) -> Party:
        """Seat the people at this keyboard, unless their `party` is given. Closing it closes the table and the host."""
        party = party or Party.at(self.table)
        party.lan = True
        party.on_close.append(lambda keep: self.close())
        return party

    # Keeping and closing it

    def keep(self) -> None:
        """Write the private file beside the save, if anything in it has changed."""
        table = self.table
        kept = LanFile(
            id=table.id,
            code=self.code,
            bind=self.bind,
            port=self.port,
            web_port=self.web_port,
            public_url=self.public_url,
            code_chosen=self._code_chosen,
            table_only=table.table_only,
            certificate=self.certificate.pem,
            devices=tuple(table.guests),
            chats=table.chats,
        )
        data = msgspec.json.encode(kept)
        if data != self._kept and isinstance(table.recorder, SaveFile) and not self._closed:
            self._kept = data
            table.recorder.keep_lan(data)

    def close(self) -> None:
        """Stop listening. Guests keep their tokens for an unfinished match, which may yet come back from the bin."""
        if self._closed:
            return
        self._closed = True
        if self.gateway:
            self._endings.append(self.gateway.task)
            self.gateway.close(for_good=not self.table.in_play)
        if self._acceptor:
            self._acceptor.close()
        for chore in self._chores:
            chore.cancel()
        self._observer.close()
        self.connections.close(Closed(saved=self.table.in_play))

    async def wait_closed(self) -> None:
        """Wait until the guests have been told, which takes a moment."""
        tasks = [*self.connections.tasks.values(), *self._endings, *self._chores]
        _, unfinished = await asyncio.wait(tasks, timeout=2 * LINGER)
        for task in unfinished:
            task.cancel()

    def _start(self) -> None:
        self._observer = self.table.connect(None)
        self._observer.listen(self._table_changed)
        self.keep()
        chores = (self._tick(), announce(self._announcement), stay_awake())
        self._chores = [asyncio.create_task(chore) for chore in chores]
        self._acceptor = Acceptor(self._listener, self.connections.protocol, self.connections.wait_if_crowded)

    def _announcement(self) -> Announcement:
        ips = [address.host for address in self.addresses if not is_loopback(address.host)]
        name = next(iter(self.people_here), "")
        return Announcement(self.info, ips, self.port, name, self.dealt, not self.code)

    def _table_changed(self, update: Update) -> None:
        if isinstance(update, TableInfo | Chat):
            self.keep()

    async def _tick(self) -> None:
        timing = self.timing
        while True:
            began = time.monotonic()
            await asyncio.sleep(timing.tick)
            # A long gap means that this computer slept or stalled, which is held against nobody.
            passed = min(time.monotonic() - began, 2 * timing.tick)
            self.connections.tick(passed)
            self.table.tick(passed, timing.grace)
