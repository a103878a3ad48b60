"""Requests that are too large, too many or too slow."""

import asyncio
import os
from contextlib import suppress

import pytest

from cardtable.web import connections, site
from cardtable.web.files import Files
from tests.net.wires import PATIENCE
from tests.table.sitting import until
from tests.web.conftest import async_fixture

HEAD = b"POST /sealed HTTP/1.1\r\nHost: localhost\r\n"


@async_fixture
async def call(lan):
    """Sends bytes to the gateway on a connection of their own, and gives its reader."""
    writers = []

    async def call(data):
        reader, writer = await asyncio.open_connection("127.0.0.1", lan.hosts[-1].gateway.port)
        writers.append(writer)
        writer.write(data)
        return reader

    yield call
    for writer in writers:
        writer.transport.abort()


async def last_words(reader):
    with suppress(ConnectionError):
        return await asyncio.wait_for(reader.read(), PATIENCE)
    return b""


@pytest.mark.parametrize(
    "request_bytes",
    [
        HEAD + b"".join(b"X-%d: %s\r\n" % (number, b"x" * 4000) for number in range(4)),
        HEAD + b"Content-Length: 5000\r\n\r\n",
        HEAD + b"Transfer-Encoding: chunked\r\n\r\n4000\r\n" + b"x" * 0x4000,
        HEAD + b"Transfer-Encoding: chunked\r\n\r\n" + (b"400\r\n" + b"x" * 0x400 + b"\r\n") * 5,
    ],
    ids=["headers", "body", "a chunk", "chunks"],
)
async def test_one_that_is_too_large_is_refused_before_it_ends(tabs, call, monkeypatch, request_bytes):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 600)
    await tabs.host()
    assert (await asyncio.wait_for((await call(request_bytes)).readline(), PATIENCE)).startswith(b"HTTP/1.1 413")


@pytest.mark.parametrize("start", [b"", HEAD, HEAD + b"Content-Length: 9\r\n\r\n{"], ids=["idle", "headers", "body"])
async def test_one_that_never_ends_is_cut_and_a_poll_is_not(tabs, call, monkeypatch, start):
    await tabs.host()
    tab = await tabs.sit("Ann")
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.05)
    assert await last_words(await call(start)) == b""
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 5)
    await tab.caught_up()


async def test_stalled_downloads_give_way_and_release_their_files(tabs, call, monkeypatch):
    monkeypatch.setattr(connections, "MOST_CONNECTIONS", 4)
    host = await tabs.host()
    tab, held = await tabs.sit("Ann"), set()
    for _ in range(12):
        await call(f"GET /static/{Files().edition}/page.css HTTP/1.1\r\nHost: localhost\r\n\r\n".encode() * 9)
        await asyncio.sleep(0.005)
        held |= {each._wire.get_extra_info("socket") for each in host.gateway.connections.open}
    await until(lambda: sum(each.fileno() != -1 for each in held) <= 4)
    await tab.caught_up()


async def test_a_strangers_haste_is_not_held_against_a_guest(tabs, monkeypatch):
    monkeypatch.setattr(site, "BURST", 5)
    monkeypatch.setattr(site, "PER_SECOND", 0)
    await tabs.host()
    tab = await tabs.sit("Ann")
    assert [(await tabs.http.get(tabs.link)).status for _ in range(6)] == [200] * 2 + [429] * 4
    tab.fall_silent()
    for _ in range(3):
        await tab.caught_up()
    assert [(await tab.line.post("sealed", tab.line.seal("open", page="menu")))[0] for _ in range(3)][-1] == 429


async def test_key_exchanges_are_rationed(tabs, monkeypatch):
    monkeypatch.setattr(site, "KEY_BURST", 3)
    monkeypatch.setattr(site, "KEYS_PER_SECOND", 0)
    await tabs.host()
    line = await tabs.line()
    keys = [bytes(32), b"short", line.page_key, line.page_key, os.urandom(32)]
    assert [(await line.post("key", key))[0] for key in keys] == [400, 400, 200, 200, 429]


async def test_a_crowd_of_keys_pushes_out_nobody_who_has_shown_the_code(tabs, monkeypatch):
    monkeypatch.setattr("cardtable.web.tabs.MOST_STRANGERS", 4)
    host = await tabs.host()
    ann, at_the_door = await tabs.sit("Ann"), await tabs.listen()
    for _ in range(20):
        await tabs.line()
    assert len(list(host.gateway.tabs)) == 4 + 1
    assert "token" in await at_the_door.send("sit", name="Bo")
    await ann.caught_up()
