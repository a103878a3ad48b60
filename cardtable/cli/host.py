"""`host`, and the part of `resume` that reopens a LAN table."""

from collections.abc import Callable, Coroutine, Sequence
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click
from msgspec import Struct
from msgspec.structs import replace

from cardtable.cli.arguments import (
    ascii_option,
    bot_level,
    game_argument,
    game_options,
    level_option,
    options_option,
    plain_option,
    players_option,
    seed_option,
    undo_option,
)
from cardtable.cli.errors import Mistake, mistakes
from cardtable.cli.launch import has_terminal
from cardtable.cli.running import run_async, run_reader, run_screens
from cardtable.core.game import Game

if TYPE_CHECKING:
    from cardtable.net.host import Host, ListenConfig
    from cardtable.storage.saves import SavedMatch, SaveFile
    from cardtable.ui.kit.shell import Shell
    from cardtable.ui.plain.reader import Reader


class Network(Struct, frozen=True):
    """The flags that `host` and `resume` share."""

    bind: str | None = None
    port: int | None = None
    code: str | None = None  # empty for --open
    headless: bool = False
    web: bool = False
    public_url: str | None = None  # empty to forget the one that a saved table has

    def __bool__(self) -> bool:
        """Whether any was given."""
        return self != Network()

    @property
    def listen_config(self) -> "ListenConfig":
        from cardtable.net.host import ListenConfig
        from cardtable.net.table_code import read_code

        return ListenConfig(self.bind, self.port, read_code(self.code) if self.code else self.code, self.public_url)


def network_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the network flags, which the command receives together as `network`."""

    @click.option("--bind", metavar="ADDRESS", help="Listen on this address alone, not on every network.")
    @click.option("--port", type=click.IntRange(0, 65535), metavar="N", help="4710 by default; 0 picks a free one.")
    @click.option("--code", metavar="TEXT", help="The table code, in place of a made-up one.")
    @click.option("--open", "no_code", is_flag=True, help="Let anyone in, with no code.")
    @click.option("--headless", is_flag=True, help="No screen, and nobody playing at this computer.")
    @click.option("--web", is_flag=True, help="Let guests join from a browser too, by a link or a QR code.")
    @click.option("--public-url", metavar="URL", help="Where a proxy or tunnel makes the browser port reachable.")
    @wraps(command)
    def gathered(
        bind: str | None,
        port: int | None,
        code: str | None,
        no_code: bool,
        headless: bool,
        web: bool,
        public_url: str | None,
        **rest: object,
    ) -> None:
        if code is not None and no_code:
            raise Mistake("Give --code or --open, not both.")
        if code == "":
            raise Mistake("--code cannot be empty. For a table with no code, use --open.")
        if bind is not None and not bind.strip():
            raise Mistake("--bind cannot be empty. To listen on every network, leave it out.")
        if public_url:
            from cardtable.net.public_url import read_public_url

            with mistakes():
                public_url, web = read_public_url(public_url), True
        command(network=Network(bind, port, "" if no_code else code, headless, web, public_url), **rest)

    return gathered


@click.command()
@game_argument
@players_option
@click.option("--seats", type=int, metavar="N", help="How many play in all, bots too.")
@click.option("--bots", type=click.IntRange(0, 99), default=0, metavar="N", help="How many of them are bots.")
@level_option
@options_option
@seed_option
@click.option("--timer", type=click.IntRange(0, 3600), default=0, metavar="SECONDS", help="The time for a move.")
@click.option("--hints/--no-hints", default=False, help="Whether players may ask for hints. Off by default.")
@undo_option
@click.option("--table-only", is_flag=True, help="Seat nobody here: show the table, and let phones join.")
@plain_option
@ascii_option
@network_options
def host(
    game: Game[Any],
    players: list[str] | None,
    seats: int | None,
    bots: int,
    level: str,
    pairs: tuple[str, ...],
    seed: int | None,
    timer: int,
    hints: bool,
    undo: bool,
    table_only: bool,
    plain: bool,
    ascii_only: bool,
    network: Network,
) -> None:
    """Open a table for others on your network."""
    from cardtable.net.host import Host
    from cardtable.storage.settings import load_settings
    from cardtable.table.players import Player
    from cardtable.table.seating import lay_places
    from cardtable.web import open_gateway

    if network.headless and players:
        raise Mistake("A headless table seats nobody itself. Leave out --players, and let them join.")
    if table_only and network.headless:
        raise Mistake("Give --table-only or --headless, not both. For phones at a headless table, add --web.")
    if table_only and players:
        raise Mistake("--table-only seats nobody at this computer. Leave out --players, and let them join.")
    network = replace(network, web=network.web or table_only)
    may_grow = seats is None
    if seats is None:
        seats = max(game.seats[0], min(bots + 1, game.seats[-1])) if network.headless else game.seats[-1]
    with mistakes():
        places_for = partial(lay_places, game, seats=seats, bots=bots, level=bot_level(game, level))
        places = places_for(players or [])
        listen_config = network.listen_config
    options = game_options(game, pairs)

    async def open_table(places: Sequence[Player] = places) -> Host:
        new = partial(Host.new, seed=seed, pace=load_settings().pace, hints=hints, undo=undo, timer=timer)
        opened = await new(game, places, options, listen_config, table_only=table_only)
        if network.web:
            await open_gateway(opened)
        return opened

    async def opening(app: "Shell") -> None:
        from cardtable.ui.lan.host_lobby import open_lobby

        open_lobby(app, await open_table(), ask_name=players is None and not table_only)

    def plainly(reader: "Reader") -> object:
        from cardtable.play.ticks import who_shares
        from cardtable.storage.people import last_sharing, remember_sharing
        from cardtable.ui.plain.hosting import sit_at

        async def sit(names: Sequence[str]) -> object:
            opened = await open_table(places_for(names))
            remember_sharing(names)
            return await sit_at(reader, opened)

        if players is None and not table_only and seats > bots:
            return who_shares("Who plays at this computer?", last_sharing(), seats - bots, sit)
        return sit(players or [])

    if network.headless:
        run_async(_headless(open_table, may_grow=may_grow))
    elif plain:
        run_reader(plainly)
    elif has_terminal():
        run_screens(opening, ascii_only=ascii_only)
    else:
        raise Mistake("Hosting needs a terminal, or --plain. For a table with nobody at it, add --headless.")


def resume_lan(save: "SaveFile", saved: "SavedMatch", network: Network, *, plain: bool, ascii_only: bool) -> None:
    """Reopen the table of a save from `SaveFile.open`. It is a mistake if the match was not played over a LAN."""
    from cardtable.net.host import Host
    from cardtable.storage.settings import load_settings
    from cardtable.web import resume_gateway

    async def reopen() -> Host:
        reopened = await Host.reopen(save, saved, network.listen_config, pace=load_settings().pace)
        return await resume_gateway(reopened, wanted=network.web)

    async def plainly(reader: "Reader") -> None:
        from cardtable.ui.plain.hosting import sit_at

        await sit_at(reader, await reopen())

    async def opening(app: "Shell") -> None:
        from cardtable.ui.lan.invite import sit_down

        sit_down(app, await reopen())

    if network.headless:
        run_async(_headless(reopen))
    elif plain:
        run_reader(plainly)
    else:
        run_screens(opening, ascii_only=ascii_only)


async def _headless(open_table: Callable[[], Coroutine[Any, Any, "Host"]], *, may_grow: bool = False) -> None:
    from cardtable.net.headless import run_headless
    from cardtable.net.opening import where_lines

    opened = await open_table()
    click.echo("\n".join(where_lines(opened)))
    opened.guard.warn = _warn
    for name in opened.people_here:
        click.echo(f"{name} played at this computer. To play that seat, resume without --headless.", err=True)
    await run_headless(opened, _warn, may_grow=may_grow)


def _warn(warning: str) -> None:
    click.echo(warning, err=True)
