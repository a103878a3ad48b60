"""`join`."""

from typing import TYPE_CHECKING

import click

from cardtable.cli.arguments import ascii_option, plain_option, players_option
from cardtable.cli.errors import mistakes
from cardtable.cli.running import run_async, run_plainly, run_screens
from cardtable.core.text import check_names

if TYPE_CHECKING:
    from cardtable.net.joining import Visit
    from cardtable.ui.kit.shell import Shell

LOOKING_SECONDS = 1.5


@click.command()
@click.argument("address", required=False, metavar="[HOST[:PORT]]")
@players_option
@click.option("--code", default="", metavar="TEXT", help="The table code, from the host's screen.")
@click.option("--watch", is_flag=True, help="Watch and chat, with no seat.")
@plain_option
@ascii_option
def join(address: str | None, players: list[str] | None, code: str, watch: bool, plain: bool, ascii_only: bool) -> None:
    """Join a table. With no address, lists the tables nearby."""
    from cardtable.net.address import read_address
    from cardtable.net.joining import Visit, join_table

    with mistakes():
        where = None if address is None else read_address(address)
        names = check_names(players or [])

    async def plainly(visit: "Visit") -> None:
        party, _ = await join_table(visit)
        await run_plainly(party)

    def opening(app: "Shell") -> None:
        from cardtable.ui.lan.join import JoinScreen

        app.push_screen(JoinScreen(where, names, code, watch=watch))

    if not plain:
        run_screens(opening, ascii_only=ascii_only)
    elif where:
        run_async(plainly(Visit(where, names, code, watch)))
    else:
        run_async(_list_nearby())


async def _list_nearby() -> None:
    import asyncio
    import contextlib

    from cardtable.net.discovery import Nearby, look_around
    from cardtable.net.returning import still_open
    from cardtable.net.tokens import waiting_files

    sightings: list[list[Nearby]] = [[]]
    nothing = "No table was found nearby."
    try:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(look_around(sightings.append), LOOKING_SECONDS)
    except ValueError as error:
        nothing = str(error)
    tables = sightings[-1]
    for table in tables:
        click.echo(f"{table.line}, {table.status}: cardtable join {table.address}")
    files = waiting_files()
    seats = await still_open(files, {table.table: table.address for table in tables})
    for file, address in seats:
        click.echo(f"Your seat at {file.line}: cardtable join {address}")
    if files and not seats:
        click.echo(f"Your seat at {files[0].line} is kept, but its table has closed or moved.")
    if not tables:
        raise ValueError(f"{nothing} Give the address from the host's screen: cardtable join ADDRESS")
