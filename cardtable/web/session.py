"""One browser's stay at the table: a process that draws its screens, joined to its page by a WebSocket.

Besides the screen's bytes, the page gets JSON lists whose first item says what they are. The last is the ending.
"""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Mapping
from contextlib import suppress

import msgspec
from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

from cardtable.net.address import Address
from cardtable.web.terms import TABLE_VARIABLE, TOKEN_VARIABLE, clamp

COMMAND = (sys.executable, "-P", "-m", "cardtable.ui.guest")
TYPING_SPEED = 4000  # characters a second, at most: far above a hand, and far below what would swamp the process
GOODBYE_SECONDS = 1.0
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)  # on Windows, any signal kills


class Session:
    def __init__(self, line: web.WebSocketResponse, connection: object) -> None:
        self.connection = connection
        self._line = line
        self._last_words: tuple[str, ...] = ()
        self._ended = asyncio.Event()
        self._told = False

    @property
    def ending(self) -> str:
        return self._last_words[0] if self._last_words else ""

    def end(self, ending: str, *words: str) -> None:
        """The first reason given is the one that the page hears."""
        self._last_words = self._last_words or (ending, *words)
        self._ended.set()

    async def run(self, table: Address, token: str, size: Mapping[str, str]) -> None:
        """Until the page goes, the process ends or `end` is called. The process never outlasts this."""
        screens = _Screens(self, self._line, {TABLE_VARIABLE: str(table), TOKEN_VARIABLE: token})
        try:
            process = await screens._open_app_process(*clamp(size.get("width"), size.get("height")))
        except OSError:
            self.end("crowded", "The host's computer cannot take another browser now.")
            return
        tasks = [asyncio.create_task(work) for work in (screens.run(), self._listen(screens), self._tell_ending())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            # Killed, not asked to quit: it holds nothing to save, and quitting would give up a seat in the lobby.
            if process.returncode is None:
                with suppress(OSError):
                    os.kill(process.pid, KILL)  # `process.kill` may reap it behind asyncio's back, which complains
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await process.communicate()

    async def say_goodbye(self) -> None:
        self.end("lost")
        await self._tell_ending()
        with suppress(OSError):
            await asyncio.wait_for(self._line.close(), GOODBYE_SECONDS)

    async def _tell_ending(self) -> None:
        """As soon as there is one, since a host that is quitting does not wait for processes to go."""
        await self._ended.wait()
        if not self._told:
            self._told = True
            with suppress(OSError):
                async with asyncio.timeout(GOODBYE_SECONDS):
                    await self._line.send_json(self._last_words)

    async def _listen(self, screens: "_Screens") -> None:
        async for message in self._line:
            if message.type is not WSMsgType.TEXT:
                continue
            match _read(message.data):
                case ["stdin", str(keys)]:
                    await screens.send_bytes(keys.encode())
                case ["resize", {"width": width, "height": height}]:
                    await screens.set_terminal_size(*clamp(width, height))
                case ["chat", str(text)]:
                    await screens.send_meta({"type": "chat", "text": text})
                case ["ping", *_]:
                    await self._line.send_json(["pong"])
            await asyncio.sleep(len(message.data) / TYPING_SPEED)


class _Screens(AppService):
    """textual-serve's end of the pipes, with no shell, no downloads and no links to open."""

    def __init__(self, session: Session, line: web.WebSocketResponse, variables: Mapping[str, str]) -> None:
        super().__init__(
            "",
            write_bytes=line.send_bytes,
            write_str=line.send_str,
            close=session.say_goodbye,
            download_manager=DownloadManager(),
        )
        self._session, self._line, self._variables = session, line, variables

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        # How the host likes their own terminal says nothing about a guest's phone.
        inherited = {name: value for name, value in os.environ.items() if not name.startswith(("TEXTUAL", "NO_COLOR"))}
        screen = {"COLUMNS": str(width), "ROWS": str(height), "TEXTUAL_COLOR_SYSTEM": "truecolor"}
        self._process = await asyncio.create_subprocess_exec(
            *COMMAND,
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env={**inherited, **screen, **self._variables},
            start_new_session=True,  # so that Ctrl+C at the host is not taken for the guest's
        )
        self._stdin = self._process.stdin
        return self._process

    async def on_meta(self, data: bytes) -> None:
        match _read(data):
            case {"type": "page", "message": list(message)}:
                await self._line.send_json(message)
            case {"type": "end", "ending": str(ending), "words": str(words)}:
                self._session.end(ending, words)


def _read(text: str | bytes) -> object:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        return None
