"""Plug-ins at every kind of table."""

import pytest
from click.testing import CliRunner

from cardtable.cli.commands import cardtable
from cardtable.core.cards import label
from cardtable.core.scene import Action
from cardtable.storage.saves import SaveFile, all_saves, latest, read_match
from cardtable.table import commands as do
from cardtable.ui.app import CardTableApp
from cardtable.ui.games.keymap import keys_for
from tests.net.wires import autopilot, deal, join
from tests.table import sitting
from tests.table.sitting import dealt_table
from tests.ui.driving import (
    choose,
    click_text,
    controls,
    mark,
    press,
    quick_settings,
    running,
    stage,
    table_app,
    text,
    until,
)

FOUR = ["Mia", "Raj", "Lu", "Tom"]
SIZES = [(48, 40), (80, 24), (120, 36)]


async def play_a_turn(app):
    await until(app, lambda: stage(app) != "table" or controls(app).moves)
    if stage(app) == "table":
        await mark(app, controls(app).moves[0].uses())
        await press(app, "enter")


async def test_hearts_is_set_up_played_saved_resumed_and_replayed_from_the_menu(hearts, no_waiting):
    app = CardTableApp(settings=quick_settings())
    async with running(app) as pilot:
        await choose(app, "Hearts")
        assert text(app).count("bot)") == 3
        await choose(app, "Deal")
        await until(app, lambda: stage(app) == "table")
        await play_a_turn(app)
        await until(app, lambda: "You were passed" in text(app) and controls(app).moves)
        assert "Hint" not in text(app)
        await press(app, "u")
        await until(app, lambda: "Pass three cards" in text(app))
        await play_a_turn(app)
        await press(app, "q")
        await choose(app, "Leave, and keep it for later")
        await click_text(pilot, "Continue")
        await until(app, lambda: stage(app) == "table")
        while stage(app) == "table":
            await play_a_turn(app)
        assert "the queen for 13" in text(app)
        assert "Review" not in text(app)
        await press(app, "enter", "q")
        await choose(app, "Leave, and keep it for later")
        await choose(app, "More", "Saved games")
        await until(app, lambda: "Replay" in text(app))
        assert "Review" not in text(app)
        await press(app, "r", *["right"] * 8)
        assert "played" in text(app)
        assert "Review" not in text(app) and "Play on" not in text(app)


@pytest.mark.parametrize(
    ("pages", "offered"),
    [
        (["Practice"], 0),
        (["Keep score"], 0),
        (["More", "Learn", "The rules"], 1),
        (["More", "Learn", "A guided round"], 0),
        (["More", "A score sheet to print"], 0),
    ],
)
async def test_only_what_hearts_has_is_offered(hearts, pages, offered):
    async with running(app := CardTableApp(settings=quick_settings()), (80, 40)) as pilot:
        await choose(app, *pages)
        await pilot.pause()
        assert text(app).count("Hearts") == offered


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("stalls", [2, 6, 16])
async def test_every_pile_and_each_of_twenty_cards_shows_and_has_a_key(market, size, stalls):
    app = table_app("market", options={"stalls": stalls}, moves=[(0, "bid 1")])
    async with running(app, size):
        await until(app, lambda: stage(app) == "table" and controls(app).moves)
        assert all(label(card) in text(app) for card in controls(app).hand.cards)
        assert all(app.screen.felt.canvas.find(pile.spot) for pile in controls(app).scene().piles)
        await press(app, "k")
        assert controls(app).hand.picked.face == "K"
        await press(app, *"d" * 12, "left")
        assert len(controls(app).hand.cards) == 32
        assert label(controls(app).hand.picked) in text(app)
        await press(app, "n", "y")
        await until(app, lambda: stage(app) == "result")
        assert "-32 = -32" in text(app)


def test_an_action_with_no_key_gets_a_free_one():
    actions = [
        Action("sort", "Sort"),
        *[Action(f"move-{at}", name) for at, name in enumerate(["Snap", "Nap", "Mimic"])],
    ]
    keys = keys_for(actions, {})
    assert [keys[action.id] for action in actions] == ["s", "n", "a", "b"]


def run(command, *lines):
    return CliRunner().invoke(cardtable, command.split(), input="".join(f"{line}\n" for line in lines)).output


def test_plain_mode_describes_the_pass_and_offers_no_coach(hearts):
    said = run("play hearts --plain --seed 1 -o limit=10", "hint", "help", "pass 4c 3d 5s", *["1"] * 13)
    assert "To pass, write the move out with the 3 cards that you choose, as in: pass" in said
    assert "14. " not in said
    assert "Hearts has no coach" in said
    assert "hint:" not in said and "review:" not in said
    assert "Trick: Bolt, 2 of clubs" in said
    assert "the match" in said.splitlines()[-1]
    assert "Hearts has no coach" in run(f"review {next(all_saves()).path.name}")


def test_a_legal_move_comes_before_a_command_with_the_same_word(market):
    run("play market --plain --seed 1 -o cards=26", "bid 2", "3")
    card = read_match(latest().path).record.entries[1].move
    assert card.startswith("drop ")
    assert "You: drop" in run("play market --plain --seed 1 -o cards=26", "bid 2", card)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("play hearts --level expert", "Hearts has no expert bot"),
        ("host hearts --level expert --bots 1 --headless", "Hearts has no expert bot"),
        ("sim hearts --levels easy,easy", "such as normal,normal,normal,normal"),
        ("sim market --levels easy,easy --matches 2 --jobs 1", "easy"),
        ("practice hearts", "Hearts has no coach"),
        ("score hearts", "Hearts has no score pad"),
        ("sheet hearts", "Hearts has no score pad"),
        ("rules hearts", "`limit=100` (default)"),
    ],
)
def test_the_commands_know_what_a_game_lacks(hearts, market, command, said):
    assert said in run(command)


def test_in_company_a_pass_stands_once_its_cards_have_been_seen(hearts):
    table = dealt_table("hearts", FOUR)
    for seat in range(4):
        table.play(table.players[seat], table.match.legal_moves(seat)[0])
        why_not = table.record.round.why_not_undo(table.players, seat)
        assert why_not == ("Tom has been given new cards since, and seen them." if seat == 3 else "")


async def test_a_bot_takes_a_leavers_seat_for_good_at_a_level_that_the_game_has(market):
    table = dealt_table("market", ["Mia", "Raj"], recorder=SaveFile(), pace=600)
    table.play(table.players[0], "bid 3")
    hand = table.match.view(1).hand
    table.command(do.Drop("Raj"))
    table.close()
    for record in (table.record, read_match(latest().path).record):
        assert [(each.name, each.level) for each in record.players] == [("Mia", ""), ("Robo", "easy")]
        assert record.match.view(1).hand == hand


async def test_a_guest_plays_and_another_leaves(hearts, lan):
    host = await lan.host("hearts", 4, bots=2, options={"limit": 10})
    ann, bo = await join(lan, "Ann"), await join(lan, "Bo")
    deal(host.table)
    await sitting.until(lambda: bo.state)
    bo.command(do.Drop("Bo"))
    await sitting.until(lambda: not bo.seats and bo.state.seat is None)
    autopilot(ann.seats[0], hearts)
    await sitting.until(lambda: ann.state and ann.state.winners)
    assert ann.state.winners == host.table.match.winners
