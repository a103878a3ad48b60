"""The page in real hands: doubled and late taps, two fingers, Back, a forced dark mode and an old browser."""

import base64
import re

from cardtable.core.moves import DRAW_DECK
from cardtable.table.commands import Rename, SeatNobody
from cardtable.web import open_gateway
from tests.net.wires import deal, play_until
from tests.web.conftest import async_fixture
from tests.web.positions import table_for

A_CARD = r"^\w+ of \w+(,|$)"
BUTTON_AT = "([x, y]) => document.elementFromPoint(x, y).closest('button')?.textContent ?? null"
# So that two taps are one doubled tap, however slow the host is.
STOP_THE_CLOCK = "() => { const now = performance.now(); performance.now = () => now }"
COUNT_PUSHES = """() => {
    window.pushes = 0;
    const { pushState } = history;
    history.pushState = (...entry) => (pushes++, pushState.apply(history, entry));
}"""
LEFT_EDGE = """(name) => [...document.querySelectorAll(".prompt *")]
    .findLast((each) => each.textContent === name).getBoundingClientRect().left"""
# The lightest and the darkest pixel of a picture.
LIGHTNESS = """async (picture) => {
    const bytes = Uint8Array.from(atob(picture), (each) => each.charCodeAt(0));
    const bitmap = await createImageBitmap(new Blob([bytes]));
    const canvas = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
    canvas.drawImage(bitmap, 0, 0);
    const { data } = canvas.getImageData(0, 0, bitmap.width, bitmap.height);
    const greys = Array.from({ length: data.length / 4 }, (_, at) => data[at * 4] * 0.3 + data[at * 4 + 1] * 0.7);
    return [Math.min(...greys), Math.max(...greys)];
}"""


@async_fixture
async def my_turn(lan, phones):
    """The table, and a phone in seat 1 of UnderTen that is about to draw."""
    host, link = await table_for(lan, "underten", 2)
    phone = await (await phones()).join(link, "Mia")
    deal(host.table)
    play_until(host.table, lambda: host.table.match.to_act == (1,))
    await phone.sees("Your turn")
    return host.table, phone


async def go_back(phone, then):
    await phone.run("() => history.back()")
    await phone.sees(then)


async def test_nothing_comes_under_the_finger_and_a_late_undo_says_why(my_turn):
    table, phone = my_turn
    await phone.tap("^Take", A_CARD)
    throw = await phone.point("^Throw")
    await phone.tap("^Throw")
    undo = await phone.point("^Undo")
    assert await phone.run(BUTTON_AT, throw) is None
    await phone.tap("^deck")
    await phone.sees("It is not your turn")
    table.play(table.players[0], DRAW_DECK)
    await phone.page.wait_for_selector(".button.late")
    assert await phone.run(BUTTON_AT, undo) == "Undo"
    await phone.press(undo)
    await phone.sees("Grandma Rosemary has already drawn")


async def test_a_doubled_undo_takes_back_one_move(my_turn):
    table, phone = my_turn
    await phone.tap("^Take", A_CARD, "^Throw")
    await phone.run(STOP_THE_CLOCK)
    await phone.tap("^Undo", "^Undo")
    await phone.sees("One move is taken back")
    assert table.match.to_act == (1,) and table.match.view(1).has_drawn


async def test_a_doubled_tap_does_not_answer_the_question_that_it_raised(my_turn):
    _, phone = my_turn
    await phone.tap("^Menu")
    point = await phone.point("^Leave the table")
    await phone.run(STOP_THE_CLOCK)
    await phone.run("() => { const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms > 500 ? 1e5 : ms) }")
    await phone.press(point)
    await phone.sees("Leave this table?")
    assert await phone.run(BUTTON_AT, point) == "Leave"
    await phone.press(point)
    await phone.sees("only just appeared")
    await phone.point("^Stay")


async def test_two_fingers_zoom_and_make_no_move(my_turn):
    table, phone = my_turn
    touch = await phone.page.context.new_cdp_session(phone.page)

    async def spread(start, end):
        (x, y), (to_x, to_y) = await phone.point(start), await phone.point(end)
        before = table.match.view(1)
        away = 1 if to_y < y else -1
        for step in range(-1, 9):
            part = max(step, 0) / 8
            fingers = [{"id": 0, "x": x + (to_x - x) * part, "y": y + (to_y - y) * part}]
            if step >= 0:
                fingers.append({"id": 1, "x": x + 10, "y": y + away * (40 + 40 * part)})
            kind = "touchMove" if step > 0 else "touchStart"
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await phone.page.wait_for_function("() => visualViewport.scale > 1.2")
        await phone.point("^Menu")
        assert table.match.view(1) == before
        await touch.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})

    await spread("^deck", A_CARD)
    table.play(table.players[1], DRAW_DECK)
    await phone.sees("to throw")
    await spread(A_CARD, "^discard")


async def test_back_keeps_a_remark_and_never_pushes_history_without_a_tap(my_turn):
    _, phone = my_turn
    await phone.tap("^Chat")
    await phone.page.get_by_role("textbox").fill("Half a th")
    await phone.run(COUNT_PUSHES)
    await go_back(phone, "Your turn")
    await phone.page.wait_for_selector(".side", state="detached")
    for _ in range(3):
        depth = await phone.run("() => history.state")
        await go_back(phone, "You are still at the table")
        await phone.page.wait_for_function("(depth) => history.state === depth - 1", arg=depth)
    assert await phone.run("() => pushes") == 0
    await phone.tap("^Chat")
    assert await phone.page.get_by_role("textbox").input_value() == "Half a th"


async def test_back_leaves_the_phase_builder_a_step_at_a_time(lan, phones):
    host = await lan.host("phase10", 2)
    host.table.command(SeatNobody())
    phone = await (await phones()).join((await open_gateway(host)).link, "Mia")
    await phone.tap("^Game and options", "^Phases")
    await go_back(phone, "Game: Phase 10")
    await phone.tap("^Phases", "^New list", "^Add a phase", "^Add a set")
    for then in ("What does this phase ask for first?", "of at most 20", "Game: Phase 10"):
        await go_back(phone, then)


async def test_right_to_left_names_keep_their_order_in_a_sentence(lan, phones):
    host, link = await table_for(lan, "underdog", 4)
    for old, new in {"Grandma Rosemary": "שרה", "Raj": "דוד"}.items():
        host.table.command(Rename(old, new))
    phone = await (await phones(820, 1180)).join(link, "Mia")
    deal(host.table)
    await phone.tap(A_CARD, "^Hide$")
    await phone.sees("Waiting for")
    sarah, david, lu = [await phone.run(LEFT_EDGE, name) for name in ("שרה", "דוד", "Lu")]
    assert sarah < david < lu


async def test_suits_icons_and_the_glow_show_in_a_forced_dark_mode(my_turn):
    _, phone = my_turn
    browser = await phone.page.context.new_cdp_session(phone.page)
    await browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    await phone.page.emulate_media(color_scheme="light")
    await phone.run("() => { document.documentElement.style.colorScheme = 'normal' }")  # as Samsung Internet has it

    async def lightness(selector, **part):
        box = await phone.page.locator(selector).last.bounding_box()
        box |= {name: box[name] + by if name in ("x", "y") else by for name, by in part.items()}
        return await phone.run(LIGHTNESS, base64.b64encode(await phone.page.screenshot(clip=box)).decode())

    for shape in (".tool .icon", ".held :is([data-suit=spades], [data-suit=clubs]) b .shape"):
        darkest, lightest = await lightness(shape)
        assert darkest < 80 and lightest > 160, shape
    assert (await lightness(".pile.open > :first-child", x=-3, width=2))[1] > 120


async def test_an_old_browser_gets_a_sentence(lan, phones):
    _, link = await table_for(lan, "underten", 2)
    phone = await phones()
    await phone.page.goto(link)
    await phone.sees("Your name")
    assert not await phone.page.get_by_text("too old").is_visible()

    async def without_the_newest(route):
        styles = await route.fetch()
        await route.fulfill(response=styles, body=re.sub(r":has\(", ":unheard-of(", await styles.text()))

    await phone.page.route("**/page.css", without_the_newest)
    await phone.page.reload()
    assert await phone.page.get_by_text("too old").is_visible()
    assert not await phone.page.get_by_text("Your name").first.is_visible()
