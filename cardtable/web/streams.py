"""An event stream to one tab. It is sent only the newest of everything, so a slow reader holds no backlog."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from aiohttp import web

from cardtable.core.scene import to_json
from cardtable.web.connections import ANSWER_SECONDS, connection_of
from cardtable.web.files import HEADERS, Files
from cardtable.web.messages import Ending

PING_SECONDS = 1.0

_HEADERS = HEADERS | {"Content-Type": "text/event-stream"}


class Stream:
    def __init__(self) -> None:
        self._ending: Ending | None = None
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    def end(self, ending: Ending) -> None:
        """The first reason given is the one that the page hears."""
        self._ending = self._ending or ending
        self.wake()

    async def run(self, request: web.BaseRequest, latest: Callable[[], Mapping[str, bytes]]) -> web.StreamResponse:
        """`latest` gives each kind of event as it stands. One is sent when it has changed."""
        connection, response = connection_of(request), web.StreamResponse(headers=_HEADERS)
        connection.streaming = True
        response.force_close()
        sent: Mapping[str, bytes] = {}
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write(_hello())
            while not self._ending:
                self._woken.clear()
                now = latest()
                fresh = b"".join(_event(kind, data) for kind, data in now.items() if data != sent.get(kind))
                sent = now
                await response.write(fresh or _event("ping", b"0"))
                connection.allow(ANSWER_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(PING_SECONDS):
                        await self._woken.wait()
            await response.write(_event("ending", to_json(self._ending)))
        return response


def single(kind: str, message: object) -> web.Response:
    """A whole stream. Its status is 200 whatever it says, since a page cannot read any other."""
    return web.Response(body=_hello() + _event(kind, to_json(message)), headers=_HEADERS)


def _hello() -> bytes:
    """Tells a page that was left open through an upgrade to load itself again."""
    return _event("edition", to_json(Files().edition))


def _event(kind: str, data: bytes) -> bytes:
    return b"event: %s\ndata: %s\n\n" % (kind.encode(), data)
