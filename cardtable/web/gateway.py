"""The web server beside a table. It checks the code, gives out seats, and starts a session for each seated page.

The link is the only address that does anything: GET is the page, POST asks for a seat, and a WebSocket takes it.
"""

import asyncio
import html
import logging
import re
import socket
from contextlib import suppress
from pathlib import Path
from typing import Self
from urllib.parse import quote

import msgspec
import textual_serve
from aiohttp import web

from cardtable.net.accepting import Acceptor
from cardtable.net.address import Address, listen, worth_showing
from cardtable.net.guests import Guest
from cardtable.net.host import Host
from cardtable.net.wire import PROTOCOL, Hello, Refused
from cardtable.web.session import Session

MOST_GUESTS = 12
MOST_CONNECTIONS = 96
PORT_STEP = 10  # above the table's own port, which leaves the next few to other tables
HEARTBEAT = 6.0  # seconds; a phone that sleeps through one and a half loses its process, and not its seat
COOKIE_SECONDS = 30 * 86400
LONGEST_MESSAGE = 4096

_PAGE = Path(__file__).with_name("page")
_BUNDLE = Path(textual_serve.__file__).with_name("static")
_FILES = {
    "textual.js": _BUNDLE / "js" / "textual.js",
    "xterm.css": _BUNDLE / "css" / "xterm.css",
    **{name: _PAGE / name for name in ("page.css", "page.js", "screen.js")},
}
# Windows reads these from its registry, where a script can be plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css"}
# An address in numbers or a local name. Any other is a website that has pointed its own name at this computer.
_LOCAL_HOST = re.compile(r"([\d.]+|\[[\da-f:.]+\]|[\w-]+(\.local|\.lan)?)(:\d+)?", re.I | re.A)
_CROWDED = f"{MOST_GUESTS} people are here by browser, and no more fit. Try again when one has left."

# aiohttp reports each malformed request, which must not be printed over the host's screen.
log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())


class Application(msgspec.Struct):
    """What the page's form sends."""

    name: str = ""
    watch: bool = False
    asking: bool = False


class Gateway:
    """Make one with `open_gateway`."""

    life: asyncio.Task[None]  # done once it has closed and its processes have gone
    _acceptor: Acceptor

    def __init__(self, host: Host, listener: socket.socket) -> None:
        self.port: int = listener.getsockname()[1]
        self.sessions: dict[Guest, Session] = {}
        self._host = host
        self._listener = listener
        self._cookie = f"seat-{quote(host.table.id, safe='')}"
        self._closing = asyncio.Event()
        app = web.Application(client_max_size=LONGEST_MESSAGE)
        app.router.add_get("/static/{name}", self._send_file)
        app.router.add_route("*", "/{code:[^/]*}", self._follow_link)
        self._runner = web.AppRunner(app, access_log=None, logger=log, shutdown_timeout=1)

    @classmethod
    async def open(cls, host: Host) -> Self:
        gateway = cls(host, _listen_beside(host))
        await gateway._runner.setup()
        gateway._acceptor = Acceptor(gateway._listener, gateway._accept)
        gateway.life = asyncio.create_task(gateway._live())
        host.gateway, host.web_port = gateway, gateway.port
        host.keep()
        return gateway

    @property
    def address(self) -> Address:
        return Address(worth_showing(self._host.addresses)[0].host, self.port)

    @property
    def names(self) -> list[str]:
        return [guest.name for guest in self.sessions]

    @property
    def link(self) -> str:
        code = self._host.code
        # A browser drops a path of dots, and the table ignores a space at the end of a code.
        path = quote(f"{code} " if code in (".", "..") else code, safe="")
        return f"http://{self.address}/{path}"

    def close(self, *, for_good: bool = False) -> None:
        """Unless it is `for_good`, pages wait for the gateway to open again, and their seats wait for them."""
        if self._host.gateway is self:
            self._host.gateway, self._host.web_port = None, 0
            self._host.keep()  # which writes nothing once the host has closed, so a resume opens this port again
        self._closing.set()
        self._acceptor.close()
        for session in self.sessions.values():
            if for_good:
                session.end("closed", "The host has closed the table.")
            else:
                session.end("lost", "The host has closed the table for now. Waiting for it to reopen...")

    async def _live(self) -> None:
        try:
            await self._closing.wait()
        finally:
            await self._runner.cleanup()

    def _accept(self) -> web.RequestHandler:
        """Drops the oldest connections that have no session, so that idle ones cannot use up the host's files."""
        server = self._runner.server
        assert server is not None
        busy = {session.connection for session in self.sessions.values()}
        for idle in [each for each in server.connections if each not in busy][:-MOST_CONNECTIONS]:
            idle.force_close()
        return server()

    # Requests

    async def _send_file(self, request: web.Request) -> web.StreamResponse:
        path = _FILES.get(request.match_info["name"])
        if path is None:
            raise web.HTTPNotFound
        return web.FileResponse(path, headers={"Content-Type": _TYPES[path.suffix], "Cache-Control": "no-cache"})

    async def _follow_link(self, request: web.Request) -> web.StreamResponse:
        ours = f"http://{request.host}"
        if not _LOCAL_HOST.fullmatch(request.host) or request.headers.get("Origin", ours) != ours:
            raise web.HTTPForbidden(text="Open the link as it stands on the host's screen.")
        guess = request.match_info["code"]
        try:
            # When the host changes the code, those who are in keep the link that they came by.
            if not (self._guest_of(request) and request.cookies[self._cookie].endswith(_mark(guess))):
                peer = request.remote or ""
                await self._host.guard.check(peer, guess, lambda: request.transport is None)
        except Refused as refused:
            return _page(request, "refused.html", 403, why=str(refused))
        if request.method == "POST":
            return await self._give_seat(request)
        if request.headers.get("Upgrade", "").lower() == "websocket":
            return await self._attend(request)
        return _page(request, "page.html", 200)

    async def _give_seat(self, request: web.Request) -> web.Response:
        """The table is asked in this process, so a refusal starts nothing, and a guest's name is passed to nothing."""
        try:
            wish = msgspec.json.decode(await request.read(), type=Application)
        except (ValueError, RecursionError):
            return _refusal(Refused("bad-message", "That could not be read. Reload the page, and try again."))
        if self._guest_of(request):
            return web.json_response({})  # a doubled tap, or a second tab that still showed the form
        try:
            if wish.watch and len(self.sessions) >= MOST_GUESTS:
                raise Refused("crowded", _CROWDED)
            guest = self._host.guests.admit(Hello(PROTOCOL, wish.name, watch=wish.watch, asking=wish.asking))
        except Refused as refused:
            return _refusal(refused)
        self._host.table.publish()
        response = web.json_response({})
        cookie = guest.token + _mark(request.match_info["code"])
        response.set_cookie(self._cookie, cookie, max_age=COOKIE_SECONDS, httponly=True, samesite="Lax")
        return response

    async def _attend(self, request: web.Request) -> web.WebSocketResponse:
        line = web.WebSocketResponse(heartbeat=HEARTBEAT, max_msg_size=LONGEST_MESSAGE, timeout=1)
        await line.prepare(request)
        guest, session = self._guest_of(request), Session(line, request.protocol)
        if guest is None:
            table = self._host.table
            session.end("stranger", table.game.title, *[player.name for player in table.players if player.name])
        elif self._closing.is_set():
            session.end("lost")
        elif not self._make_room(guest):
            session.end("crowded", _CROWDED)
        else:
            self.sessions[guest] = session
            try:
                await session.run(self._table_address(), guest.token, request.query)
            finally:
                if self.sessions.get(guest) is session:
                    del self.sessions[guest]
            if session.ending == "left" and not guest.player:
                self._host.guests.remove(guest)  # so that they can come back for a seat
        await session.say_goodbye()
        return line

    def _guest_of(self, request: web.Request) -> Guest | None:
        token = request.cookies.get(self._cookie, "").partition(".")[0]
        return next((guest for guest in self._host.guests if guest.token == token), None)

    def _make_room(self, guest: Guest) -> bool:
        """The newest tab wins, and a watcher never keeps a player from their seat."""
        if guest in self.sessions:
            self.sessions.pop(guest).end("replaced", "You are at the table in another tab.")
        watchers = [each for each in self.sessions if not each.player]
        if len(self.sessions) >= MOST_GUESTS and guest.player and watchers:
            self.sessions.pop(watchers[-1]).end("crowded", _CROWDED)
        return len(self.sessions) < MOST_GUESTS

    def _table_address(self) -> Address:
        bound = self._listener.getsockname()[0]
        if bound in ("0.0.0.0", "::"):
            bound = "127.0.0.1" if bound == "0.0.0.0" or socket.has_dualstack_ipv6() else "::1"
        return Address(bound, self._host.port)


def _listen_beside(host: Host) -> socket.socket:
    """On the port that pages knew before a resume, if it is free."""
    for port in (host.web_port, host.port + PORT_STEP):
        if 0 < port < 65536:
            with suppress(ValueError):
                return listen(host.bind, port)
    return listen(host.bind, 0)


def _mark(code: str) -> str:
    """A code as the end of a cookie."""
    return "." + code.encode(errors="replace")[:200].hex()


def _page(request: web.Request, name: str, status: int, why: str = "") -> web.Response:
    sources = f"default-src 'self'; connect-src 'self' ws://{request.host}; style-src 'self' 'unsafe-inline'"
    headers = {
        "Content-Security-Policy": f"{sources}; img-src data:; frame-ancestors 'none'",
        "Referrer-Policy": "same-origin",
        "Cache-Control": "no-store",
    }
    text = (_PAGE / name).read_text(encoding="utf-8").replace("$why", html.escape(why))
    return web.Response(text=text, status=status, content_type="text/html", headers=headers)


def _refusal(refused: Refused) -> web.Response:
    return web.json_response({"code": refused.code, "message": str(refused)}, status=409)
