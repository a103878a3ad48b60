"""The one thing that a LAN adds to the screen of a running table."""

from typing import Protocol

from cardtable.core.questions import Answers
from cardtable.ui.kit.shell import Shell


class Invitation(Protocol):
    @property
    def label(self) -> str:
        """For the title bar: `Table K7QF`."""

    def open(self, app: Shell) -> None:
        """Show the address, the code and who may come in."""

    def answers(self, app: Shell) -> Answers:
        """For the table's menu."""
