"""What somebody who records a phone's traffic learns, and what a lost or repeated request does."""

import base64

import pytest

from cardtable.games import GAMES
from cardtable.web import open_gateway
from cardtable.web.seal import BLOCK, CARDS_BLOCK
from tests.net.wires import SHORT, deal, play_until
from tests.web.conftest import async_fixture
from tests.web.proxies import free_port, whole_answers

TAG = 16
BLOCK_STORAGE = """
for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError") } });
}"""


@async_fixture
async def overheard(lan, phones):
    """A table, a phone on a name that is no secure context, the link, and the proxy between them."""
    host, port = await lan.host(here=["Rosemary"], code="OPENSESAME"), free_port()
    host.table.open_keyboard()
    async with whole_answers(port, (await open_gateway(host)).port) as proxy:
        yield host, await phones(), f"http://table.lan:{port}/#{host.code}", proxy


async def test_a_recording_holds_no_secret_and_cannot_be_played_back(overheard, tabs):
    host, phone, link, proxy = overheard
    table = host.table
    await phone.join(link, "Wolfgang")
    assert not await phone.run("() => isSecureContext")
    deal(table)
    play_until(table, lambda: table.match.to_act == (1,))
    await phone.tap("^deck", "^Chat")
    await phone.page.get_by_role("textbox").fill("Good luck, everybody")
    await phone.tap("^Send")
    await phone.page.reload()
    await phone.sees("Your hand is")
    token = await phone.run("() => localStorage['cardtable-tokens']")
    assert host.sessions.find(token) and not await phone.page.context.cookies()

    recording = proxy.recording.copy()
    heard = b"".join(f"{each.path} {each.heads}".encode() + each.request + each.answer for each in recording)
    cards = [card.name for card in table.match.view(1).hand]
    for secret in map(str.encode, [host.code, token, "Wolfgang", "Rosemary", "Good luck", '"face"', *cards]):
        assert not any(form in heard for form in (secret, secret.hex().encode(), base64.b64encode(secret)[:-4]))
    sealed = [each for each in recording if each.path == "/sealed"]
    assert {len(each.request) for each in sealed} == {32 + 12 + BLOCK + TAG}

    def everything():
        return table.match.view(1), table.chats, table.guests, len(list(host.gateway.tabs))

    before = everything()
    for each in (each for each in recording if each.method == "POST"):
        async with tabs.http.post(host.gateway.local_url + each.path, data=each.request) as answer:
            assert await answer.read() == each.answer if each.path == "/key" else answer.status == 409
    assert everything() == before
    await phone.tap(r"^\w+ of \w+$", "^discard")
    assert table.match.to_act == (0,)


async def test_nothing_recorded_works_on_a_host_that_has_restarted(tabs, lan):
    host = await tabs.host(bots=1)
    line = await tabs.line()
    requests = [line.seal("hello", code=host.code), line.seal("sit", name="Ann"), line.seal("say", text="hi")]
    assert [(await line.post("sealed", each))[0] for each in requests] == [200] * 3
    deal(host.table)
    host = await lan.kill_and_resume()
    assert (await line.post("key", line.page_key))[0] == 200
    assert [(await line.post("sealed", each))[0] for each in requests] == [410] * 3
    assert len(host.table.chats) == len(host.table.guests) == 1


async def test_a_request_that_was_held_back_or_altered_does_nothing(tabs):
    host = await tabs.host()
    ann = await tabs.sit("Ann")
    ann.fall_silent()
    held_back = ann.line.seal("say", text="late")
    await ann.caught_up()
    fresh = ann.line.seal("say", text="hi")
    altered = [fresh[:at] + bytes([fresh[at] ^ 1]) + fresh[at + 1 :] for at in (0, 33, 43, 44, len(fresh) - 1)]
    statuses = [(await ann.line.post("sealed", each))[0] for each in (held_back, *altered, fresh[:40], b"", fresh)]
    assert statuses == [409, *[410] * 7, 200]
    assert [chat.text for chat in host.table.chats] == ["hi"]


@pytest.mark.parametrize("game", SHORT)
async def test_every_frame_of_the_fullest_table_has_the_same_length(tabs, no_waiting, game):
    seats = GAMES[game].seats[-1]
    host = await tabs.host(game, seats, here=[f"Grandma Number {each}" for each in range(seats - 1)])
    table, ann, lengths = host.table, await tabs.sit("Ann"), set()
    ann.fall_silent()
    deal(table)
    while not table.paused and not table.match.winners:
        _, answer = await ann.line.post("sealed", ann.line.seal("poll", has={"chat": 10**6}))
        lengths.add(len(answer))
        later = table.match.last_event + 4
        play_until(table, lambda later=later: table.paused or table.match.winners or table.match.last_event > later)
    assert lengths == {CARDS_BLOCK + BLOCK + TAG}


async def test_a_request_whose_answer_is_lost_is_sent_again_and_acts_once(overheard):
    host, phone, link, proxy = overheard
    table, seen = host.table, set()

    def lose_every_other(request):
        first_time = request not in seen
        seen.add(request)
        return first_time and len(seen) % 2 == 0

    proxy.lose = lose_every_other
    await phone.join(link, "Ann")
    deal(table)
    play_until(table, lambda: table.match.to_act == (1,))
    await phone.tap("^deck", "^Chat")
    for remark in ("one", "two", "three"):
        await phone.page.get_by_role("textbox").fill(remark)
        await phone.tap("^Send")
    assert [chat.text for chat in table.chats] == ["one", "two", "three"]
    assert len(table.guests) == 1 and len(await phone.hand()) == 8


async def test_a_phone_that_stores_nothing_keeps_its_seat_while_its_page_is_open(lan, phones):
    host = await lan.host(here=["Mia"], seats=3)
    phone = await phones()
    await phone.page.add_init_script(BLOCK_STORAGE)
    await phone.join((await open_gateway(host)).link, "Ann")
    deal(host.table)
    await phone.point("^Sort")
    table = (await lan.kill_and_resume()).table
    play_until(table, lambda: table.match.to_act == (1,))
    await phone.sees("Your turn")
    await phone.tap("^deck")
    assert table.match.view(1).has_drawn and len(table.guests) == 1
