"""A place in the list of games is all that a new game needs in order to work everywhere."""

import asyncio

import pytest
from click.testing import CliRunner

from cardtable.cli.commands import cardtable
from cardtable.games import GAMES
from cardtable.net.joining import Visit, join_table
from cardtable.storage.saves import latest
from cardtable.ui.app import CardTableApp
from tests.docs.high_card import HighCard
from tests.games import test_conformance as conformance
from tests.net.wires import CODE, Lan, deal
from tests.ui.driving import choose, click_text, controls, press, quick_settings, running, stage, text, until


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAMES, "highcard", HighCard())


@pytest.mark.parametrize("players", HighCard.seats)
def test_it_passes_the_conformance_suite(players):
    conformance.test_a_whole_match(GAMES["highcard"], players, {}, "high card")


async def test_it_is_set_up_played_saved_resumed_and_reviewed_from_the_menu(no_waiting):
    app = CardTableApp(settings=quick_settings())

    async def play_a_round():
        await until(app, lambda: stage(app) == "table" and controls(app).moves)
        await press(app, "1", "enter")
        await until(app, lambda: stage(app) == "result")
        await press(app, "enter")

    async with running(app) as pilot:
        await click_text(pilot, "High Card")
        await click_text(pilot, "▸ Deal")
        await play_a_round()
        await press(app, "q")
        await choose(app, "Leave, and keep it for later")
        assert latest().line.startswith("High Card")
        await click_text(pilot, "Continue")
        await play_a_round()
        assert "the match" in text(app)
        await press(app, "v")
        await until(app, lambda: "Try again" in text(app))
        await pilot.pause()
        assert "You chose to show" in text(app)


def test_it_has_flags_plain_mode_and_tournaments():
    played = CliRunner().invoke(cardtable, ["play", "high-card", "-o", "rounds=1", "--plain"], input="1\n" * 3)
    assert "the match" in played.output
    assert CliRunner().invoke(cardtable, "sim highcard --levels easy,expert --matches 4 --jobs 1").exit_code == 0


async def test_it_is_played_on_a_lan():
    lan = Lan()
    host = await lan.host("highcard", 2, bots=1, options={"rounds": 1})
    try:
        party, _ = await join_table(Visit(lan.address, ["Ann"], code=CODE))
        lan.parties.append(party)
        deal(host.table)
        async with asyncio.timeout(30):
            while not (party.state and party.state.winners):
                if party.state and party.state.moves:
                    party.move(party.seats[0], party.state.moves[0])
                await asyncio.sleep(0.02)
        assert party.state.winners == host.table.match.winners
    finally:
        await lan.close()
