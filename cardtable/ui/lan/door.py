"""The host's door at a running table: the address and the code, the absent, latecomers and the turn timer."""

from functools import partial

from textual.app import ComposeResult

from cardtable.net.guests import Guest
from cardtable.net.host import Host
from cardtable.net.table_code import new_code
from cardtable.play.party import Party
from cardtable.table.messages import TableInfo, Update
from cardtable.table.players import Player
from cardtable.ui.kit.fields import Labelled, Picker
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lan import seat_choices
from cardtable.ui.lan.browser import BrowserScreen, switch_line
from cardtable.ui.lan.parts import (
    Invitation,
    LiveMenu,
    address_keys,
    seat_line,
    table_label,
    timer_choices,
    watcher_line,
)


class HostDoor:
    def __init__(self, app: Shell, host: Host, party: Party) -> None:
        self._app, self._host, self._party = app, host, party
        self._announced: set[Guest] = set()
        party.listen(self._updated)

    @property
    def label(self) -> str:
        asking = len(self._asking())
        return table_label(self._host.code) + f" · {asking} waiting" * bool(asking)

    def open(self, app: Shell) -> None:
        app.clear_notifications()
        app.push_screen(DoorScreen(self._host, self._party))

    def _asking(self) -> set[Guest]:
        return {watcher for watcher in self._host.guests.watchers if watcher.asked_as}

    def _updated(self, update: Update) -> None:
        if isinstance(update, TableInfo):
            asking = self._asking()
            if newcomer := next(iter(asking - self._announced), None):
                self._app.clear_notifications()
                self._app.tell(f"{newcomer.asked_as} would like a seat. Press i to give one.")
            self._announced = asking


class DoorScreen(Page):
    CSS_PATH = "lan.tcss"
    AUTO_FOCUS = "Menu"
    heading = "Invite · and who may come in"

    def __init__(self, host: Host, party: Party) -> None:
        super().__init__()
        self.host, self._party = host, party
        self._invitation = Invitation(host.addresses, host.code)
        self._menu = LiveMenu()

    def body(self) -> ComposeResult:
        timer = self.host.table.timer
        yield self._invitation
        yield Note("A latecomer watches until you give them a seat.", classes="quiet", id="hint")
        yield self._menu
        yield Labelled("Turn timer", Picker(timer_choices(timer), str(timer), self._set_timer))

    def keys(self) -> list[Key]:
        return [
            Key("right", "Change") if isinstance(self.focused, Picker) else Key("enter", "Choose"),
            Key("up", "Up"),
            Key("down", "Down"),
            Key("w", "Browser guests", self._show_link),
            *address_keys(self.host, self._show),
            Key("escape i", "Back", self.back, pinned=True),
        ]

    def on_mount(self) -> None:
        self._stop_listening = self._party.listen(self._updated)
        self.set_interval(1, self._show)
        self._show()

    def on_screen_resume(self) -> None:
        self._show()

    def on_unmount(self) -> None:
        self._stop_listening()

    def _updated(self, update: Update) -> None:
        if isinstance(update, TableInfo):
            self.call_later(self._show)

    def _show(self) -> None:
        host = self.host
        items: dict[object, Item] = {}
        for number, (player, seat) in enumerate(zip(host.table.players, self._party.info.seats, strict=True), 1):
            line = seat_line(number, seat, "" if host.guests.at(player) else "at this keyboard")
            if seat.presence == "away":
                left = max(round(host.clocks.grace - host.clocks.away_for(player)), 0)
                waits = player in host.clocks.waited_for or host.table.deserted or not host.table.in_play
                line += ", waited for" if waits else f", a bot in {left} s"
            items[player] = Item(line, partial(self._edit, player))
        for watcher in host.guests.watchers:
            items[watcher] = Item(watcher_line(watcher), partial(self._edit_watcher, watcher))
        items["web"] = Item(switch_line(host), self._show_link)
        items["code"] = Item("▸  Change the code" if host.code else "▸  Ask for a code from now on", self._change_code)
        self._menu.follow(items)
        self._invitation.show(host.addresses, host.code)

    def _edit(self, player: Player) -> None:
        choices = seat_choices.at_table(self.app, self.host, self._party, player)
        seat_choices.offer(self.app, f"{player.name}'s seat", choices)

    def _edit_watcher(self, watcher: Guest) -> None:
        question = f"{watcher.asked_as} would like a seat" if watcher.asked_as else f"{watcher.name} is watching"
        seat_choices.offer(self.app, question, seat_choices.for_watcher(self.host, watcher))

    def _show_link(self) -> None:
        self.app.push_screen(BrowserScreen(self.host))

    def _set_timer(self, seconds: str) -> None:
        self.host.table.timer = int(seconds)
        self.host.table.publish()

    def _change_code(self) -> None:
        def change() -> None:
            self.host.code = new_code()
            self.host.keep()
            self._show()

        question = "A new code keeps out whoever you removed. Everyone who is in stays in."
        seat_choices.offer(self.app, question, {"Make a new code": change})
