"""A phone in a real browser, used as a player does: by reading its screen and tapping."""

import asyncio
import re

PATIENCE = 60
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
FLAGS += ["--disable-gpu", "--disable-3d-apis"]  # emulating a graphics card would take most of the time
_ROWS = """() => {
    const { terminal } = document.getElementById("screen");
    const row = (_, y) => terminal.buffer.active.getLine(y).translateToString(false, 0, terminal.cols);
    return Array.from({ length: terminal?.rows }, row);
}"""
_HIDE = """value => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


class Phone:
    def __init__(self, page):
        self.page = page
        self.requests, self.faults = [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("websocket", lambda socket: self.requests.append(socket.url))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        # A request that the page's own policy stopped was still asked for.
        page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))

    @classmethod
    async def new(cls, browser, width=390, height=664):
        size = {"width": width, "height": height}
        context = await browser.new_context(viewport=size, is_mobile=True, has_touch=True)
        return cls(await context.new_page())

    async def join(self, link, name):
        await self.page.goto(link)
        await self.page.fill("#name", name)
        await self.page.tap("#sit")

    async def lock(self, locked=True):
        """All that a page learns of it."""
        await self.page.evaluate(_HIDE, locked)

    async def rows(self):
        return await self.page.evaluate(_ROWS)

    async def sees(self, pattern):
        """Wait until the live screen shows it, and return the last match."""
        rows = []
        try:
            async with asyncio.timeout(PATIENCE):
                while True:
                    rows = await self.rows() if await self.page.is_hidden("#notice") else []
                    if found := list(re.finditer(pattern, "\n".join(rows))):
                        return found[-1]
                    await asyncio.sleep(0.02)
        except TimeoutError:
            notice = await self.page.inner_text("#words")
            raise AssertionError("\n".join([f"No {pattern!r} on:", notice, *rows])) from None

    async def tap(self, pattern, *, above=0):
        """The lowest place that matches, or some rows above it."""
        found = await self.sees(pattern)
        before = found.string[: (found.start() + found.end()) // 2].split("\n")
        await self.page.touchscreen.tap(*await self.point(len(before[-1]), len(before) - 1 - above))

    async def tap_card(self, number):
        """Each card in a hand has its number under it."""
        await self.tap(rf"(?m)(?<= ){number}(?=[ *\dnew]*\n(.*\n){{0,2}}.*Pick a card)", above=2)

    async def point(self, x, y):
        box, rows = await self.page.locator(".xterm-screen").bounding_box(), await self.rows()
        return box["x"] + (x + 0.5) * box["width"] / len(rows[-1]), box["y"] + (y + 0.5) * box["height"] / len(rows)

    async def keyboard_is_up(self):
        return await self.page.evaluate(
            "() => document.activeElement.matches('input, textarea') && document.activeElement.inputMode != 'none'"
        )
