"""The host's lobby: the address and the code, who has come, and everything that is settled before the deal."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from cardtable.core.text import check_names, plural
from cardtable.net import lobby
from cardtable.net.guests import Guest
from cardtable.net.host import Host
from cardtable.table.messages import Chat, TableInfo, Update
from cardtable.table.players import Player
from cardtable.table.table import LocalSeat
from cardtable.ui.kit.fields import Button
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.lan import seat_choices, sit_down
from cardtable.ui.lan.browser import BrowserScreen, switch_line
from cardtable.ui.lan.names import SHARING, NameScreen, last_names, read_names, remember_names
from cardtable.ui.lan.options import OptionsPage
from cardtable.ui.lan.parts import (
    ChatBox,
    Invitation,
    LiveMenu,
    address_keys,
    rules_line,
    seat_line,
    table_label,
    watcher_line,
)


class HostLobby(Page):
    CSS_PATH = "lan.tcss"
    AUTO_FOCUS = "Menu"

    def __init__(self, host: Host, *, ask_name: bool) -> None:
        super().__init__()
        self.host, self.table = host, host.table
        self._ask_name = ask_name
        self._view = host.table.connect(None)
        self._sitting: dict[Player, LocalSeat] = {}  # so that guests see the people at this keyboard as here
        self._invitation = Invitation(host.addresses, host.code)
        self._menu = LiveMenu()
        self._rules = Note(classes="quiet")
        self._chat = ChatBox(self._say)
        self._leaving: object = None

    def body(self) -> ComposeResult:
        yield self._invitation
        yield self._menu
        yield self._rules
        yield Button("Start", self._deal)
        yield self._chat

    def keys(self) -> list[Key]:
        if self.focused is self._chat.field:
            return [Key("enter", "Send"), Key("escape", "Back", self._menu.focus, pinned=True)]
        return [
            Key("enter", "Choose"),
            Key("s", "Start", self._deal),  # not d, which pressed twice would draw a card
            Key("b", "Add a bot", self._add_bot),
            Key("w", "Browser guests", self._show_link),
            Key("c", "Chat", self._chat.field.focus),
            *address_keys(self.host, self._invite),
            Key("escape q", "Close", partial(self._ask_to_close, self.app.to_menu), pinned=True),
        ]

    def on_mount(self) -> None:
        self._view.listen(self._updated)
        self._show()
        self.set_interval(2, self._invite)
        if self.host.gateway:
            self._show_link()
        if self._ask_name and lobby.open_places(self.table):
            note = f"{SHARING} Leave it empty if you only run the table."
            offer = ", ".join(last_names())
            self.app.push_screen(NameScreen("Who plays at this computer?", self._sit, offer=offer, note=note))

    def on_screen_resume(self) -> None:
        self._invite()
        self._show()

    def on_unmount(self) -> None:
        if not self.table.record:
            self.host.close(keep=False)
            self.table.close()

    def ask_to_quit(self) -> bool:
        if self.app.screen is self._leaving or not any(guest.link for guest in self.host.guests):
            return False
        self._ask_to_close(self.app.exit)
        return True

    def _updated(self, update: Update) -> None:
        if isinstance(update, Chat):
            self._chat.hear(update)
        elif isinstance(update, TableInfo):
            self.call_later(self._show)

    def _invite(self) -> None:
        self._invitation.show(self.host.addresses, self.host.code)

    def _show(self) -> None:
        if self.table.record:
            return
        here = self.host.people_here
        for player in set(self._sitting) - set(here):
            self._sitting.pop(player).close()
        for player in set(here) - set(self._sitting):
            self._sitting[player] = self.table.connect(player)
        info = self._view.info
        assert info is not None
        self.heading, self.aside = f"{self.table.game.title} · lobby", table_label(self.host.code)
        self._menu.follow(self._items(info))
        self._rules.say(rules_line(info))
        self.refresh_bars()

    def _items(self, info: TableInfo) -> dict[object, Item]:
        items: dict[object, Item] = {}
        for player, seat in zip(self.table.players, info.seats, strict=True):
            if player.name:
                line = seat_line(len(items) + 1, seat, "at this keyboard" * (player in self._sitting))
                items[player] = Item(line, partial(self._edit, player))
        if free := len(lobby.open_places(self.table)):
            items["bot"] = Item(f"+  Add a bot ({plural(free, 'seat')} free)", self._add_bot)
            items["person"] = Item("+  Add somebody at this keyboard", self._ask_who)
        items["options"] = Item("▸  Game and options", lambda: self.app.push_screen(OptionsPage(self.host)))
        items["web"] = Item(switch_line(self.host), self._show_link)
        for watcher in self.host.guests.watchers:
            items[watcher] = Item(watcher_line(watcher), partial(self._edit_watcher, watcher))
        return items

    def _edit(self, player: Player) -> None:
        if player in self.table.players:
            seat_choices.offer(self.app, f"{player.name}'s seat", seat_choices.in_lobby(self.host, player))

    def _edit_watcher(self, watcher: Guest) -> None:
        seat_choices.offer(self.app, f"{watcher.name} is watching", seat_choices.for_watcher(self.host, watcher))

    def _show_link(self) -> None:
        self.app.push_screen(BrowserScreen(self.host))

    def _add_bot(self) -> None:
        try:
            lobby.add_bot(self.table, next((each.level for each in self.table.players if each.level), "normal"))
        except ValueError as error:
            self.app.tell(str(error))

    def _ask_who(self) -> None:
        self.app.push_screen(NameScreen("Who else plays at this computer?", self._sit, note=SHARING))

    def _sit(self, text: str) -> None:
        names = read_names(text)
        check_names([*(player.name for player in self.table.players if player.name), *names])
        if len(names) > len(lobby.open_places(self.table)):
            raise ValueError("There are not enough free seats. Remove somebody first.")
        for name in names:
            lobby.add_person(self.table, name)
        remember_names([player.name for player in self.host.people_here])

    def _say(self, text: str) -> None:
        self.table.chat(next((player.name for player in self.host.people_here), "Host"), text)

    def _deal(self) -> None:
        try:
            if not any(player.is_person for player in self.table.players):
                raise ValueError("Nobody has sat down yet. Wait for a guest, or add somebody at this keyboard.")
            lobby.deal(self.table)
        except ValueError as error:
            self.app.tell(str(error))
            return
        sit_down(self.app, self.host)
        for seat in (self._view, *self._sitting.values()):
            seat.close()

    def _ask_to_close(self, then: Callable[[], object]) -> None:
        if not any(guest.link for guest in self.host.guests):
            then()
            return
        answers = ["Keep it open", "Close the table"]
        self.app.ask("Close the table? Your guests are sent away.", answers, lambda said: said == answers[1] and then())
        self._leaving = self.app.screen
