import asyncio
import socket
import time

import pytest
from aiohttp import WSServerHandshakeError
from yarl import URL

from cardtable.net.host import Timing
from cardtable.table.messages import Presence
from cardtable.web import gateway, open_gateway
from cardtable.web.terms import LARGEST, SMALLEST, USUAL, clamp
from tests.net.wires import CODE, deal
from tests.table.sitting import until


@pytest.mark.parametrize("path", ["/", "/ABCD", "/ws", "/static", f"/{CODE}X"])
async def test_nothing_starts_without_the_code_even_for_a_seated_guest(tabs, path):
    host = await tabs.host()
    cookie, wrong = await tabs.cookie("Ann"), tabs.link.with_path(path)
    page = await tabs.http.get(wrong)
    assert page.status == 403 and "code" in await page.text()
    assert (await tabs.http.post(wrong, json={"name": "Bo"})).status == 403
    with pytest.raises(WSServerHandshakeError):
        await tabs.open(cookie, wrong)
    assert not tabs.started
    assert [guest.name for guest in host.guests] == ["Ann"]


async def test_a_page_with_no_seat_is_asked_for_a_name_and_starts_nothing(tabs):
    host = await tabs.host("phase10", here=["Mia"])
    for cookie in ({}, {"Cookie": f"seat-{host.table.id}=made.up"}):
        assert await (await tabs.open(cookie)).ending() == ["stranger", "Phase 10", "Mia"]
    assert not tabs.started


@pytest.mark.parametrize("code", ["", "k7qf", "a b/c?d#e%41", "..", "static", "{x}", "家族"])
async def test_the_link_works_for_any_code(tabs, code):
    await tabs.host(code=code)
    assert URL(str(tabs.link)).path == tabs.link.path  # nothing in it that a browser would tidy away
    await tabs.sit("Ann")


async def test_guesses_are_judged_one_at_a_time(tabs):
    await tabs.host(timing=Timing(wrong_code=0.05))
    began = time.monotonic()
    answers = await asyncio.gather(*[tabs.http.get(tabs.link.with_path(f"/X{each}")) for each in range(6)])
    assert {answer.status for answer in answers} == {403}
    assert time.monotonic() - began > 5 * 0.05


@pytest.mark.parametrize("headers", [{"Origin": "http://games.example"}, {"Host": "games.example"}])
async def test_another_website_cannot_use_an_open_table(tabs, headers):
    host = await tabs.host(code="")
    assert (await tabs.http.post(tabs.link, json={"name": "Ann"}, headers=headers)).status == 403
    assert not list(host.guests)


async def test_only_the_pages_own_files_are_served(tabs):
    await tabs.host()
    for name, status in {"page.js": 200, "textual.js": 200, "..%2Fgateway.py": 404, "page.html": 404, "": 404}.items():
        assert (await tabs.http.get(URL(f"{tabs.link.origin()}/static/{name}", encoded=True))).status == status


async def test_the_tables_refusals_come_back_in_words(tabs):
    await tabs.host(here=["Mia"])

    async def refusal(name):
        return (await (await tabs.apply(name)).json())["message"]

    assert "already called" in await refusal("mia")
    assert "cannot be empty" in await refusal(" \x1b ")
    assert "too long" in await refusal("x" * 17)
    assert "could not be read" in await refusal(["Ann"])
    await tabs.cookie("Ann")
    assert "You can watch" in await refusal("Bo")
    assert not tabs.started
    await tabs.sit("Bo", watch=True)


async def test_a_doubled_tap_takes_one_seat(tabs):
    host = await tabs.host(seats=3)
    assert (await tabs.http.post(tabs.link, json={"name": "Bo"}, headers=await tabs.cookie("Ann"))).status == 200
    assert [player.name for player in host.table.players] == ["Ann", "", ""]


async def test_a_process_is_told_nothing_that_its_guest_wrote(tabs, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TEXTUAL_SCREENSHOT", "1")
    host = await tabs.host()
    await (await tabs.open(await tabs.cookie("$(echo);x"), width="$(echo)", height="9")).sees(b"up")
    [(_, command, variables)], [guest] = tabs.started, host.guests
    assert "$(echo)" not in repr((command, variables))
    assert guest.token not in repr(command) and CODE not in repr(command)
    assert not {"NO_COLOR", "TEXTUAL_SCREENSHOT"} & set(variables)


@pytest.mark.parametrize(
    ("asked", "given"), [(("48", 52), (48, 52)), ((10**9, 10**9), LARGEST), ((-1, 0), SMALLEST), ((None, 1.5), USUAL)]
)
def test_sizes_are_clamped(asked, given):
    assert clamp(*asked) == given


async def test_nonsense_from_a_page_is_passed_over(tabs):
    await tabs.host()
    tab = await tabs.sit("Ann")
    for nonsense in ["", "[", "[]", "7", '["stdin"]', '["stdin", 7]', '["stdin", "\\ud800"]', '["resize", {}]']:
        await tab.line.send_str(nonsense)
    await tab.line.send_json(["resize", {"width": 10**6, "height": 10**6}])
    await tab.sees(b'"width": 240, "height": 100')


async def test_the_newest_tab_has_the_seat_and_the_other_is_told_to_stop(tabs):
    await tabs.host()
    cookie = await tabs.cookie("Ann")
    first = await (await tabs.open(cookie)).sees(b"up")
    await (await tabs.open(cookie)).sees(b"up")
    assert (await first.ending())[0] == "replaced"
    assert tabs.running == [tabs.started[1][0]]


async def test_twelve_at_most_and_a_watcher_never_keeps_a_player_out(tabs):
    await tabs.host()
    player, early = await tabs.cookie("Ann"), await tabs.cookie("Early", watch=True)
    watchers = [await tabs.sit(f"W{number}", watch=True) for number in range(12)]
    assert "12 people" in (await (await tabs.apply("Late", watch=True)).json())["message"]
    assert (await (await tabs.open(early)).ending())[0] == "crowded"
    assert len(tabs.started) == 12
    await (await tabs.open(player)).sees(b"up")
    assert (await watchers[-1].ending())[0] == "crowded"
    assert len(tabs.running) == 12


async def test_a_process_ends_with_its_connection(tabs):
    host = await tabs.host()
    await (await tabs.sit("Ann")).line.close()
    await until(lambda: not tabs.running and not host.gateway.sessions)


async def test_a_phone_that_stops_answering_loses_its_process_and_keeps_its_seat(tabs, monkeypatch):
    monkeypatch.setattr(gateway, "HEARTBEAT", 0.1)
    host = await tabs.host()
    await tabs.open(await tabs.cookie("Ann"))  # it is never read, so it answers no ping
    await until(lambda: tabs.started and not tabs.running)
    assert host.table.players[0].name == "Ann"


@pytest.mark.parametrize(("keep", "ending"), [(True, "lost"), (False, "closed")])
async def test_processes_end_with_the_host_and_pages_hear_whether_to_wait(tabs, keep, ending):
    host = await tabs.host(bots=1)
    tab = await tabs.sit("Ann")
    deal(host.table)
    host.close(keep=keep)
    assert (await tab.ending())[0] == ending
    assert not tabs.running


async def test_those_who_are_in_keep_their_link_when_the_code_changes(tabs):
    host = await tabs.host()
    cookie = await tabs.cookie("Ann")
    host.change_code("NEW7")
    assert host.gateway.link.endswith("/NEW7")
    assert (await tabs.apply("Bo")).status == 403
    await (await tabs.open(cookie)).sees(b"up")
    host.guests.remove(*host.guests)
    assert (await tabs.http.get(tabs.link, headers=cookie)).status == 403


async def test_a_resume_opens_the_same_link_unless_it_was_switched_off(tabs, lan):
    host = await tabs.host(bots=1)
    cookie = await tabs.cookie("Ann")
    deal(host.table)
    host = await lan.kill_and_resume()
    assert host.gateway.link == str(tabs.link)
    await (await tabs.open(cookie)).sees(b"up")
    host.gateway.close()
    assert (await lan.kill_and_resume()).gateway is None


async def test_switching_off_and_on_keeps_the_link_and_the_seat(tabs):
    host = await tabs.host()
    cookie = await tabs.cookie("Ann")
    tab = await (await tabs.open(cookie)).sees(b"up")
    host.gateway.close()
    assert (await tab.ending())[0] == "lost"
    assert (await open_gateway(host)).link == str(tabs.link)
    await (await tabs.open(cookie)).sees(b"up")


async def test_it_listens_where_the_table_does_even_if_its_port_is_taken(lan):
    host = await lan.host()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        host.web_port = taken.getsockname()[1]
        opened = await open_gateway(host)
        assert opened.port != taken.getsockname()[1]
    assert opened._listener.getsockname() == ("127.0.0.1", opened.port)


async def test_idle_connections_give_way(tabs, monkeypatch):
    monkeypatch.setattr(gateway, "MOST_CONNECTIONS", 3)
    host = await tabs.host()
    tab = await tabs.sit("Ann")
    idle = [await asyncio.open_connection(*host.gateway.address) for _ in range(12)]
    await tabs.sit("Bo")
    assert await asyncio.wait_for(idle[0][0].read(), 30) == b""
    await tab.line.send_json(["stdin", "still here"])
    await tab.sees(b"still here")
    for _, writer in idle:
        writer.close()


async def test_a_phone_that_is_turned_while_its_process_starts_gets_the_new_size(tabs):
    tabs.use_the_real_app()
    await tabs.host()
    tab = await tabs.open(await tabs.cookie("Ann"), width=80, height=24)
    await tab.line.send_json(["resize", {"width": 30, "height": 20}])
    await tab.sees(b"is 30x20")


async def test_a_real_process_keeps_its_lobby_seat_until_its_guest_chooses_to_leave(tabs):
    tabs.use_the_real_app()
    host = await tabs.host()
    cookie = await tabs.cookie("Ann")
    await (await (await tabs.open(cookie)).sees(b"You are in")).line.close()
    await until(lambda: host.table.presence(host.table.players[0]) is Presence.AWAY)
    tab = await (await tabs.open(cookie)).sees(b"You are in")
    await tab.line.send_json(["stdin", "\x11"])  # Ctrl+Q
    assert (await tab.ending())[0] == "left"
    await until(lambda: not list(host.guests))
