"""Moves the people at the host's keyboard to their own phones, one at a time, in mid-play."""

from functools import partial

from cardtable.core.questions import Choices, Question
from cardtable.net.host import Host
from cardtable.play.party import Party
from cardtable.table.messages import Update
from cardtable.ui.drawing.lines import Line
from cardtable.ui.kit.ask import ask
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lan.phones import PhoneScreen


def who_moves(app: Shell, host: Host, party: Party) -> Question | None:
    """None once nobody is left at this keyboard."""
    answers: Choices = {
        player.name: partial(_move, app, host, party, player.name) for player in host.people_here if not player.leaving
    }
    return Question("Who moves to their own phone?", {**answers, "Back to the table": None}) if answers else None


def _move(app: Shell, host: Host, party: Party, name: str) -> None:
    app.push_screen(MovingScreen(host, party, name))


class MovingScreen(PhoneScreen):
    """The seat can be claimed only while this is on show."""

    SWITCH = False

    def __init__(self, host: Host, party: Party, name: str) -> None:
        super().__init__(host, "Cancel")
        self.heading = f"{name} moves to a phone"
        self._party, self._who = party, name

    def on_mount(self) -> None:
        self._host.guests.expected = self._who
        self._stop_listening = self._party.listen(self._updated)

    def on_unmount(self) -> None:
        if self._host.guests.expected == self._who:
            self._host.guests.expected = ""
        self._stop_listening()

    def closing_words(self) -> list[Line]:
        palette = self.app.palette
        return [
            [("Then give the name ", palette.plain), (self._who, palette.bright), (".", palette.plain)],
            [("Your cards and score come with you, and leave this screen.", palette.plain)],
        ]

    def _updated(self, _update: Update) -> None:
        self.call_later(self._go_on)

    def _go_on(self) -> None:
        if self.is_active and not self._host.guests.expected:
            self.back()
            self.app.tell(f"{self._who} has moved.")
            ask(self.app, who_moves(self.app, self._host, self._party))
