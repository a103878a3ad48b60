"""A pad on screen, and what can be read there."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events

from cardtable.games import find_game
from cardtable.pad.pad import Pad
from cardtable.ui.app import CardTableApp
from cardtable.ui.pad.screen import open_pad

KEYS = {"|": "enter", " ": "space"}


class Sitting:
    def __init__(self, app, pilot):
        self.app, self._pilot = app, pilot

    @property
    def text(self):
        return "\n".join(strip.text for strip in self.app.screen._compositor.render_strips())

    async def type(self, text):
        """All in one burst, as the quickest typist would. `|` is Enter."""
        for char in text:
            self.app.post_message(events.Key(KEYS.get(char, char), "\r" if char == "|" else char))
        await self.settle()

    async def press(self, *keys):
        for key in keys:
            self.app.post_message(events.Key(key, None))
            await self.settle()

    async def click(self, *labels):
        """Each is looked for from the bottom of the screen up."""
        for label in labels:
            y, row = [(y, row) for y, row in enumerate(self.text.split("\n")) if label in row][-1]
            await self._pilot.click(offset=(cell_len(row[: row.index(label)]) + len(label) // 2, y))
            await self.settle()

    async def settle(self):
        """Until every message is handled and the screen is laid out, however busy the machine is."""
        calm = 0
        async with asyncio.timeout(60):
            while calm < 3:
                await self._pilot.pause(0)
                screen = self.app.screen if self.app.screen_stack else None
                busy = self.app.is_running and screen and (screen._layout_required or not screen.size)
                calm = 0 if busy else calm + 1
                await asyncio.sleep(0.005 * bool(busy))


@asynccontextmanager
async def sitting(game=None, players=("Mia", "Raj", "Lu"), *, size=(80, 24), ascii_only=False, **options):
    """With no game, at the menu."""
    opening = game and (lambda app: open_pad(app, Pad.start(find_game(game), players, options)))
    app = CardTableApp(opening, ascii_only=ascii_only)
    async with app.run_test(size=size) as pilot:
        seat = Sitting(app, pilot)
        await seat.settle()
        yield seat
