"""How a command ends when it cannot go on."""

from collections.abc import Iterator
from contextlib import contextmanager

import click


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
