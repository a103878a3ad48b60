"""Remake the README's picture of a phone: `python -m scripts.phone_picture`. It needs Chromium, and Roboto."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path

from playwright.async_api import async_playwright

from cardtable.games.phase10.moves import Hit
from tests.net.wires import Lan, deal
from tests.web.phone import FLAGS, USUAL, Phone
from tests.web.positions import crowd, table_for

PICTURE = Path(__file__).parents[1] / "docs" / "pictures" / "phone.png"


async def main() -> None:
    lan = Lan()
    host, link = await table_for(lan, "phase10", 4, {"phases": "all"})
    table = host.table
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        phone = await (await Phone.new(browser, *USUAL, device_scale_factor=1.5)).join(link, "Mia")
        deal(table)
        crowd(table, lambda: any(isinstance(move, Hit) for move in table.match.legal_moves(3)))
        await phone.tap("fits a group")
        await phone.page.screenshot(path=PICTURE)
    await lan.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"CARDTABLE_HOME": home, "CARDTABLE_DISCOVERY": "off"}
        asyncio.run(main())
