"""A guest's side: waiting for the deal, and the door of the table."""

from textual.app import ComposeResult

from cardtable.core.text import listed, plural
from cardtable.net.address import Address
from cardtable.play.party import Party
from cardtable.table.messages import Chat, Refusal, TableInfo, Update
from cardtable.ui.door import Door
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lan.parts import ChatBox, Invitation, rules_line, seat_line, table_label


def arrive(app: Shell, party: Party, door: Door | None) -> None:
    """Wait for the deal, if there has been none, and then play. The screens close the party."""
    if party.state:
        app.open_table(party, door)
    else:
        app.to_menu()
        app.push_screen(GuestLobby(party, door))


def company(info: TableInfo) -> str:
    seats = [seat for seat in info.seats if seat.presence != "open"]
    lines = [seat_line(number, seat) for number, seat in enumerate(seats, 1)]
    if free := len(info.seats) - len(seats):
        lines.append(f"+  {plural(free, 'seat')} free")
    if watchers := list(info.watchers):
        named = watchers if len(watchers) <= 3 else [*watchers[:2], f"{len(watchers) - 2} more"]
        lines.append(f"·  Watching: {listed(named)}")
    return "\n".join(lines)


class GuestLobby(Page):
    CSS_PATH = "lan.tcss"
    AUTO_FOCUS = "Field"

    def __init__(self, party: Party, door: Door | None) -> None:
        super().__init__()
        self.party, self._door = party, door
        self._status = Note(classes="title")
        self._company = Note(id="company")
        self._rules = Note(classes="quiet")
        self._warning = Note(classes="trouble")
        self._chat = ChatBox(party.chat)
        self._dealt = self._stale = False

    def body(self) -> ComposeResult:
        yield from (self._status, self._company, self._rules, self._warning, self._chat)

    def keys(self) -> list[Key]:
        return [
            Key("enter", "Send"),
            Key("f1", "Rules", self._show_rules),
            Key("escape", "Leave", self._ask_to_leave, pinned=True),
        ]

    def on_mount(self) -> None:
        for chat in (self.party.watcher or self.party.seats[0]).chats:
            self._chat.hear(chat)
        self._stop_listening = self.party.listen(self._updated)
        self._show()

    def on_unmount(self) -> None:
        if self._dealt:
            self._stop_listening()
        else:
            self.party.close()

    def _updated(self, update: Update) -> None:
        if isinstance(update, Chat):
            self._chat.hear(update)
        elif isinstance(update, Refusal):
            self._chat.hear(Chat(update.message, "cardtable"))
        elif not self._stale:
            self._stale = True
            self.call_later(self._show)

    def _show(self) -> None:
        party, info, link = self.party, self.party.info, self.party.connection
        self._stale = False
        if self._dealt:
            return
        if party.state:
            self._dealt = True
            self.app.open_table(party, self._door)
            return
        self.heading, self.aside = f"{party.game.title} · lobby", self._door.label if self._door else ""
        self._status.say("You are in. Waiting for the host to start." if link.status == "up" else link.message)
        self._company.say(company(info))
        self._rules.say(rules_line(info))
        self._warning.say("This table is seeded, so its deals can be guessed." * info.seeded)
        self.refresh_bars()

    def _show_rules(self) -> None:
        from cardtable.ui.screens.rules import RulesScreen

        self.app.push_screen(RulesScreen(self.party.game, self.party.info.options))

    def _ask_to_leave(self) -> None:
        if self.party.connection.status == "ended":
            self.app.to_menu()
        else:
            leave = self.app.to_menu
            self.app.ask("Leave this table?", ["Stay", "Leave"], lambda said: leave() if said == "Leave" else None)


class GuestDoor:
    def __init__(self, party: Party, address: Address, code: str) -> None:
        self.party, self.address, self.code = party, address, code.upper()

    @property
    def label(self) -> str:
        return table_label(self.code)

    def open(self, app: Shell) -> None:
        app.push_screen(GuestDoorScreen(self))


class GuestDoorScreen(Page):
    CSS_PATH = "lan.tcss"
    heading = "Invite"

    def __init__(self, door: GuestDoor) -> None:
        super().__init__()
        self._door = door

    def body(self) -> ComposeResult:
        info = self._door.party.info
        yield Invitation([self._door.address], self._door.code)
        yield Note(company(info), id="company")
        yield Note(rules_line(info), classes="quiet")

    def keys(self) -> list[Key]:
        return [Key("escape i", "Back", self.back, pinned=True)]
