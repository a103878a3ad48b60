import os
import shutil

import aiohttp
import pytest

from tests.net.conftest import lan as lan
from tests.web.phone import FLAGS
from tests.web.tabs import Tabs


@pytest.fixture
async def tabs(lan, monkeypatch):
    """Pages without a browser, whose processes only say that they are up."""
    tabs = Tabs(lan, monkeypatch)
    async with aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as tabs.http:
        yield tabs


@pytest.fixture
async def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        stop = pytest.fail if os.environ.get("CARDTABLE_FULL_TESTS") else pytest.skip
        stop("The phone tests need chromium on the PATH.")
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        yield browser
        await browser.close()
