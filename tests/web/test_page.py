"""What only a browser can show: dragging, Back, the keyboard, speech, and a line that comes and goes."""

import pytest

from cardtable.games.phase10.moves import Lay
from cardtable.table.commands import Rename
from tests.games import stacking
from tests.net.wires import deal, play_until
from tests.web.phone import held
from tests.web.positions import crowd, say, table_for

SPOKEN = "() => document.querySelector('#voice').textContent"
FOCUSED = "() => document.activeElement.ariaLabel ?? document.activeElement.className"
TRAYS = """() => [...document.querySelectorAll(".tray")].map((tray) => [...tray.querySelectorAll(".slot")]
    .map((slot) => slot.ariaLabel.match(/, (?:\\w+ (\\d+)|(W))/)?.slice(1).join("") ?? "_").join(" "))"""
COUNT_ALERTS = """
window.alerts = { buzzes: 0, tones: 0, flights: 0 };
navigator.vibrate = () => alerts.buzzes++;
OscillatorNode.prototype.start = () => alerts.tones++;
OscillatorNode.prototype.stop = () => {};
const { resume } = AudioContext.prototype;
AudioContext.prototype.resume = function () {
    return resume.call((window.sound = this));
};
const { animate } = Element.prototype;
Element.prototype.animate = function (...how) {
    alerts.flights += this.parentElement?.id === "air";
    return animate.apply(this, how);
};"""


@pytest.fixture
def my_turn(lan, phones):
    """The host, and a phone in seat 1 of UnderTen that is about to draw."""

    async def sit(*size, **settings):
        host, link = await table_for(lan, "underten", 2)
        phone = await phones(*size, **settings)
        await phone.page.add_init_script(COUNT_ALERTS)
        await phone.join(link, "Mia")
        deal(host.table)
        await others_play(host.table, phone)
        return host, phone

    return sit


async def others_play(table, phone):
    play_until(table, lambda: table.match.to_act == (1,))
    await phone.sees("Your turn")


def cards(host, phone_order):
    return [host.table.game.pack.card(text) for text in phone_order]


async def test_cards_are_dragged_into_order_from_the_deck_and_to_the_pile(my_turn):
    host, phone = await my_turn()
    first, second, third, *rest = cards(host, await phone.hand())
    await phone.drag(held(first), held(third))
    assert cards(host, await phone.hand()) == [second, third, first, *rest]
    await phone.drag(held(first), "^discard")
    assert not host.table.match.view(1).has_drawn  # bringing a card to the pile does not take from it
    await phone.drag("^deck", held(third))
    assert len(await phone.hand()) == 8
    await phone.drag(held(third), "^discard")
    assert host.table.match.view(1).pile[-1] is third


async def test_a_lay_is_changed_card_by_card_and_a_doubled_tap_does_not_accept_it(lan, phones):
    host, link = await table_for(lan, "phase10", 2, {"phases": "1"})
    phone, table = await (await phones()).join(link, "Mia"), host.table
    deal(table)
    crowd(table, lambda: any(isinstance(move, Lay) for move in table.match.legal_moves(1)))
    point = await phone.point("^Lay$")
    await phone.tap("^Lay$")
    await phone.page.wait_for_selector(".tray")
    await phone.press(point)
    out = await phone.run("() => document.querySelector('.held[aria-label$=\", a\"]').ariaLabel.slice(0, -3)")
    await phone.tap(", a$")
    assert not table.match.view(1).groups[1]
    assert await phone.page.get_by_role("button", name="a gap").count() == 1
    await phone.drag(f"^{out}$", "^In a")
    await phone.tap("^Lay$")
    assert table.match.view(1).groups[1], await phone.run(SPOKEN)


async def test_a_wild_is_placed_by_a_tap_or_a_drag_and_cards_drag_out_of_a_lay(lan, phones):
    host, link = await table_for(lan, "phase10", 2, {"phases": "2"})
    phone, table = await (await phones()).join(link, "Mia"), host.table
    hands = ("B1 B2 B4 B6 B8 B10 B12 Y1 Y2 Y4", "R3 B3 G3 R5 R6 R7 R11 W Y9 S")
    table.start(stacking.Stack("phase10", stacking.deal(*hands, then="Y11 Y12 G12")))
    for move in ("draw deck", "discard Y12"):
        table.play(table.players[0], table.game.read_move(move))
    await phone.sees("Your turn")
    await phone.tap("^deck", "^Lay$")

    async def groups():
        return await phone.run(TRAYS)

    await phone.tap("^In b.*Wild")
    assert await groups() == ["3 3 3", "_ 5 6 7 _"]
    await phone.tap("^In b.*a gap")
    assert await groups() == ["3 3 3", "W 5 6 7"]
    await phone.drag("^In b.*Wild", "^In b.*red 7")
    assert await groups() == ["3 3 3", "5 6 7 W"]
    await phone.drag("^In a.*blue 3", "^yellow 9")
    await phone.drag("^In b.*Wild", "^In a.*a gap")
    assert await groups() == ["3 3 W", "5 6 7 _"]


async def test_back_closes_a_side_page_and_does_not_leave(my_turn):
    _, phone = await my_turn()
    await phone.tap("^Menu", "^How to play")
    for then in ("Your hand is", "You are still at the table"):
        await phone.run("() => history.back()")
        await phone.sees(then)
    await phone.tap("^Scores", "^Back$", "^Chat")
    await phone.run("() => history.back()")
    await phone.tap("^Menu", "^Leave the table", "^Leave$", "^Come back", "^deck")


async def test_a_turn_by_keyboard_is_spoken_and_keeps_its_focus(my_turn):
    host, phone = await my_turn(1280, 720, is_mobile=False, has_touch=False)
    spoken = await phone.run(SPOKEN)
    assert "Your turn." in spoken and "Grandma Rosemary" in spoken and "threw" in spoken

    async def press(*keys):
        for key in keys:
            await phone.page.keyboard.press(key)
            await phone.point("^Menu|^Close")

    await press("ArrowRight", "ArrowUp", "ArrowUp", "Enter")
    assert (await phone.run(FOCUSED)).startswith("pile")
    assert f"You drew {host.table.match.view(1).drawn.name}." in await phone.run(SPOKEN)
    first, second, *_ = cards(host, await phone.hand())
    await press(str(first.rank), "Shift+ArrowRight")
    assert cards(host, await phone.hand())[:2] == [second, first] and first.name in await phone.run(FOCUSED)
    await press("ArrowDown")
    await phone.point("^Throw")
    await press("Enter")
    assert host.table.match.view(1).pile[-1] is first
    assert await phone.run(FOCUSED) == "prompt"
    await phone.page.get_by_role("button", name="Menu").press("Enter")
    await phone.sees("Settings")
    await press("Escape")
    assert await phone.run(FOCUSED) == "Menu"
    play_until(host.table, lambda: host.table.paused)
    await phone.point("^Go on")
    assert "Mia scores" in await phone.run(SPOKEN) and await phone.run(FOCUSED) == "Menu"


async def test_the_chime_the_buzz_the_motion_and_the_deck_are_this_phones_to_choose(my_turn):
    host, phone = await my_turn(reduced_motion="no-preference")

    async def alerts_in_a_turn():
        await phone.tap("^deck", r"^\w+ of \w+$")
        await phone.run("() => new Promise((done) => setTimeout(done, 150))")  # a tap wakes the sound a little later
        await phone.page.wait_for_function("() => !window.sound || sound.state === 'running'")
        await phone.run("() => Object.assign(alerts, { buzzes: 0, tones: 0, flights: 0 })")
        await phone.tap("^discard")
        await phone.agree()
        await others_play(host.table, phone)
        return await phone.run("() => alerts")

    assert all((await alerts_in_a_turn()).values())
    ink = "() => getComputedStyle(document.querySelector('.card[data-suit=hearts]')).color"
    usual = await phone.run(ink)
    await phone.tap("^Menu", "^Settings", "^Off", "^Off", "^Reduced", "^Colour-blind", "^Back$")
    await phone.page.reload()
    await phone.sees("Your turn")
    assert await phone.run(ink) != usual
    assert not any((await alerts_in_a_turn()).values())


async def test_a_lost_line_is_said_keeps_a_remark_and_mends_itself(my_turn):
    host, phone = await my_turn()
    markup = "<img src=x onerror=alert(1)><b>hi"
    host.table.command(Rename("Grandma Rosemary", "<i>Al</i>"))
    say(host.table, "<i>Al</i>", markup)
    await phone.tap("^Chat, 1 unread")
    await phone.sees(markup)
    assert await phone.page.locator("#app :is(img, .bubble i, .bubble b)").count() == 0
    await phone.page.context.set_offline(True)
    await phone.sees("is lost")
    await phone.page.get_by_role("textbox").fill("Anyone there?")
    await phone.tap("^Send")
    await phone.sees("That was not sent")
    await phone.page.context.set_offline(False)
    await phone.page.wait_for_selector(".banner.trouble", state="detached")
    await phone.tap("^Send")
    assert host.table.chats[-1].text == "Anyone there?"
    await phone.page.reload()
    await phone.tap("^Chat$")
    await phone.sees("Anyone there?")
