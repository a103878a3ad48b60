"""What several commands share: their arguments, how a mistake is reported, and how a table is run."""

import sys
from collections.abc import Coroutine, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING, Any

import click

from cardtable.core.bots import LEVELS, read_level
from cardtable.core.game import Game
from cardtable.core.options import Value, read_options
from cardtable.core.text import quoted
from cardtable.games import find_game

if TYPE_CHECKING:
    from cardtable.play.party import Party
    from cardtable.ui.app import Opening

INTERRUPTED = 130  # the shell's status for Ctrl+C


class Mistake(click.ClickException):
    """Ends the command with status 2 and a short message."""

    exit_code = 2


@contextmanager
def mistakes() -> Iterator[None]:
    """Report a ValueError, whose message is already in the player's words, as a Mistake."""
    try:
        yield
    except ValueError as error:
        raise Mistake(str(error)) from None


def _game(_ctx: click.Context, _param: click.Parameter, words: tuple[str, ...]) -> Game[Any]:
    with mistakes():
        return find_game(" ".join(words))


def _names(_ctx: click.Context, _param: click.Parameter, names: str | None) -> list[str] | None:
    return None if names is None else [name.strip() for name in names.split(",")] if names.strip() else []


def _level(_ctx: click.Context, _param: click.Parameter, level: str) -> str:
    with mistakes():
        return read_level(level)


def _plain(_ctx: click.Context, _param: click.Parameter, plain: bool | None) -> bool:
    from cardtable.storage.settings import load_settings

    return load_settings()["plain"] == "on" if plain is None else plain


def game_options(game: Game[Any], pairs: Sequence[str]) -> dict[str, Value]:
    """The options given with `-o`, and the defaults of the rest."""
    for pair in pairs:
        if "=" not in pair:
            example = f"{game.options[0].name}={game.options[0].default}"
            raise Mistake(f"Write an option as NAME=VALUE, such as -o {example}, not {quoted(pair)}.")
    with mistakes():
        return read_options(game.options, dict(pair.split("=", 1) for pair in pairs))


# Several words, so that `Phase 10` needs no quotes.
game_argument = click.argument("game", nargs=-1, required=True, metavar="GAME", callback=_game)
players_option = click.option("--players", metavar="NAMES", callback=_names, help="The people here: Mia,Raj.")
level_option = click.option(
    "--level", default="normal", metavar="LEVEL", callback=_level, help=f"Of the bots: {', '.join(LEVELS)}."
)
options_option = click.option(
    "-o", "--option", "pairs", multiple=True, metavar="NAME=VALUE", help="A game option; `rules` lists them."
)
seed_option = click.option("--seed", type=int, help="The same seed gives the same deals.")
plain_option = click.option(
    "--plain/--screens", default=None, callback=_plain, help="Line-by-line text, for screen readers and pipes."
)
ascii_option = click.option("--ascii", "ascii_only", is_flag=True, help="Draw with ASCII characters only.")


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
    import asyncio

    from cardtable.ui.app import CardTableApp

    ascii_only = ascii_only or bool(click.get_current_context().find_root().params.get("ascii_only"))
    app = CardTableApp(opening, ascii_only=ascii_only)
    farewell = asyncio.run(app.play())
    if app.return_code == Mistake.exit_code:
        raise Mistake(farewell or "")
    if farewell:
        click.echo(farewell, err=bool(app.return_code))
    if app.return_code:
        sys.exit(app.return_code)
