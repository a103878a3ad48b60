"""A guest's side: waiting for the deal, and the invitation at the table."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from cardtable.net.address import Address
from cardtable.play.party import Party
from cardtable.play.questions import Question
from cardtable.table.messages import LinkStatus
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lan.lines import company, rules_line, table_label
from cardtable.ui.lan.lobby import Lobby
from cardtable.ui.lan.widgets import HowToJoin
from cardtable.ui.screens.rules import RulesScreen
from cardtable.ui.table.screen import open_table


def arrive(app: Shell, party: Party, address: Address, code: str) -> None:
    """Wait for the deal, if there has been none, and then play. The screens close the party."""
    invitation = GuestInvitation(party, address, code)
    play = partial(open_table, app, party, invitation)
    if party.state:
        play()
    else:
        app.to_menu()
        app.push_screen(GuestLobby(party, play, invitation.label))


class GuestLobby(Lobby):
    AUTO_FOCUS = "Field"

    def __init__(self, party: Party, play: Callable[[], object], aside: str = "") -> None:
        super().__init__(party, play)
        self.aside = aside
        self._status = Note(classes="title")
        self._company = Note(id="company")
        self._warning = Note(classes="trouble")

    def body(self) -> ComposeResult:
        yield from (self._status, self._company, self._rules, self._warning, self._chat)

    def keys(self) -> list[Key]:
        return [
            Key("enter", "Send"),
            Key("f1", "Rules", lambda: self.app.push_screen(RulesScreen(self.party.game, self.party.info.options))),
            Key("escape", "Leave", self._ask_to_leave, pinned=True),
        ]

    def show_table(self) -> None:
        super().show_table()
        info, link = self.party.info, self.party.connection
        self._status.say("You are in. Waiting for the host to start." if link.status is LinkStatus.UP else link.message)
        self._company.say(company(info))
        self._warning.say("This table is seeded, so its deals can be guessed." * info.seeded)

    def _ask_to_leave(self) -> None:
        if self.party.connection.status is LinkStatus.ENDED:
            self.app.to_menu()
        else:
            self.app.push_screen(Ask(Question("Leave this table?", {"Stay": None, "Leave": self.app.to_menu})))


class GuestInvitation:
    def __init__(self, party: Party, address: Address, code: str) -> None:
        self.party, self.address, self.code = party, address, code.upper()

    @property
    def label(self) -> str:
        return table_label(self.code)

    def open(self, app: Shell) -> None:
        app.push_screen(GuestInviteScreen(self))


class GuestInviteScreen(Page):
    CSS_PATH = "lan.tcss"
    heading = "Invite"

    def __init__(self, invitation: GuestInvitation) -> None:
        super().__init__()
        self._invitation = invitation

    def body(self) -> ComposeResult:
        info = self._invitation.party.info
        yield HowToJoin([self._invitation.address], self._invitation.code)
        yield Note(company(info), id="company")
        yield Note(rules_line(info), classes="quiet")

    def keys(self) -> list[Key]:
        return [Key("escape i", "Back", self.back, pinned=True)]
