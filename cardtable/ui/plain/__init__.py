"""Plain mode: a match as lines of text, for screen readers and pipes. It needs no Textual."""

import sys

from cardtable.play.party import Party
from cardtable.ui.plain.console import Console
from cardtable.ui.plain.conversation import Conversation


async def play_plainly(party: Party) -> None:
    """Play on standard input and output until the match ends or the input does. The caller closes the party."""
    console = Console(sys.stdin, sys.stdout)
    with console.catching_interrupts():
        await Conversation(party, console).run()
