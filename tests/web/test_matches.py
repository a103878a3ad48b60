"""Whole matches by taps."""

import asyncio

import pytest

from cardtable.games import GAMES
from cardtable.net.joining import Visit, join_table
from cardtable.web import open_gateway
from cardtable_hearts import Hearts
from tests.net.wires import CODE, autopilot, deal
from tests.practice.high_card import HighCard
from tests.table.sitting import until
from tests.web.evening import play_out
from tests.web.phone import held

SHORT = {"underten": {"mode": "wins", "wins": 1}, "underdog": {}, "phase10": {"phases": "1"}}
SEEDS = {"underten": 80, "underdog": 5, "phase10": 16}  # short matches, in which the phones make every kind of move
KINDS_OF_MOVE = {"underten": 3, "underdog": 2, "phase10": 5}


@pytest.mark.parametrize("game", SHORT)
async def test_two_phones_a_terminal_and_a_bot_play_through_a_reload_and_a_killed_host(lan, phones, no_waiting, game):
    host = await lan.host(game, 4, bots=1, options=SHORT[game], seed=SEEDS[game])
    link = (await open_gateway(host)).link
    players = {name: await (await phones()).join(link, name) for name in ("Ann", "Bo")}
    party, _ = await join_table(Visit(lan.address, ["Cy"], code=CODE))
    lan.parties.append(party)
    autopilot(party.seats[0], host.table.game)
    deal(host.table)

    async def reload(phone):
        await phone.page.reload()

    async def kill(phone):
        for connection in lan.hosts[-1].gateway.connections.open.copy():
            connection.cut()
        await asyncio.sleep(0)
        gateway = (await lan.kill_and_resume()).gateway
        await until(lambda: len(gateway.names) == 2)
        for each in players.values():
            await each.page.wait_for_selector(".cut-off", state="detached")

    mishaps = [reload, kill]

    async def in_mid_turn(phone, view):
        if mishaps and view.hand and (game == "underdog" or view.drawn):
            await phone.tap("^Sort")
            hand = await phone.hand()
            await mishaps.pop(0)(phone)
            await phone.point("^Sort")
            assert await phone.hand() == hand

    await play_out(lambda: lan.hosts[-1].table, players, in_mid_turn)
    assert not mishaps
    record = lan.hosts[-1].table.record
    assert not any(entry.bot for entry in record.entries if record.players[entry.seat].name in players)
    tapped = {type(entry.move) for entry in record.played if record.players[entry.seat].name in players}
    assert len(tapped) == KINDS_OF_MOVE[game], tapped


async def test_a_game_that_the_page_has_never_heard_of(lan, phones, no_waiting, monkeypatch):
    monkeypatch.setitem(GAMES, "highcard", HighCard())
    host = await lan.host("highcard", 2, bots=1, options={"rounds": 2})
    phone = await (await phones(reduced_motion="no-preference")).join((await open_gateway(host)).link, "Ann")
    deal(host.table)
    await play_out(lambda: host.table, {"Ann": phone})
    assert len(host.table.match.view(None).sheet) == 2
    await phone.page.locator("main").get_by_text("can start another").wait_for()
    host.close()
    await phone.page.get_by_text("the table is closed").wait_for()
    assert not await phone.page.locator("main").get_by_text("can start another").count()


async def test_a_plug_ins_cards_are_passed_and_played(lan, phones, monkeypatch):
    monkeypatch.setitem(GAMES, "hearts", Hearts())
    host = await lan.host("hearts", 4, bots=3, options={"limit": 100})
    phone = await (await phones()).join((await open_gateway(host)).link, "Ann")
    deal(host.table)
    for verb in ("Pass", "Play", "Play"):
        moves = await until(lambda: host.table.match.legal_moves(0))
        await phone.page.wait_for_selector(".felt.wanted")
        count = len(host.table.record.entries)
        await phone.tap(*map(held, moves[0].uses()), f"^{verb}$")
        await until(lambda count=count: len(host.table.record.entries) > count)
    await phone.page.locator(".trick").get_by_text("You").wait_for()
