"""The app of a guest in a browser: one table, and nothing else of the host's computer."""

from functools import partial

from textual import events
from textual.screen import Screen

from cardtable.core.text import clean
from cardtable.net.address import Address
from cardtable.net.client import RemoteSeat
from cardtable.net.wire import Refused
from cardtable.play.party import Party
from cardtable.storage.settings import Settings
from cardtable.table.messages import Connection, LinkStatus, Update
from cardtable.ui.app import CardTableApp
from cardtable.ui.guest.driver import PageDriver, Said
from cardtable.ui.kit.fields import Field
from cardtable.ui.lan.guest import GuestLobby
from cardtable.ui.table.screen import TableScreen


class GuestApp(CardTableApp):
    """It never waits for a table to come back. It ends, and the page asks the gateway for another."""

    CSS_PATH = "../app.tcss"
    GUEST = True

    def __init__(self, table: Address, token: str) -> None:
        super().__init__(lambda _: self._sit_down(table, token), settings=Settings())
        self.party: Party | None = None
        self.ending = ""

    def get_default_screen(self) -> Screen[None]:
        return Screen()  # bare felt where the menu would be

    def _play(self, party: Party) -> None:
        super().to_menu()
        self.push_screen(BrowserTable(party))

    def to_menu(self) -> None:
        self.exit()

    def exit(self, *_args: object, **_kwargs: object) -> None:
        """Every way out that a guest can choose comes here."""
        if self.party:
            self.party.close()
        self._end("left", "You have left the table.")

    def set_window_title(self, title: str) -> None:
        self._tell_page(type="page", message=["title", clean(title)])

    def offer_keyboard(self) -> None:
        """Chat is typed in the page and arrives whole, so a remark that outlasts its screen is not taken for moves."""
        self._tell_page(type="page", message=["chat"])

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, Field):
            self.offer_keyboard()

    def on_said(self, said: Said) -> None:
        if self.party:
            self.party.public.chat(said.text)

    async def _sit_down(self, table: Address, token: str) -> None:
        try:
            seat = await RemoteSeat.rejoin(table, token)
        except Refused as refused:
            self._end(refused.code, str(refused))
            return

        def updated(update: Update) -> None:
            if isinstance(update, Connection) and update.status is not LinkStatus.UP:
                self._end(seat.ended_by or "lost", update.message)

        self.party = Party([seat], lan=True)
        self.party.listen(updated)
        if self.party.state:
            self._play(self.party)
        else:
            self.push_screen(GuestLobby(self.party, partial(self._play, self.party)))

    def _end(self, ending: str, words: str) -> None:
        if not self.ending:
            self.ending = ending
            self._tell_page(type="end", ending=ending, words=words)
            super().exit()

    def _handle_exception(self, error: Exception) -> None:
        super()._handle_exception(error)
        # Otherwise the page would start the same fault again, and fill the host's log folder.
        self._end("fault", "cardtable has stopped because of a fault of its own. Your seat is kept.")

    def _tell_page(self, **fields: object) -> None:
        if isinstance(self._driver, PageDriver):
            self._driver.write_meta(fields)


class BrowserTable(TableScreen):
    app: GuestApp

    def open_chat(self) -> None:
        self.app.offer_keyboard()
