import string

import pytest
from textual import events
from textual.geometry import Size

from cardtable.net.wire import PROTOCOL, Hello
from cardtable.ui.guest.app import GuestApp
from cardtable.ui.guest.driver import PageDriver, Said
from cardtable.ui.kit.menu import Menu
from cardtable.web.terms import LARGEST
from tests.net.conftest import lan as lan
from tests.net.wires import deal, play_until
from tests.ui.driving import press, running, scene, text, until

ALLOWED = {"BrowserTable", "SheetScreen", "HelpScreen", "RulesScreen", "Reading", "TableMenu", "Ask", "ReviewScreen"}
KEYS = [*string.ascii_lowercase, "?", "tab", "f1", "f12", *[f"ctrl+{each}" for each in "eopsvz"]]


async def guest_at(lan, game="underten", **wish):
    host = await lan.host(game, bots=1)
    return host, GuestApp(lan.address, host.guests.admit(Hello(PROTOCOL, "Ann", **wish)).token)


@pytest.mark.parametrize("finished", [False, True])
async def test_no_key_or_menu_leads_to_the_hosts_computer(lan, no_waiting, finished, tmp_path, monkeypatch):
    host, app = await guest_at(lan, "underdog")
    deal(host.table)
    play_until(host.table, lambda: not host.table.in_play if finished else host.table.paused)
    host.table.end_pause()
    untouched = tmp_path / "untouched"
    monkeypatch.setenv("CARDTABLE_HOME", str(untouched))
    monkeypatch.chdir(tmp_path)
    before, seen = set(tmp_path.iterdir()), set()
    async with running(app):
        await until(app, lambda: scene(app))
        await press(app, *["enter"] * finished)
        table = app.screen

        async def look(*keys):
            await press(app, *keys)
            seen.add(type(app.screen).__name__)
            assert not any(word in text(app) for word in ("Settings", "Export", "Guided", "Rematch", "Invite"))
            while app.screen is not table:
                await app.pop_screen()

        for key in sorted(set(KEYS) - {"q"}):
            await look(key)
        for keys in (["tab", "e"], ["?", "g"], ["?", "r"]):
            await look(*keys)
        await press(app, "enter", "m")  # r has left the last result open
        assert [item.label for item in app.screen.query_one(Menu).items] == [
            "Back to the table",
            "This round's log",
            "Chat",
            "The last result again",
            "Leave the table",
        ]
    assert {"SheetScreen", "RulesScreen", "TableMenu"} <= seen <= ALLOWED
    assert app.settings.path is None and set(tmp_path.iterdir()) == before


async def test_leaving_ends_the_app_and_the_seat_waits(lan):
    host, app = await guest_at(lan)
    deal(host.table)
    async with running(app):
        await until(app, lambda: scene(app))
        await press(app, "q", "down", "enter")
        await until(app, lambda: app.ending)
    assert app.ending == "left" and host.guests.at(host.table.players[0])


@pytest.mark.parametrize("ending", ["removed", "lost"])
async def test_it_ends_with_its_connection(lan, ending):
    host, app = await guest_at(lan)
    async with running(app):
        await until(app, lambda: "You are in" in text(app))
        [guest] = host.guests
        host.guests.remove(guest) if ending == "removed" else guest.link.abort()
        await until(app, lambda: app.ending)
    assert app.ending == ending and len(list(host.guests)) == (ending == "lost")


async def test_a_remark_from_the_page_stays_text(lan):
    _, app = await guest_at(lan)
    async with running(app):
        await until(app, lambda: "You are in" in text(app))
        app.post_message(Said("[b]hi\x1b[2J"))
        await until(app, lambda: "Ann: [b]hi[2J" in text(app))


def test_a_size_that_is_typed_is_clamped_too(monkeypatch):
    passed = []
    monkeypatch.setattr("textual.driver.Driver.process_message", lambda _, message: passed.append(message.size))
    huge = Size(9999, 9999)
    object.__new__(PageDriver).process_message(events.Resize(huge, huge))
    assert passed == [LARGEST]
