"""The command line. Each command lives in its own module and imports what it needs late."""

import sys
from importlib import import_module

import click

from cardtable.cli.shared import ascii_option

_COMMANDS = {
    "play": "play",
    "host": "host",
    "join": "join",
    "resume": "saves",
    "replay": "saves",
    "score": "score",
    "sheet": "score",
    "sim": "sim",
    "rules": "play",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"cardtable.cli.{_COMMANDS[cmd_name]}"), cmd_name)
        return command


@click.group(cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cardtable", prog_name="cardtable")
@ascii_option
@click.pass_context
def cardtable(ctx: click.Context, ascii_only: bool) -> None:
    """UnderTen, Underdog and Phase 10 in the terminal. With no command, opens the menu."""
    if ctx.invoked_subcommand is None:
        from cardtable.cli.shared import run_screens

        run_screens(None, ascii_only=ascii_only)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="replace")  # a name in any script must not crash an ASCII terminal
    cardtable(prog_name="cardtable")
