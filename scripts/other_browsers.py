"""Play a match on the phone page in Firefox or in WebKit, which the tests' Playwright cannot drive.

    python -m scripts.other_browsers firefox|webkit [GAME] [PICTURE.png]

It needs Debian's firefox-esr, or its webkit2gtk-driver and a display, such as xvfb-run's.
"""

import asyncio
import base64
import json
import os
import socket
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

import aiohttp

from cardtable.web import open_gateway
from tests.net.wires import Lan, deal
from tests.web.evening import play_out
from tests.web.phone import Phone

AUDIT = (Path(__file__).parents[1] / "tests/web/audit.js").read_text(encoding="utf-8").partition("export ")[2]
SHORT = {"underten": {"mode": "wins", "wins": 1}, "underdog": {}, "phase10": {"phases": "1"}}
# Marionette's own defaults switch off updates and telemetry. The rest may not look anything up or leave loopback.
FIREFOX_PREFERENCES = {"network.dns.disabled": True, "network.proxy.type": 0, "toolkit.telemetry.enabled": False}


class Driven(Phone):
    """`call` takes a WebDriver command by Marionette's name for it."""

    def __init__(self, call):
        self.call = call

    async def run(self, script, argument=None):
        whole = f"Promise.resolve(({script})(arguments[0])).then((ok) => ({{ ok }}), (e) => ({{ failed: `${{e}}` }}))"
        answer = await self.call("ExecuteAsyncScript", script=f"{whole}.then(arguments[1])", args=[argument])
        assert "failed" not in answer, answer
        return answer.get("ok")

    async def press(self, point):
        move = {"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        await self.call("PerformActions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])


async def when_up(connect):
    async with asyncio.timeout(60):
        while True:
            try:
                return await connect()
            except OSError:
                await asyncio.sleep(0.2)


@asynccontextmanager
async def running(*command, **variables):
    quiet = asyncio.subprocess.DEVNULL
    process = await asyncio.create_subprocess_exec(*command, stdout=quiet, stderr=quiet, env=os.environ | variables)
    try:
        yield
    finally:
        process.terminate()
        await process.wait()


@asynccontextmanager
async def firefox(port, folder):
    preferences = (FIREFOX_PREFERENCES | {"marionette.port": port}).items()
    Path(folder, "user.js").write_text("".join(f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences))
    async with running("firefox-esr", "--headless", "--marionette", "--profile", folder, HOME=folder):
        reader, writer = await when_up(lambda: asyncio.open_connection("127.0.0.1", port))

        async def read():
            return json.loads(await reader.readexactly(int((await reader.readuntil(b":"))[:-1])))

        async def call(command, **fields):
            message = json.dumps([0, 1, f"WebDriver:{command}", fields]).encode()
            writer.write(b"%d:%s" % (len(message), message))
            _, _, error, result = await read()
            assert not error, error
            return result.get("value", result)

        await read()
        print("Firefox", (await call("NewSession"))["capabilities"]["browserVersion"])
        yield call


@asynccontextmanager
async def webkit(port, folder):
    paths = {"Navigate": "url", "ExecuteAsyncScript": "execute/async", "PerformActions": "actions"}
    paths |= {"SetWindowRect": "window/rect", "TakeScreenshot": "screenshot"}
    async with (
        running("WebKitWebDriver", f"--port={port}", HOME=folder),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http,
    ):
        session = (await (await when_up(lambda: http.post("/session", json={"capabilities": {}}))).json())["value"]
        print("WebKitGTK", session["capabilities"]["browserVersion"])

        async def call(command, **fields):
            path = f"/session/{session['sessionId']}/{paths[command]}"
            answer = await (http.post(path, json=fields) if fields else http.get(path))
            assert answer.ok, await answer.text()
            return (await answer.json())["value"]

        try:
            yield call
        finally:
            await http.delete(f"/session/{session['sessionId']}")


async def main(folder, browser, game="phase10", picture=""):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    lan, faults, moves = Lan(), set(), []
    host = await lan.host(game, 3, bots=2, options=SHORT[game])
    async with {"firefox": firefox, "webkit": webkit}[browser](port, folder) as call:

        async def look(phone, view):
            await phone.point("^Menu")
            faults.update(await phone.run(AUDIT))
            moves.append(view)
            if picture and len(moves) == 4:
                Path(picture).write_bytes(base64.b64decode(await call("TakeScreenshot")))

        phone = Driven(call)
        await call("SetWindowRect", width=450, height=850)
        await call("Navigate", url=(await open_gateway(host)).link)
        await phone.point("^Sit down")
        await phone.run("() => { document.querySelector('input').value = 'Mia' }")
        await phone.tap("^Sit down", "^Menu", "^How to play", "^Back$")
        deal(host.table)
        await play_out(lambda: host.table, {"Mia": phone}, look)
    await lan.close()
    print(f"The match was played to its end, with {len(moves)} moves made on the page.", *faults, sep="\n")
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ |= {"CARDTABLE_HOME": home, "CARDTABLE_DISCOVERY": "off", "CARDTABLE_BIND": "127.0.0.1"}
        sys.exit(asyncio.run(main(home, *sys.argv[1:])))
