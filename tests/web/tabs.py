"""Asks the gateway for what a page asks for, with no browser."""

import asyncio
import json

from yarl import URL

from cardtable.web import open_gateway
from tests.net.wires import PATIENCE


class Tab:
    def __init__(self, tabs, cookie, stream):
        self.tabs, self.cookie, self.stream = tabs, cookie, stream
        self.latest = {}  # by kind of event
        self.received = []  # every message, from the stream or in a reply

    @property
    def scene(self):
        return self.latest["frame"]["scene"]

    @property
    def hand(self):
        return [slot["card"]["text"] for slot in self.scene["hand"]["slots"]]

    async def until(self, done):
        async with asyncio.timeout(PATIENCE):
            while not done():
                event = await self.stream.content.readuntil(b"\n\n")
                assert event, f"the stream ended with {self.latest.get('ending')}"
                kind, data = (line.split(": ", 1)[1] for line in event.decode().strip().split("\n"))
                self.latest[kind] = json.loads(data)
                self.received.append(self.latest[kind])
        return self

    async def next(self, kind):
        self.latest.pop(kind, None)
        return (await self.until(lambda: kind in self.latest)).latest[kind]

    async def send(self, do, **fields):
        """The reply, once the stream has shown what the request did."""
        answer = await self.tabs.http.post(self.tabs.link, json={"do": do, **fields}, headers=self.cookie)
        self.received.append(reply := await answer.json())
        await self.until(lambda: "ending" in self.latest or self.latest["frame"]["version"] >= reply.get("version", 0))
        return reply

    async def touch(self, do, **fields):
        return await self.send(do, aim=self.latest["frame"]["aim"], **fields)

    async def caught_up(self):
        await self.send("act", aim="", action="")
        return self

    async def choose(self, page, *labels):
        """Go from page to page by answers that begin so, and return the last reply."""
        reply = await self.send("open", page=page) if isinstance(page, str) else {"page": page}
        for label in labels:
            page = reply["page"]
            whole = next((each["label"] for each in page.get("answers", []) if each["label"].startswith(label)), label)
            reply = await self.send("answer", page=page["id"], answer=whole)
        return reply


class Tabs:
    def __init__(self, lan, http):
        self.lan, self.http = lan, http

    async def host(self, *args, **more):
        host = await self.lan.host(*args, **more)
        self.link = URL((await open_gateway(host)).link, encoded=True)
        return host

    async def apply(self, name, headers=None, **more):
        return await self.http.post(self.link, json={"do": "sit", "name": name, **more}, headers=headers)

    async def cookie(self, name, **more):
        answer = await self.apply(name, **more)
        assert answer.status == 200, await answer.text()
        return {"Cookie": answer.headers["Set-Cookie"].split(";")[0]}

    async def listen(self, cookie, link=None):
        return Tab(self, cookie, await self.http.get((link or self.link).with_query("events"), headers=cookie))

    async def open(self, cookie):
        await (tab := await self.listen(cookie)).next("frame")
        return tab

    async def sit(self, name, **more):
        return await self.open(await self.cookie(name, **more))
