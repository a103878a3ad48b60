"""The one thing that a LAN adds to the screen of a running table."""

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from cardtable.ui.app import CardTableApp


class Door(Protocol):
    @property
    def label(self) -> str:
        """For the title bar: `Table K7QF`."""

    def open(self, app: "CardTableApp") -> None:
        """Show the address, the code and who may come in."""
