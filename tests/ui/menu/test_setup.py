import re

import pytest
from textual import events

from cardtable.storage.last_setup import Memory
from cardtable.storage.people import family
from cardtable.storage.saves import latest
from cardtable.table.players import Player
from cardtable.ui.app import CardTableApp
from tests.ui.driving import LONG_NAMES, SIZES, choose, controls, press, quick_settings, running, text
from tests.ui.lan.visiting import pick, shows

SIX = [Player(name) for name in LONG_NAMES]


def launched():
    return CardTableApp(settings=quick_settings())


def seats(app):
    return [(seat.name, seat.level) for seat in app.screen.party.info.seats]


@pytest.mark.parametrize(("game", "to_setup"), [("underten", "enter"), ("phase10", "down down enter down enter")])
async def test_three_people_play_within_twelve_keys_and_next_week_within_three(game, to_setup):
    names = ["Mia", "Raj", "Lu"]
    steps = [*to_setup.split(), "enter", "Mia", "enter", "Raj", "enter", "Lu", "enter", "enter", "enter", "enter"]
    assert len(steps) - len(names) <= 12
    async with running(app := launched()):
        for step in steps:
            await press(app, *(step if step in names else [step]))
        assert (app.screen.party.info.game, seats(app)) == (game, [(name, "") for name in names])
        await press(app, "space", "d")
    async with running(app := launched()):
        assert "▸ Continue" in text(app)  # last week's match was not finished, which costs a key
        await press(app, "down", "enter", "enter")
        assert (app.screen.party.info.game, seats(app)) == (game, [(name, "") for name in names])


async def test_a_first_game_needs_no_name_and_offers_its_lesson_once():
    async with running(app := launched()):
        await press(app, "enter", "up", "enter")
        assert "Show me how first" in text(app)
        await press(app, "enter")
        assert controls(app).moves
        await press(app, "q")
        await choose(app, "Leave, and discard it")
        assert (latest(), family()) == (None, [])
        await press(app, "enter", "up", "enter")
        assert controls(app).moves


async def test_bots_and_their_order_are_used_and_remembered():
    Memory(tried={"phase10"}).keep()
    async with running(app := launched()):
        await pick(app, "Phase 10", "Any colours", "Who is playing")
        await press(app, *"  Zoë ", "enter", "enter")
        await pick(app, "Who is playing", "Order", "Bolt", "Level", "Expert", "Robo", "Robo starts", "Done", "Done")
        await pick(app, "Deal")
        assert app.screen.party.info.options["runs"] == "any-colour"
        assert seats(app) == [("Robo", "normal"), ("Bolt", "expert"), ("Zoë", "")]
    async with running(app := launched()):
        await choose(app, "Phase 10")
        await shows(app, "Robo (normal bot), Bolt (expert bot) and Zoë")
        await shows(app, "Runs: any colours")


@pytest.mark.parametrize(("name", "cause"), [("x" * 17, "too long"), ("MIA", "Mia is playing already")])
async def test_a_bad_name_is_explained_and_kept(name, cause):
    async with running(app := launched()):
        await press(app, "enter", "enter", *"Mia", "enter", *name, "enter")
        assert cause in text(app)
        assert app.focused.value == name
        await press(app, "escape")
        await shows(app, "Mia, Robo")


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
async def test_six_awkward_names_fit_and_show_literally(size):
    Memory(SIX, {"phase10": {"runs": "one-colour"}}, tried={"phase10"}).keep()
    async with running(app := launched(), size):
        await choose(app, "Phase 10")
        for words in ("Runs", "Al[/]", "[@click=quit]x", "Deal"):
            await shows(app, words)
        await press(app, "enter", "m")
        await pick(app, "Players", "Al[/]: ")
        assert "Al[/]'s seat" in text(app)


@pytest.mark.parametrize(
    "stored",
    [b"\xff\x00", b'{"players":[{"name":"Mia","level":"x"},{"name":""}],"options":{"underten":{"a":1}},"where":"x"}'],
)
async def test_a_spoilt_memory_does_not_stop_a_game(stored, home):
    home.mkdir()
    (home / "last-setup.json").write_bytes(stored)
    async with running(app := launched()):
        await choose(app, "UnderTen", "Deal", "Deal me in")
        assert controls(app).moves


async def test_phases_are_built_kept_under_a_name_and_dealt():
    Memory(options={"phase10": {"runs": "any-colour", "phases": "1"}}, tried={"phase10"}).keep()
    async with running(app := launched()):
        await pick(app, "Phase 10", "House rules", "Phases", "New list")
        await choose(app, "Add a phase", "Add cards of one colour", "5 of one colour")
        await press(app, "escape")
        await choose(app, "Change, move or remove a phase")
        await press(app, "escape")
        await shows(app, "2 phases, of at most 20")
        await press(app, "escape")
        await pick(app, "Family rules", "Keep the rules now chosen")
        await press(app, *"Al[/]", "enter")
        await pick(app, "2 phases of our own", "all ten")
        assert "Al[/]" not in text(app)
        await pick(app, "Family rules", "Play by Al[/]", "Done")
        await shows(app, "Al[/]")
        await choose(app, "Deal")
        assert app.screen.party.info.options["phases"] == "1,colour5"


async def test_a_list_is_pasted_with_its_line_breaks_put_right_and_shown_back():
    Memory(options={"phase10": {"runs": "any-colour"}}, tried={"phase10"}).keep()
    async with running(app := launched()) as pilot:
        await choose(app, "Phase 10")
        before = re.search(r"About \d+ hands", text(app))[0]
        await pick(app, "House rules", "Phases", "New list", "Paste or type a list")
        app.post_message(events.Paste("1. Set of 3, run of 5\r2. \x1b4 pairs + a wild"))
        await pilot.pause()
        await press(app, "enter")
        assert "cannot ask for a Wild" in " ".join(text(app).split())
        await press(app, *["backspace"] * len(" + a wild\n"), "enter", *"8 odd/even", "enter", "enter")
        assert all(each in text(app) for each in ("1: set of 3 + run of 5", "2: 4 sets of 2", "3: 8 even or odd"))
        await choose(app, "Done", "Done")
        assert re.search(r"About \d+ hands", text(app))[0] != before
        await choose(app, "Deal")
        assert app.screen.party.info.options["phases"] == "set3+run5,set2+set2+set2+set2,even-odd8"


async def test_head_starts_hints_and_undo():
    Memory(SIX, {"phase10": {"runs": "any-colour"}}, tried={"phase10"}).keep()
    async with running(app := launched()):
        await pick(app, "Phase 10", "House rules", "Undo", "Done", "Who is playing", "Order")
        await pick(app, "1. Wilhelmina", "No hints", "1. Wilhelmina", "Head start", "Another phase")
        await press(app, "3", "enter")
        await pick(app, "Keep that", "2. ", "Head start", "Other points")
        await press(app, *"20", "enter")
        await pick(app, "Keep that", "Done", "Done", "Deal")
        info, view = app.screen.party.info, app.screen.party.state.view
        assert (view.phases[:2], view.scores[:2]) == ((3, 1), (0, 20))
        assert (info.undo, info.hints, [seat.hints for seat in info.seats[:2]]) == (False, True, [False, True])
