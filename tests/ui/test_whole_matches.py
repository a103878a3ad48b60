import pytest

from cardtable.core.controls.steps import Choose, Confirm
from cardtable.core.moves import Draw
from cardtable.games.phase10.cards import SKIP
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.underdog.moves import Guess, Hide
from cardtable.games.underten.moves import Declare, Throw
from tests.ui.driving import (
    NARROW,
    click_spot,
    click_text,
    controls,
    play_to_the_end,
    press,
    running,
    settle,
    stage,
    table_app,
    table_of,
    text,
    until,
    wanted_move,
)

pytestmark = pytest.mark.usefixtures("no_waiting")

SHORT = {"underten": {"limit": 20}, "underdog": {}, "phase10": {"phases": "1", "runs": "any-colour"}}


@pytest.mark.parametrize("game", SHORT)
async def test_keys_alone_play_a_match_and_start_a_rematch(game):
    app = table_app(game, ["Mia", "Raj"], 1, SHORT[game])
    async with running(app):
        table = table_of(app)
        await play_to_the_end(app)
        assert table.match.winners
        assert "the match!" in text(app)
        await press(app, "n")
        assert table.record.header.match == 2
        assert table.players[-1].name == "Mia"
        assert stage(app) in ("table", "curtain")


async def click_in(pilot, move):
    board = controls(pilot.app)

    async def pick(*cards):
        for place in board.hand.places_of(cards):
            await click_spot(pilot, ("card", place))

    match move:
        case Draw(source):
            await click_spot(pilot, source)
        case Declare():
            await click_text(pilot, "x Declare")
        case Throw(cards):
            await pick(*cards)
            await click_spot(pilot, "discard")
        case Hide(card):
            await pick(card)
            await click_text(pilot, "enter Hide")
        case Guess(dog):
            await click_spot(pilot, dog)
            await click_text(pilot, "enter Guess")
        case Lay():
            await click_text(pilot, "l Change it")
            await click_text(pilot, "enter Lay")
        case Discard(card):
            await pick(card)
            await click_spot(pilot, "discard")
        case Hit(card, owner, group):
            await pick(card)
            await click_spot(pilot, ("group", owner, group))
        case Skip(target):
            await pick(SKIP)
            await click_spot(pilot, ("seat", target))
    if isinstance(board.step, Choose | Confirm):
        await click_text(pilot, " Yes")


@pytest.mark.parametrize("game", SHORT)
async def test_the_mouse_alone_plays_a_match_on_a_phone_sized_screen(game):
    app = table_app(game, ["Mia", "Raj"], 0, SHORT[game] | ({"mode": "round"} if game == "underten" else {}), seed=3)
    async with running(app, NARROW) as pilot:
        table = table_of(app)
        while (now := stage(app)) != "winner":
            made = len(table.record.entries)
            if now == "result":
                await click_text(pilot, "Go on")
            elif now == "curtain":
                await click_spot(pilot, "banner")
            else:
                await click_in(pilot, wanted_move(app))
                await until(app, lambda made=made: len(table.record.entries) > made, 5)
            await settle(app)
        assert table.match.winners
