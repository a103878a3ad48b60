"""The whole way through, in Chromium: a real `cardtable host`, real processes, and nothing but taps."""

import asyncio
import re
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager
from pathlib import Path

from cardtable.table.messages import Presence
from cardtable.ui.kit.page import layout_for
from cardtable.web import open_gateway
from tests.net.wires import autopilot, deal
from tests.table.sitting import until
from tests.web.phone import PATIENCE, Phone

# What is left for a page, in CSS pixels, on phones from the smallest still about to the largest.
SIZES = [(320, 454), (412, 785), (568, 260), (915, 330), (360, 560)]


@asynccontextmanager
async def hosting(*arguments):
    """The process, and the link that it prints."""
    command = [sys.executable, "-m", "cardtable", *arguments, "--headless"]
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE)
    try:
        printed = await asyncio.wait_for(process.stdout.readuntil(b"in a browser: "), PATIENCE)
        assert printed.startswith(b"listening on 127.0.0.1:")
        yield process, (await process.stdout.readline()).decode().strip()
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


def children_of(process):
    return [
        Path("/proc", pid)
        for each in Path(f"/proc/{process.pid}/task").glob("*/children")
        for pid in each.read_text().split()
    ]


def has_ended(child):
    try:
        return not (child / "cmdline").read_bytes()  # which is empty until somebody reaps it
    except OSError:
        return True


async def test_a_round_by_taps_through_a_reload_and_a_killed_host(browser, home):
    home.mkdir()
    (home / "settings.toml").write_text('speed = "instant"')
    phone = await Phone.new(browser)
    async with hosting("host", "underten", "--bots=1", "--seed=77", "--port=0", "--web") as (host, link):
        await phone.join(link, "Al[/]")
        await phone.tap(r"deck \d+", above=2)
        drawn = (await phone.sees(r"You drew \S+"))[0]
        await phone.page.reload()
        await phone.sees(r"(?s)Al\[/\].*Pick a card to throw")
        await phone.sees(drawn)
        children = children_of(host)
        host.kill()
        assert children or sys.platform != "linux"
        await until(lambda: all(map(has_ended, children)))
        await phone.page.get_by_text("Trying again").wait_for()
    async with hosting("resume") as (host, same_link):
        assert same_link == link
        await phone.sees(drawn)
        while True:
            await phone.sees("Pick a card to throw")
            await phone.tap_card(8)
            await phone.tap("enter Throw")
            if (await phone.sees("d Draw|Go on"))[0] == "Go on":
                break
            await phone.tap("d Draw")
        await phone.sees("result of round 1")
    assert not await phone.keyboard_is_up()
    assert not phone.faults
    assert {re.sub(r"^\w+://|(?<=\d)/.*", "", url) for url in phone.requests} == {link.split("/")[2]}


async def test_the_form_chat_every_size_and_a_second_tab(browser, lan):
    host = await lan.host("underdog", here=["Mia"])
    autopilot(host.table.connect(host.table.players[0]), host.table.game)
    link, heard = (await open_gateway(host)).link, []
    host.table.connect(None).listen(lambda update: heard.append(getattr(update, "text", None)))
    phone = await Phone.new(browser)
    page = phone.page

    await phone.join(link, "mia")
    await page.get_by_text('already called "mia"').wait_for()
    await page.fill("#name", "<b>Zoë</b>")
    await page.tap("#sit")
    await phone.sees("You are in")
    assert not await phone.keyboard_is_up()

    # A remark that is begun in the lobby and sent after the deal is still a remark.
    await phone.tap("Say something")
    await page.locator("#remark").wait_for()
    await page.keyboard.type("1 hi")
    assert await phone.keyboard_is_up()
    deal(host.table)
    await phone.sees("Pick a card to hide")
    await page.press("#remark", "Enter")
    await until(lambda: "1 hi" in heard)
    assert not await phone.keyboard_is_up()

    for width, height in SIZES:
        await page.set_viewport_size({"width": width, "height": height})
        await page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
        rows, box = await phone.rows(), await page.locator(".xterm-screen").bounding_box()
        assert layout_for(len(rows[-1]), len(rows)), (width, height)
        assert min(box["x"], box["y"], width - box["x"] - box["width"], height - box["y"] - box["height"]) >= 0
    await phone.sees(r"Help\s*$")

    second = Phone(await page.context.new_page())
    await second.page.goto(link)
    await second.sees(r"(?s)<b>Zoë</b>.*Pick a card to hide")
    await page.get_by_role("button", name="Play here").wait_for()
    await second.tap_card(2)
    await second.tap("enter Hide")
    await second.sees("Which is worth more")
    await second.tap(r"Big Dog \d+ card", above=2)
    await second.tap("enter Guess Big")
    await second.sees("Go on")

    latecomer = await Phone.new(browser)
    await latecomer.join(link, "Lu")
    await latecomer.page.get_by_text("You can watch").wait_for()
    assert await latecomer.page.inner_text("#company") == "At the table: Mia, <b>Zoë</b>"
    await latecomer.page.get_by_role("button", name="Watch, and ask for a seat").tap()
    await latecomer.sees("Underdog")
    assert [watcher.asked_as for watcher in host.guests.watchers] == ["Lu"]

    # All this while, the first tab has left the seat alone.
    assert sum(url.startswith("ws:") for url in phone.requests) == 2
    assert not [*phone.faults, *second.faults, *latecomer.faults]


async def test_phase_ten_by_taps_sideways_after_the_phone_was_locked(browser, lan):
    host = await lan.host("phase10", bots=1)
    phone = await Phone.new(browser, 750, 342)
    await phone.join((await open_gateway(host)).link, "Ann")
    await phone.sees("You are in")

    def sevens_and_eights_for_ann(cards):
        good = [card for card in cards if str(card)[1:] in ("7", "8")]
        rest = [card for card in cards if str(card)[1:] not in ("7", "8")]
        return [card for pair in zip(good[:10], rest[:10], strict=True) for card in pair] + good[10:] + rest[10:]

    await phone.lock()
    [session] = host.gateway.sessions.values()
    session.connection.transport.abort()
    await until(lambda: host.table.presence(host.table.players[0]) is Presence.AWAY)
    host.table.start(sevens_and_eights_for_ann)
    await phone.lock(False)
    await phone.tap("t Take")
    await phone.tap("l Lay")
    await phone.tap("enter Lay")
    for left in range(5, 0, -1):
        await phone.sees(f"Ann .* {left} cards?")
        if (await phone.sees("Pick a card|Yes"))[0] != "Yes":
            await phone.tap_card(1)
            await phone.tap("enter Hit")
        await phone.tap("Yes")
    await phone.sees("Go on")
    assert host.table.match.scores[0] == 0 < host.table.match.scores[1]
