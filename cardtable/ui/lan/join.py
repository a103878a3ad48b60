"""Joining: seats to go back to, the tables nearby, or an address."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult

from cardtable.core.game import MOST_SEATS
from cardtable.core.questions import Answer, fold
from cardtable.net.address import Address, read_address
from cardtable.net.discovery import Nearby, look_around
from cardtable.net.joining import Visit, join_table, ways_in
from cardtable.net.returning import still_open
from cardtable.net.tokens import TokenFile, token_files, waiting_files
from cardtable.play.people import read_names
from cardtable.play.ticks import who_shares
from cardtable.storage.people import family, last_sharing, remember_sharing
from cardtable.table.messages import Refused
from cardtable.ui.kit.ask import AnswerMenu, ask
from cardtable.ui.kit.fields import Button, Field, Labelled, Picker
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.lan.guest import arrive

NOTHING_YET = 3  # seconds until it says that no table was found
RECHECK_SECONDS = 2.0  # between looks at whether there is still a table to go back to


class JoinScreen(Page):
    CSS_PATH = "lan.tcss"
    AUTO_FOCUS = ""
    heading = "Join a table"

    def __init__(
        self,
        address: Address | None = None,
        names: Sequence[str] = (),
        code: str = "",
        *,
        watch: bool = False,
        back_to: TokenFile | None = None,
    ) -> None:
        """Given an address or a seat, it tries that at once, and asks only for what turns out to be missing."""
        super().__init__()
        self._first_try = Visit(address, names, code, watch) if address else None
        self._files, self._back_to = waiting_files(), back_to
        # Until their tables have been asked:
        self._seats = [(file, file.where) for file in self._files[:1] if not file.watching]
        self._nearby: list[Nearby] = []
        self._menu = AnswerMenu()
        self._looking = Note("Looking...", classes="quiet", id="looking")
        self._names = Field(", ".join(names or _names_to_offer()), "type your name")
        self._address = Field(address.short if address else "", "from the host's screen")
        self._code = Field(code, "from the host's screen", most=40)
        self._role = Picker({"play": "play", "watch": "watch"}, "watch" if watch else "play")
        self._status = Note(id="status")
        self._trying = False

    def body(self) -> ComposeResult:
        yield Note("Tables nearby", classes="title")
        yield self._menu
        yield self._looking
        ticks = [Button("Tick", self._tick).add_class("beside")] if family() else []
        yield Labelled("Your name", self._names, *ticks)
        yield Labelled("Address", self._address)
        yield Labelled("Table code", self._code)
        yield Labelled("I want to", self._role)
        yield Note("Sharing this computer? Put commas between your names.", classes="quiet")
        yield Button("Join", self._join)
        yield self._status

    def keys(self) -> list[Key]:
        choosing = self.focused is self._menu or bool(self.focused and self.focused.has_class("beside"))
        return [
            Key("enter", "Choose") if choosing else Key("enter", "Join", self._join),
            Key("up", "Up"),
            Key("down", "Down"),
            Key("right", "Change" if self.focused is self._role else ""),
            *super().keys(),
        ]

    def on_mount(self) -> None:
        self._list([])
        self.set_focus(self._menu if self._seats else self._first_field)
        if self._first_try:
            self._looking.say("")
            self._try(self._first_try)
        else:
            self.run_worker(self._look())
        if self._files:
            self.run_worker(self._check_seats())
        if self._back_to:
            self._go_back(self._back_to, self._back_to.where)

    def _tick(self) -> None:
        def put(names: Sequence[str]) -> None:
            self._names.value = ", ".join(names)

        with self.app.checking():
            question = who_shares("Who plays at this computer?", read_names(self._names.value), MOST_SEATS, put)
            ask(self.app, question, self.heading)

    @property
    def _first_field(self) -> Field:
        return self._address if self._names.value else self._names

    async def _check_seats(self) -> None:
        """Keep offering only the seats whose tables are open. A token file stays, since its host may yet resume."""
        while True:
            self._seats = await still_open(self._files, {table.table: table.address for table in self._nearby})
            self._list(self._nearby)
            await asyncio.sleep(RECHECK_SECONDS)

    async def _look(self) -> None:
        nothing = "None found yet. You can type the address instead."
        timer = self.set_timer(NOTHING_YET, lambda: self._looking.say(nothing))
        try:
            await look_around(self._list)
        except ValueError as error:
            timer.stop()
            self._looking.say(f"{error} Type the address instead.")

    def _list(self, nearby: list[Nearby]) -> None:
        was_empty, self._nearby = not self._menu.items, nearby
        rows = [
            Answer(str(file.path), f"Back to {file.line}", partial(self._go_back, file, address), f"at {address}")
            for file, address in self._seats
        ]
        for table in nearby:
            detail = f"{table.status} · {table.address}"
            rows.append(Answer(table.table, table.line, partial(self._choose, table), detail))
        if not rows and self.focused is self._menu:
            self.set_focus(self._first_field)
        self._menu.offer(fold(lambda: rows, label="More tables"))
        self._menu.display, self._looking.display = bool(rows), not nearby
        if rows and was_empty and self.focused is self._address and not self._address.value:
            self.set_focus(self._menu)

    def _go_back(self, file: TokenFile, address: Address) -> None:
        self._names.value, self._address.value = ", ".join(file.tokens), address.short
        # With no code, since what answers there has yet to show that it is the same table.
        self._try(Visit(address, list(file.tokens), table=file.table))

    def _choose(self, table: Nearby) -> None:
        self._address.value = table.address.short
        self._join()

    def _join(self) -> None:
        watch = self._role.value == "watch"
        field = self._names
        try:
            names = read_names(field.value)
            if not names and not watch:
                raise ValueError("Type your name.")
            field = self._address
            if not field.value.strip() and self._nearby and self.focused is not field:
                self.set_focus(self._menu)
                return
            if not field.value.strip():
                raise ValueError("Type the address from the host's screen.")
            address = read_address(field.value)
        except ValueError as error:
            self._fail(str(error), field)
            return
        table = next((each.table for each in self._nearby if each.address == address), "")
        self._try(Visit(address, names, self._code.value, watch, table=table))

    def _try(self, visit: Visit) -> None:
        if not self._trying:
            self._trying = True
            self._status.remove_class("trouble")
            self._status.say(f"Knocking at {visit.address}...")
            self.run_worker(self._knock(visit))

    async def _knock(self, visit: Visit) -> None:
        try:
            party, code = await join_table(visit)
        except ValueError as error:
            self._refused(visit, error)
            return
        finally:
            self._trying = False
        remember_sharing(visit.names)
        arrive(self.app, party, visit.address, code)

    def _refused(self, visit: Visit, error: ValueError) -> None:
        code = error.code if isinstance(error, Refused) else "bad-name"
        message = str(error)
        if code == "no-name":
            message = "Type your name, then press Enter."
        elif code == "bad-code" and not visit.code:
            message = "Now type the table code from the host's screen."
        about = {"bad-code": self._code, "no-name": self._names, "bad-name": self._names, "name-taken": self._names}
        self._fail(message, about.get(code, self._address))
        if isinstance(error, Refused) and code in ("table-full", "name-taken") and not visit.asking:
            ask(self.app, ways_in(visit, error, self._try))

    def _fail(self, message: str, field: Field) -> None:
        self._status.add_class("trouble")
        self._status.say(message)
        self.set_focus(field)
        field.select_all()
        self.call_after_refresh(self._status.scroll_visible, animate=False)


def _names_to_offer() -> Sequence[str]:
    """Return the names last used, unless one is playing in another window: one Enter would take that seat."""
    playing = {name for file in token_files() if file.in_use for name in file.tokens}
    return () if playing & set(names := last_sharing()) else names
