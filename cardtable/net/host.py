"""Opens a table to the network: takes connections, lets guests in, and passes what they send to their seats."""

import asyncio
import logging
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import msgspec

from cardtable.core.text import clean
from cardtable.net.address import DEFAULT_PORT, Address, default_bind, listen, reachable_at
from cardtable.net.clocks import Clocks
from cardtable.net.discovery import announce
from cardtable.net.guests import MAX_CONNECTIONS, Guest, GuestList
from cardtable.net.lan_file import LanFile, read_lan_file
from cardtable.net.link import LINGER, Allowance, Link
from cardtable.net.table_code import Guesses, new_code
from cardtable.net.web import open_gateway
from cardtable.net.wire import (
    CLIENT_LINE,
    Closed,
    Hello,
    Leave,
    Ping,
    Play,
    Ready,
    Refused,
    Request,
    TakeBack,
    read_request,
)
from cardtable.table.messages import Chat, Refusal, Update
from cardtable.table.party import Party
from cardtable.table.players import Player
from cardtable.table.saves import SavedMatch, SaveFile
from cardtable.table.table import Table

if TYPE_CHECKING:
    from cardtable.net.web.gateway import Gateway

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    tick: float = 0.5
    ping: float = 2
    hello: float = 5  # for a new connection to introduce itself
    silence: float = 8  # until a connection is taken for dead
    grace: float = 60  # until a bot minds an absent person's seat
    wrong_code: float = 0.5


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
        self.gateway: Gateway | None = None  # for browser guests
        self.web_port = 0
        self._listener = listener
        self._timing = timing
        self._links: dict[Link, Guest | None] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._server: asyncio.Server | None = None
        self._here: tuple[str, ...] = ()
        self._kept = b""
        self._closed = False

    @classmethod
    async def open(cls, table: Table, entrance: Entrance = AS_USUAL, timing: Timing = TIMING) -> Self:
        """Raises ValueError saying why it cannot listen."""
        bind = default_bind() if entrance.bind is None else entrance.bind
        listener = listen(bind, DEFAULT_PORT if entrance.port is None else entrance.port)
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
                raise ValueError("This match was not played over a LAN, so it has no guests to reopen for.")
            kept = read_lan_file(save.lan)
            bind = kept.bind if entrance.bind is None else entrance.bind
            listener = listen(bind, kept.port if entrance.port is None else entrance.port)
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
        """Where guests can reach the table, the likeliest first. A laptop's addresses change, so they are not kept."""
        return [Address(ip, self.port) for ip in reachable_at(self._listener)]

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
            self._tasks.add(self.gateway.life)
            self.gateway.close(for_good=not (keep and self.table.in_play))
        if self._server:
            self._server.close()
        for chore in self._chores:
            chore.cancel()
        self._observer.close()
        for link, guest in self._links.items():
            link.close(Closed(saved=keep and self.table.in_play))
            if guest is None:
                link.abort()

    async def wait_closed(self) -> None:
        """Until the guests have been told, which takes a moment."""
        _, unfinished = await asyncio.wait([*self._tasks, *self._chores], timeout=2 * LINGER)
        for task in unfinished:
            task.cancel()

    async def _start(self) -> None:
        self._observer = self.table.connect(None)
        self._observer.listen(self._table_changed)
        self.keep()
        self._chores = [asyncio.create_task(self._tick()), asyncio.create_task(announce(self))]
        self._server = await asyncio.start_server(self._accept, sock=self._listener, limit=CLIENT_LINE)

    def _table_changed(self, update: Update) -> None:
        if update is self._observer.info:
            self.keep()
        elif update is self._observer.state:
            asyncio.get_running_loop().call_soon(self.clocks.return_finished_turns)

    async def _tick(self) -> None:
        timing, since_ping = self._timing, 0.0
        while True:
            began = time.monotonic()
            await asyncio.sleep(timing.tick)
            # A long gap means that this computer slept or stalled, which is held against nobody.
            passed = min(time.monotonic() - began, 2 * timing.tick)
            since_ping = passed if since_ping >= timing.ping else since_ping + passed
            for link, guest in list(self._links.items()):
                link.silence += passed
                if guest and link.silence >= timing.silence:
                    link.close()
                    self.guests.detach(guest, link)
                elif guest and since_ping >= timing.ping:
                    link.send(Ping())
            self.clocks.tick(passed)

    # One connection

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link = Link(reader, writer)
        if len(self._links) >= MAX_CONNECTIONS:
            self._make_room()
        self._links[link] = None
        if self._closed:
            link.close()
        task = asyncio.create_task(self._serve(link))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _make_room(self) -> None:
        """Drop a connection that has not got in, so that a crowd of idle ones cannot keep a player from returning."""
        idle = [link for link, guest in self._links.items() if guest is None or link.closing]
        crowds = Counter(link.peer for link in idle)
        if oldest := max(idle, key=lambda link: (link.closing, crowds[link.peer]), default=None):
            oldest.close(Refusal("table-full", "This table has too many connections. Try again in a moment."))
            oldest.abort()
            del self._links[oldest]

    async def _serve(self, link: Link) -> None:
        try:
            try:
                if guest := await self._greet(link):
                    await self._attend(guest, link)
            except Refused as refused:
                link.close(refused.refusal)
            except Exception:
                log.exception("A connection failed")  # the match goes on for the others
            if guest := self._links.get(link):
                self.guests.detach(guest, link)
            await link.finish()
        finally:
            link.abort()
            self._links.pop(link, None)

    async def _greet(self, link: Link) -> Guest | None:
        try:
            line = await asyncio.wait_for(link.read(), self._timing.hello)
        except TimeoutError:
            raise Refused("bad-message", "No hello came in time.") from None
        if line is None:
            return None
        hello = read_request(line)
        if not isinstance(hello, Hello):
            raise Refused("bad-message", "The first message must be a hello.")
        guest = self.guests.returning(hello)
        if guest is None:
            await self.guesses.check(link.peer, hello.code, self.code, lambda: link.hung_up)
            if link.closing:
                return None
            guest = self.guests.admit(hello)
        self._links[link], link.silence = guest, 0
        if guest.player:
            self.clocks.came_back(guest.player)
        self.guests.attach(guest, link)
        return guest

    async def _attend(self, guest: Guest, link: Link) -> None:
        garbage = Allowance(burst=100, per_second=5)
        while (line := await link.read()) is not None:
            try:
                self._obey(guest, read_request(line))
            except Refused as refused:
                if refused.code == "bad-message" and not garbage.spend():
                    raise Refused("too-fast", "Too many messages could not be read.") from None
                link.send(refused.refusal)

    def _obey(self, guest: Guest, request: Request) -> None:
        seat, player = guest.seat, guest.player
        assert seat is not None, "a guest has a seat for as long as their link is open"
        match request:
            case Play(prompt, move):
                if player and prompt != player.prompt:
                    raise Refused("stale-move", "The table has moved on since you chose that move.")
                seat.move(move)
            case Ready():
                seat.ready()
            case Chat(text):
                if not clean(text):
                    raise Refused("bad-message", "There is nothing in that message to show.")
                if not (guest.beside or [guest])[0].chats.spend():
                    raise Refused("too-fast", "You are chatting too quickly. Wait a moment.")
                seat.chat(text)
            case TakeBack():
                seat.take_back()
            case Leave() if not (player and self.table.record):
                self.guests.remove(guest, "You left the table.")
            case Hello():
                raise Refused("bad-message", "This connection has said hello already.")
