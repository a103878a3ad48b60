"""A phone in a real browser, used as a player does: by the names of its buttons, and by taps."""

import re

from cardtable.core.moves import Draw
from cardtable.games.phase10.cards import SKIP
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.underdog.moves import Guess, Hide
from cardtable.games.underten.moves import DECLARE, Throw
from tests.net.wires import PATIENCE

FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
FLAGS += ["--disable-gpu", "--disable-3d-apis"]  # emulating a graphics card would take most of the time
# Every frame and request would otherwise be passed from one process to another.
FLAGS += ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]
# Each new window would load its address bar's two pages, at half a second of CPU. This switch replaces Playwright's
# own, so it repeats those of its features that reach for the network or change how a page loads.
FLAGS += [
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,AimEnabled,LensOverlay,MediaRouter,OptimizationHints,"
    "NetworkTimeServiceQuerying,PreconnectToSearch,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding"
]
SMALL, USUAL, SIDEWAYS, TABLET = (360, 640), (390, 844), (640, 360), (820, 1180)

# A browser reports a touch as made before the page has had its last event, so that event is waited for first.
_IDLE = """([event, ms]) => new Promise((done, fail) => {
    const until = Date.now() + ms;
    (function look() {
        const waiting = document.querySelector(`[data-busy], [data-awaits-${event}]`);
        if (!waiting) return done();
        Date.now() < until ? setTimeout(look, 5) : fail(Error(`Still waiting: ${waiting.getAttributeNames()}`));
    })();
})"""
# Where a finger would go, once the button is there and ready.
_POINT = """([pattern, ms, shown = "main"]) => new Promise((done, fail) => {
    const [wanted, until] = [new RegExp(pattern), Date.now() + ms];
    const name = (button) => button.ariaLabel ?? (button.querySelector(".unseen") ?? button).textContent;
    (function look() {
        const buttons = [...document.querySelectorAll("#app:not([data-busy]) > :not([inert]) button")];
        const found = buttons.filter((each) => wanted.test(name(each)) && each.ariaDisabled !== "true");
        const button = found.find((each) => each.ariaPressed !== "true") ?? found[0];
        const moving = button?.closest(".side, .hand")?.getAnimations({ subtree: true }).length;
        if (!button || moving || !document.querySelector(shown)) {
            return Date.now() < until ? setTimeout(look, 5) : fail(Error(`No ${wanted} in ${buttons.map(name)}`));
        }
        if (button.closest(".scroll")) button.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = button.getBoundingClientRect();
        const point = [x + width / 2, y + height / 2];
        for (const event of ["click", "pointerup"]) {
            const mark = (awaits) => document.body.toggleAttribute(`data-awaits-${event}`, awaits);
            mark(true);
            window.addEventListener(event, () => mark(false), { capture: true, once: true });
        }
        button.contains(document.elementFromPoint(...point)) ? done(point) : fail(Error(`${wanted} is out of reach`));
    })();
})"""


class Phone:
    def __init__(self, page):
        self.page = page
        self.requests, self.faults = [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        # A request that the page's own policy stopped was still asked for.
        page.on("console", lambda said: "Content Security Policy" in said.text and self.faults.append(said.text))

    @classmethod
    async def new(cls, browser, width=360, height=640, **settings):
        usual = {"is_mobile": True, "has_touch": True, "reduced_motion": "reduce"}
        context = await browser.new_context(viewport={"width": width, "height": height}, **usual | settings)
        return cls(await context.new_page())

    async def join(self, link, name):
        await self.page.goto(link)
        return await self.sit(name)

    async def sit(self, name):
        await self.page.get_by_role("textbox", name="Your name").fill(name)
        await self.page.keyboard.press("Enter")
        await self.page.wait_for_selector("main.screen")
        return self

    async def resize(self, width, height):
        await self.page.set_viewport_size({"width": width, "height": height})
        await self.run("() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    async def run(self, script, argument=None):
        return await self.page.evaluate(script, argument)

    async def sees(self, text):
        await self.page.locator("#app > :not([inert])").get_by_text(text).first.wait_for()

    async def hand(self):
        return await self.run("() => [...document.querySelectorAll('.held')].map((card) => card.dataset.card)")

    async def point(self, pattern):
        return await self.run(_POINT, [pattern, PATIENCE * 1000])

    async def press(self, point):
        await self.page.touchscreen.tap(*point)

    async def tap(self, *patterns):
        """Each in turn, of the buttons whose names match."""
        for pattern in patterns:
            await self.press(await self.point(pattern))
            await self.run(_IDLE, ["click", PATIENCE * 1000])

    async def drag(self, start, end):
        (x, y), (to_x, to_y) = await self.point(start), await self.point(end)
        touch = await self.page.context.new_cdp_session(self.page)
        for step in range(5):
            finger = {"x": x + (to_x - x) * step / 4, "y": y + (to_y - y) * step / 4}
            kind = "touchMove" if step else "touchStart"
            await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        await touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        await self.run(_IDLE, ["pointerup", PATIENCE * 1000])

    async def play(self, move, view):
        await self.run(_POINT, ["^Menu", PATIENCE * 1000, ".felt.wanted"])
        await self.tap(*taps_for(move, view))
        await self.agree()

    async def agree(self):
        """The controls ask about a card that fits both ends of a run, one of a set, and what looks like a blunder."""
        while await self.run(_ASKED):
            await self.tap("^Yes")


_ASKED = "() => [...document.querySelectorAll('.dock button')].some((each) => /^Yes/.test(each.textContent))"


def held(card):
    return f"^{card.name}(,|$)"


def taps_for(move, view):
    match move:
        case Draw(source):
            return ["^deck" if source == "deck" else "^(discard|✓)"]
        case Throw(cards):
            return [*map(held, cards), "^discard"]
        case Hide(card):
            return [held(card), "^Hide$"]
        case Guess(dog):
            return [f"^{dog.title()} Dog", "^Guess"]
        case Discard(card):
            return [held(card), "^(discard|✓)"]
        case Skip(target):
            return [held(SKIP), f"^{re.escape(view.players[target])}, .*can be chosen"]
        case Hit(card, owner):
            return [held(card), f"^{re.escape(view.players[owner])}'s .*fits here"]
        case Lay():
            return ["^Lay$", "^Lay$"]
    return ["^Declare$"] if move == DECLARE else [held(move.card), "^(Play|Show)$"]
