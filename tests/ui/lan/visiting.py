"""Real apps at a table on loopback."""

from contextlib import AsyncExitStack, asynccontextmanager

from cardtable.ui.app import CardTableApp
from cardtable.ui.lan.host_lobby import open_lobby
from cardtable.ui.lan.join import JoinScreen
from tests.net.wires import CODE
from tests.ui.driving import STANDARD, choose_at, quick_settings, running, text, until


def host_app(host):
    return CardTableApp(lambda app: open_lobby(app, host), settings=quick_settings())


def guest_app(address, *names, code=CODE, watch=False):
    return CardTableApp(
        lambda app: app.push_screen(JoinScreen(address, names, code, watch=watch)), settings=quick_settings()
    )


@asynccontextmanager
async def windows():
    """Yields a function that starts one more app, and gives its pilot."""
    async with AsyncExitStack() as stack:
        yield lambda app, size=STANDARD: stack.enter_async_context(running(app, size))


def shown(app):
    """The state that the table's screen is showing."""
    return app.screen.presenter.turns.state


async def shows(app, words):
    try:
        await until(app, lambda: words in " ".join(text(app).split()))
    except TimeoutError:
        raise AssertionError(f"{words!r} is not on the screen:\n{text(app)}") from None


async def pick(app, *parts):
    """Choose the item that holds each text, from one menu after another."""
    for part in parts:
        await until(app, lambda part=part: any(part in item.label for item in getattr(app.focused, "items", ())))
        at = next(at for at, item in enumerate(app.focused.items) if part in item.label)
        await choose_at(app, at)
