"""The host's invitation at a running table: the address and the code, the absent, latecomers and the turn timer."""

from functools import partial

from textual.app import ComposeResult

from cardtable.core.questions import Answers
from cardtable.net.guest import Guest
from cardtable.net.host import Host
from cardtable.net.table_code import new_code
from cardtable.play.party import Party
from cardtable.table.commands import SetRules
from cardtable.table.messages import Presence, TableInfo, Update
from cardtable.ui.kit.fields import Labelled, Picker
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lan import seat_choices
from cardtable.ui.lan.lines import seat_line, table_label, watcher_line
from cardtable.ui.lan.phones import PhoneScreen, address_keys, switch_line
from cardtable.ui.lan.widgets import HowToJoin, LiveMenu, timer_picker
from cardtable.ui.table.screen import open_table


def sit_down(app: Shell, host: Host, party: Party | None = None) -> "HostInvitation":
    """At a hosted table that has been dealt."""
    party = party or host.party()
    open_table(app, party, invitation := HostInvitation(app, host, party))
    return invitation


class HostInvitation:
    def __init__(self, app: Shell, host: Host, party: Party) -> None:
        self._app, self.host, self._party = app, host, party
        self._announced: set[Guest] = set()
        host.guard.warn = app.tell
        party.listen(self._updated)

    @property
    def label(self) -> str:
        asking = len(self._asking())
        return table_label(self.host.code) + f" · {asking} waiting" * bool(asking)

    def open(self, app: Shell) -> None:
        app.clear_notifications()
        app.push_screen(InviteScreen(self.host, self._party))

    def answers(self, app: Shell) -> Answers:
        return {"Invite, and who may come in": partial(self.open, app)}

    def _asking(self) -> set[Guest]:
        return {watcher for watcher in self.host.guests.watchers if watcher.asked_as}

    def _updated(self, update: Update) -> None:
        if isinstance(update, TableInfo):
            asking = self._asking()
            if newcomer := next(iter(asking - self._announced), None):
                self._app.clear_notifications()
                self._app.tell(f"{newcomer.asked_as} would like a seat. Press i to give one.")
            self._announced = asking


class InviteScreen(Page):
    CSS_PATH = "lan.tcss"
    AUTO_FOCUS = "Menu"
    heading, subheading = "Invite", "and who may come in"

    def __init__(self, host: Host, party: Party) -> None:
        super().__init__()
        self.host, self._party = host, party
        self._invitation = HowToJoin(host.addresses, host.code)
        self._menu = LiveMenu()

    def body(self) -> ComposeResult:
        yield self._invitation
        hint = "A latecomer watches until you give them a seat."
        if self.host.guests.unclaimed:
            hint = "The others join here under their own names, to get their seats."
        yield Note(hint, classes="quiet", id="hint")
        yield self._menu
        yield Labelled("Turn timer", timer_picker(self._party.info.timer, self._set_timer))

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
        for number, seat in enumerate(self._party.info.seats, 1):
            known = host.attendance(seat.name)
            line = seat_line(number, seat, at_keyboard=known.at_keyboard, leader=self._party.info.leader)
            if seat.presence is Presence.AWAY:
                line += ", waited for" if known.bot_in is None else f", a bot in {known.bot_in} s"
            items[number] = Item(line, partial(self._edit, number - 1))
        for watcher in host.guests.watchers:
            items[watcher] = Item(watcher_line(watcher), partial(self._edit_watcher, watcher))
        items["web"] = Item(switch_line(host), self._show_link)
        items["code"] = Item("▸  Change the code" if host.code else "▸  Ask for a code from now on", self._change_code)
        self._menu.follow(items)
        self._invitation.show(host.addresses, host.code)

    def _edit(self, index: int) -> None:
        seat = self._party.info.seats[index]
        seat_choices.offer(self.app, f"{seat.name}'s seat", seat_choices.at_table(self.host, self._party, seat))

    def _edit_watcher(self, watcher: Guest) -> None:
        question = f"{watcher.asked_as} would like a seat" if watcher.asked_as else f"{watcher.name} is watching"
        seat_choices.offer(self.app, question, seat_choices.for_watcher(self.host, self._party, watcher))

    def _show_link(self) -> None:
        self.app.push_screen(PhoneScreen(self.host))

    def _set_timer(self, seconds: str) -> None:
        self._party.command(SetRules(timer=int(seconds)))

    def _change_code(self) -> None:
        question = "A new code keeps out whoever you removed. Everyone who is in stays in."
        seat_choices.offer(self.app, question, {"Make a new code": lambda: self.host.change_code(new_code())})
