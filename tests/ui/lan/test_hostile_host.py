"""A real app at the mercy of a host that sends nonsense."""

import asyncio
import json
import os
import random

import pytest
from msgspec.structs import replace

from cardtable.games import GAMES
from cardtable.net.address import Address
from cardtable.net.wire import Welcome, encode
from tests.net.nonsense import honest_states, spoil
from tests.ui.driving import press, running, sitting, text, until
from tests.ui.lan.visiting import guest_app

LINES = int(os.environ.get("CARDTABLE_NONSENSE_LINES", "40"))
JUNK = [b"\xff\xfe", b"[" * 50_000, b"null", b'{"type":"state"}', b'{"type":"table","seats":7}', b'{"type":"new"}']
KEYS = ["1", "right", "space", "enter", "d", "l", "b", "s", "r"]


@pytest.mark.parametrize("game", GAMES)
async def test_the_app_survives(game, no_waiting):
    info, states = honest_states(game, 2)
    chance, arrived = random.Random(game), asyncio.Queue()

    async def serve(reader, writer):
        writer.write(encode(Welcome("token")) + encode(info) + encode(states[0]))
        await arrived.put(writer)
        while await reader.read(65536):
            pass

    async def send(*lines):
        """Returns once the app has taken them in."""
        marker = str(chance.random())
        writer.write(b"\n".join([*lines, json.dumps({"type": "error", "code": "x", "message": marker}).encode(), b""]))
        await until(app, lambda: marker in heard)

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        app = guest_app(Address(*server.sockets[0].getsockname()), "Ann")
        async with running(app):
            writer, heard = await arrived.get(), set()
            await until(app, lambda: sitting(app))
            table = app.screen
            table.party.listen(lambda update: heard.add(getattr(update, "message", "")))
            await send(*JUNK, json.dumps({"type": "chat", "name": "\x1b[2J[/]", "text": "\x1b]2;x\x07"}).encode())
            assert "\x1b" not in text(app)
            await send(encode(replace(info, seats=info.seats[:1] * 2)), encode(replace(info, match=2, game="underdog")))
            await send(encode(info))
            for _ in range(LINES):
                await send(spoil(chance.choice(states), chance), spoil(chance.choice(states), chance))
                await press(app, chance.choice(KEYS))
                assert "\x1b" not in text(app)
            await send(encode(states[1]))
            assert app.is_running and table.party.state == states[1]
            writer.write(b"x" * (2**20 + 1))
            (again := await asyncio.wait_for(arrived.get(), 30)).close()
            writer.close()
    assert again is not writer
