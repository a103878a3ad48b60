"""Running the screens, plain mode or any coroutine from a command."""

import gc
import sys
from collections.abc import Coroutine
from contextlib import closing
from typing import TYPE_CHECKING, Any

import click

from cardtable.cli.errors import INTERRUPTED, Mistake, mistakes

if TYPE_CHECKING:
    from cardtable.play.party import Party
    from cardtable.ui.app import Opening


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def run_async(work: Coroutine[Any, Any, None]) -> None:
    """A ValueError out of `work` becomes a Mistake. A signal cancels `work`, which can then tidy up."""
    import asyncio

    from cardtable.core.interrupts import on_ending

    async def until_ended() -> None:
        task, statuses = asyncio.create_task(work), []

        def end(status: int) -> None:
            statuses.append(status)
            task.get_loop().call_soon_threadsafe(task.cancel)

        with on_ending(end):
            try:
                await task
            except asyncio.CancelledError:
                raise click.exceptions.Exit(statuses[0] if statuses else INTERRUPTED) from None

    try:
        with mistakes():
            asyncio.run(until_ended())
    except KeyboardInterrupt:
        raise click.exceptions.Exit(INTERRUPTED) from None


async def run_plainly(party: "Party") -> None:
    """Play in plain mode, and close the party."""
    from cardtable.ui.plain import play_plainly

    with closing(party):
        await play_plainly(party)


def run_screens(opening: "Opening | None", *, ascii_only: bool) -> None:
    """Run the app from its menu, or from `opening`. A ValueError out of `opening` becomes a Mistake."""
    if not has_terminal():
        raise Mistake("The screens need a terminal. For a pipe, play, join and resume take --plain.")
    gc.disable()  # what the launch makes lasts to the end, so searching it for garbage only slows the launch
    import asyncio

    from cardtable.ui.app import CardTableApp

    ascii_only = ascii_only or bool(click.get_current_context().find_root().params.get("ascii_only"))
    app = CardTableApp(opening, ascii_only=ascii_only)
    farewell = asyncio.run(app.play(launched=_collect_from_now))
    if app.return_code == Mistake.exit_code:
        raise Mistake(farewell or "")
    if farewell:
        click.echo(farewell, err=bool(app.return_code))
    if app.return_code:
        sys.exit(app.return_code)


def _collect_from_now() -> None:
    gc.freeze()
    gc.enable()
