"""Asks the gateway for what a page asks for, with no browser."""

import asyncio
import sys

from aiohttp import WSMsgType
from yarl import URL

from cardtable.web import open_gateway, session
from tests.net.wires import PATIENCE

# Starts far sooner than the real app, and draws back every packet that it is sent.
_ECHO = """
import os
os.write(1, b"__GANGLION__\\n")
data = b"up"
while data:
    os.write(1, b"D" + len(data).to_bytes(4, "big") + data)
    data = os.read(0, 9999)
"""
_REAL = session.COMMAND


class Tab:
    def __init__(self, line):
        self.line, self.drawn = line, b""

    async def sees(self, data):
        while data not in self.drawn:
            message = await self.line.receive(PATIENCE)
            assert message.type is WSMsgType.BINARY or (message.type is WSMsgType.TEXT and "title" in message.data)
            self.drawn += message.data if message.type is WSMsgType.BINARY else b""
        return self

    async def ending(self):
        last = None
        async with asyncio.timeout(PATIENCE):
            async for message in self.line:
                last = message.json() if message.type is WSMsgType.TEXT else last
        return last


class Tabs:
    def __init__(self, lan, monkeypatch):
        self.lan, self.http, self._monkeypatch = lan, None, monkeypatch
        self.started = []  # each process, with its command line and environment
        start = asyncio.create_subprocess_exec

        async def noted(*command, **more):
            process = await start(*command, **more)
            self.started.append((process, command, more["env"]))
            return process

        monkeypatch.setattr(asyncio, "create_subprocess_exec", noted)
        monkeypatch.setattr(session, "COMMAND", (sys.executable, "-IS", "-c", _ECHO))

    def use_the_real_app(self):
        self._monkeypatch.setattr(session, "COMMAND", _REAL)

    @property
    def running(self):
        return [process for process, *_ in self.started if process.returncode is None]

    async def host(self, *args, **more):
        host = await self.lan.host(*args, **more)
        self.link = URL((await open_gateway(host)).link, encoded=True)
        return host

    async def apply(self, name, **more):
        return await self.http.post(self.link, json={"name": name, **more})

    async def cookie(self, name, **more):
        answer = await self.apply(name, **more)
        assert answer.status == 200, await answer.text()
        return {"Cookie": answer.headers["Set-Cookie"].split(";")[0]}

    async def open(self, cookie, link=None, **size):
        return Tab(await self.http.ws_connect((link or self.link).with_query(size), headers=cookie))

    async def sit(self, name, **more):
        return await (await self.open(await self.cookie(name, **more))).sees(b"up")
