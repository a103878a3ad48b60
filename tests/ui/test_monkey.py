"""Random keys, clicks and resizes, from the menu and at each table. Nothing may crash, and no match may stall."""

import random
import socket

import pytest
from textual import events
from textual.geometry import Size

from cardtable.games import GAMES
from cardtable.table import commands as do
from cardtable.ui.app import CardTableApp
from tests.storage.saves.saving import saved
from tests.ui.driving import (
    LONG_NAMES,
    SIZES,
    STANDARD,
    controls,
    play_to_the_end,
    press,
    quick_settings,
    running,
    scene,
    settle,
    table_app,
    table_of,
    take_a_step,
    text,
)

pytestmark = pytest.mark.usefixtures("no_waiting")

KEYS = [*"1234567890-abcdefghilmnprstuvwxy?<>[/=漢", "tab", "backspace", "delete", "home", "pagedown"]
KEYS += ["enter", "escape", "space", "left", "right", "up", "down"] * 4
WINDOWS = [*SIZES.values(), *SIZES.values(), (105, 24), (200, 60), (30, 9)]


@pytest.fixture(autouse=True)
def no_other_host(monkeypatch):
    """Whatever the monkey types as an address, nothing is looked up or dialled."""

    def refuse(*arguments, **more):
        raise socket.gaierror(socket.EAI_NONAME, "no such host")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)


async def act(app, chance):
    roll = chance.random()
    if roll < (0.015 if app.screen.layout_name else 0.5):
        size = app._driver._size = chance.choice(WINDOWS)
        app.post_message(events.Resize(Size(*size), Size(*size)))
    elif roll < 0.25:
        x, y = chance.randrange(app.size.width), chance.randrange(app.size.height)
        for kind in (events.MouseDown, events.MouseUp):
            app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    elif roll < 0.3:  # a burst, before the screen has caught up
        for key in chance.choices(KEYS, k=3):
            app.post_message(events.Key(key, key if len(key) == 1 else None))
    else:
        offered = app.screen.keys()
        live = [key.name for key in offered if key.label and key.name != "q"]
        await press(app, chance.choice(live if live and roll < 0.45 else KEYS))
    await settle(app)
    if roll > 0.8:
        assert text(app)


@pytest.mark.parametrize("entry", range(9))
async def test_every_screen_behind_the_menu(entry, monkeypatch):
    for game in GAMES:
        saved(game, LONG_NAMES[:3], {"phases": "1"} if game == "phase10" else None)
    saved("underten", moves=30)
    chance, app = random.Random(entry), CardTableApp(settings=quick_settings(motion="full"))
    async with running(app):
        menu, left_the_menu = app.screen, False
        monkeypatch.setattr(app, "exit", lambda *arguments: None)
        for _ in range(35):
            if app.screen is menu and menu.layout_name:
                menu._menu.highlighted = entry % menu._menu.option_count
                await press(app, "enter")
            left_the_menu |= app.screen is not menu
            await act(app, chance)
        assert left_the_menu
        assert app.is_running


@pytest.mark.parametrize(("game", "people"), [("underten", 1), ("underdog", 3), ("phase10", 1), ("phase10", 3)])
async def test_a_match_can_always_be_finished_afterwards(game, people, monkeypatch):
    options = {"phase10": {"phases": "2", "runs": "any-colour"}, "underten": {"limit": 10}}.get(game)
    chance = random.Random(f"{game} {people}")
    app = table_app(game, LONG_NAMES[:people], 2, options, level="normal", motion="full")
    async with running(app) as pilot:
        screen = app.screen
        monkeypatch.setattr(screen, "_quit", lambda: None)
        for _ in range(50):
            await act(app, chance)
            if app.screen is not screen and chance.random() < 0.2:
                await press(app, "escape")
            elif app.screen is screen and screen.layout_name and chance.random() < 0.15:
                controls(app).release()
                screen.presenter.resume(0)
                await take_a_step(app)
        await pilot.resize_terminal(*STANDARD)
        for _ in app.screen_stack[2:]:
            await press(app, "q" if scene(app) else "escape")  # a guided round is left with q
        assert app.screen is screen
        await app.workers.wait_for_complete()
        table = table_of(app)
        if table.game.key != game:  # the monkey chose another, which may be a long one
            table.command(do.Finish())
        for player in table.players:
            table.take_back(player)
        controls(app).release()
        screen.presenter.resume(0)
        await play_to_the_end(app)
        assert table.match.winners
