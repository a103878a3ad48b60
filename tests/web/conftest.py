import os
import re
import shutil

import aiohttp
import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from tests.net.conftest import open_lan
from tests.web.phone import FLAGS, Phone
from tests.web.tabs import Tabs

# A browser trusts 127.0.0.1 more than a LAN's address, so some tests reach it under other names.
NAMES = "--host-resolver-rules=MAP table.lan 127.0.0.1, MAP cards.example 127.0.0.1"
OURS = re.compile(r"https?://(127\.0\.0\.1|table\.lan|cards\.example):")
# The first has no window to draw around a page, and so takes far less time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser")

# A browser belongs to one event loop, so this folder's tests and async fixtures all run in the session's.
async_fixture = pytest_asyncio.fixture(loop_scope="session")


def pytest_itemcollected(item):
    if pytest_asyncio.is_async_test(item):
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)


def missing(what):
    (pytest.fail if os.environ.get("CARDTABLE_FULL_TESTS") else pytest.skip)(f"This test needs {what}.")


@async_fixture
async def lan(caplog):
    async with open_lan(caplog) as lan:
        yield lan


@async_fixture
async def tabs(lan):
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http:
        yield Tabs(lan, http)


@pytest_asyncio.fixture(scope="session")
async def browser():
    """One Chromium for all of a worker's tests, since starting it takes longer than most of them do."""
    chromium = next(filter(None, map(shutil.which, BROWSERS)), None) or missing("chromium on the PATH")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=[*FLAGS, NAMES])
        yield browser
        await browser.close()


@async_fixture
async def phones(browser):
    """Makes phones. Afterwards, none may have met a fault or asked for anything but the host's."""
    made = []

    async def new(*size, **settings):
        made.append(await Phone.new(browser, *size, **settings))
        return made[-1]

    yield new
    for context in browser.contexts:
        await context.close()
    assert [fault for phone in made for fault in phone.faults] == []
    assert all(OURS.match(url) for phone in made for url in phone.requests)
