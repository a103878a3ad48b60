"""Helpers for using the real app as a player does: by reading the screen, pressing keys and clicking."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count

from textual import events

from cardtable import make_bot
from cardtable.core.controls.steps import Choose, Confirm
from cardtable.core.moves import Draw
from cardtable.games import find_game
from cardtable.games.phase10.cards import SKIP
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.underdog.moves import Guess, Hide
from cardtable.games.underten.moves import Declare, Throw
from cardtable.play.party import Party
from cardtable.storage.settings import Settings
from cardtable.table import commands as do
from cardtable.table.players import line_up
from cardtable.table.table import Table
from cardtable.ui.app import CardTableApp
from cardtable.ui.kit.menu import Menu
from cardtable.ui.table.playing import PlayingScreen
from cardtable.ui.table.screen import open_table

NARROW, STANDARD, LARGE = (48, 40), (80, 24), (120, 36)
SIZES = {"narrow": NARROW, "standard": STANDARD, "large": LARGE}
LONG_NAMES = [
    "Wilhelmina Smith",
    "漢字漢字漢字漢字漢字漢字漢字漢字",
    "Al[/]",
    "[@click=quit]x",
    "Zoë-Anneliese Ko",
    "Bartholomew Jr.",
]
_CLICK_TIMES = count(step=10)


def quick_settings(**values):
    """Nothing moves and no bot waits."""
    settings = Settings()
    settings.values |= {"speed": "instant", "motion": "reduced", **values}
    return settings


def table_app(game, people=("Mia",), bots=1, options=None, *, seed=1, shuffle=None, moves=(), level="easy", **settings):
    """An app that opens at a table, after `moves`, which are (seat, notation)."""

    def opening(app):
        table = Table(find_game(game), line_up(people, bots, level), options, seed=seed, pace=app.pace)
        table.start(shuffle)
        for seat, move in moves:
            table.command(do.DealNow())
            table.play_for(table.players[seat], move)
        open_table(app, Party.at(table))

    return CardTableApp(opening, settings=quick_settings(**settings))


@asynccontextmanager
async def running(app, size=STANDARD):
    async with app.run_test(size=size, notifications=True) as pilot:
        await pilot.pause()
        yield pilot


def text(app):
    """All that is on the screen."""
    return "\n".join(strip.text for strip in app.screen._compositor.render_strips())


async def settle(app):
    """Let the screen handle all that has been sent to it. Far quicker than waiting for the CPU to go idle."""
    for _ in range(2):
        for pump in (app, app.screen):
            done = asyncio.Event()
            if pump.post_message(events.Callback(done.set)):
                await asyncio.wait([waiting := asyncio.create_task(done.wait())], timeout=2)
                waiting.cancel()


async def press(app, *keys):
    for key in keys:
        app.post_message(events.Key(key, key if len(key) == 1 else " " if key == "space" else None))
        await settle(app)


async def until(app, condition, seconds=30):
    async with asyncio.timeout(seconds):
        while not condition():
            await asyncio.sleep(0.002)
    await settle(app)


async def click_spot(pilot, spot):
    felt = pilot.app.screen.felt
    area = felt.canvas.find(spot)
    assert area, f"{spot} is not on the table"
    await click_at(pilot, felt.region.x + area.x + area.width // 2, felt.region.y + area.y + area.height // 2)


async def click_at(pilot, x, y):
    """As a terminal sends it, and long after the click before. `pilot.click` would wait four times for an idle CPU."""
    when = next(_CLICK_TIMES)
    for kind in (events.MouseDown, events.MouseUp):
        event = kind(None, x, y, 0, 0, 1, False, False, False, x, y)
        event.time = when
        pilot.app.post_message(event)
        await settle(pilot.app)
    await pilot.pause()


async def double_click(pilot, x, y):
    """As a terminal sends it, however slow this machine is."""
    when = next(_CLICK_TIMES)
    for kind in (events.MouseDown, events.MouseUp) * 2:
        event = kind(None, x, y, 0, 0, 1, False, False, False, x, y)
        event.time = when
        pilot.app.post_message(event)
        await pilot.pause(0.05)


async def click_text(pilot, words):
    """Click the lowest place on the screen that says `words`."""
    await pilot.pause()
    rows = text(pilot.app).split("\n")
    places = [(row.index(words), y) for y, row in enumerate(rows) if words in row]
    assert places, f"{words!r} is not on the screen:\n{text(pilot.app)}"
    await click_at(pilot, *places[-1])


async def choose(app, *labels):
    """Choose from one menu after another, by keys."""
    for label in labels:
        await until(app, lambda: isinstance(app.focused, Menu))
        await choose_at(app, [item.label for item in app.focused.items].index(label))
        await settle(app)


async def choose_at(app, at):
    """Choose an item of the focused menu. The arrows come in one burst, so the rows on the way are not drawn."""
    menu = app.focused
    for key in ("home", *["down"] * at):
        app.post_message(events.Key(key, None))
    await settle(app)
    await until(app, lambda: menu.highlighted == at)
    await press(app, "enter")


def controls(app):
    scene(app)
    return app.screen.presenter.controls


def scene(app):
    """None away from the table."""
    return app.screen.presenter.scene if isinstance(app.screen, PlayingScreen) else None


def table_of(app):
    return app.screen.party.table


def stage(app):
    return scene(app) and scene(app).stage


async def go_to(app, place):
    """Put the cursor on a place in the hand, with the arrows."""
    await press(app, "down")
    hand = controls(app).hand
    steps = place - hand.cursor
    await press(app, *["right" if steps > 0 else "left"] * abs(steps))


async def mark(app, cards):
    for place in controls(app).hand.places_of(cards):
        await go_to(app, place)
        await press(app, "space")


async def key_in(app, move):
    """Make a move by keys alone."""
    board = controls(app)

    match move:
        case Draw(source):
            await press(app, "d" if source == "deck" else "t")
        case Declare():
            await press(app, "x", "y")
        case Throw(cards):
            await mark(app, cards)
            await press(app, "enter")
        case Hide(card):
            await go_to(app, board.hand.cards.index(card))
            await press(app, "enter")
        case Guess(dog):
            await press(app, dog[0], "enter")
        case Lay():
            await press(app, "l", "enter")
        case Discard() | Hit() | Skip():
            await go_to(app, board.hand.cards.index(SKIP if isinstance(move, Skip) else move.card))
            fits = board.scene().hand.slots[board.hand.cursor].fits
            await press(app, "x" if fits and isinstance(move, Discard) else "enter")
            if isinstance(board.step, Choose):
                await press(app, *["right"] * [way.move for way in board.step.ways].index(move), "enter")
            if isinstance(board.step, Confirm):
                await press(app, "y")


def wanted_move(app):
    """What a careful player would do, from what the screen holds."""
    presenter = app.screen.presenter
    return make_bot(presenter.party.game.key, "normal", seed=1).choose(presenter.turns.due.view, controls(app).moves)


async def take_a_step(app):
    """Do the one thing that the screen asks for, if it asks for anything. The `no_waiting` fixture must be on."""
    await settle(app)
    offered = {action.id for action in scene(app).actions} if scene(app) else set()
    if {"go-on", "close-result", "uncover"} & offered:
        await press(app, "space")
    elif offered and controls(app).moves:
        seat = app.screen.presenter.turns.next_up
        before = seat.state.prompt
        await key_in(app, wanted_move(app))
        await until(app, lambda: seat.state.prompt > before)
    else:
        await asyncio.sleep(0.002)


async def play_to_the_end(*apps, seconds=120):
    async with asyncio.timeout(seconds):
        while not all(stage(app) == "winner" for app in apps):
            for app in apps:
                await take_a_step(app)
