"""The lobby's page for the game and how it is played."""

from textual.app import ComposeResult

from cardtable.games import GAMES
from cardtable.net import lobby
from cardtable.net.host import Host
from cardtable.storage.last_setup import recall
from cardtable.ui.kit.fields import Button, Labelled, OptionsForm, Picker
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.lan.hosting import last_options
from cardtable.ui.lan.parts import timer_choices


class OptionsPage(Page):
    """Nothing changes until Done."""

    AUTO_FOCUS = "Picker"
    heading = "Game and options"

    def __init__(self, host: Host) -> None:
        super().__init__()
        table = self._table = host.table
        self._game = Picker({key: game.title for key, game in GAMES.items()}, table.game.key, self._show_form)
        self._forms = {
            key: OptionsForm(game.options, table.options if game is table.game else last_options(game))
            for key, game in GAMES.items()
        }
        self._hints = Picker({"off": "not allowed", "on": "allowed"}, "on" if table.hints else "off")
        self._timer = Picker(timer_choices(table.timer), str(table.timer))
        self._trouble = Note(classes="trouble")
        self._show_form(table.game.key)

    def body(self) -> ComposeResult:
        yield Labelled("Game", self._game)
        yield from self._forms.values()
        yield Labelled("Hints", self._hints)
        yield Labelled("Turn timer", self._timer)
        yield Button("Done", self._apply)
        yield self._trouble

    def keys(self) -> list[Key]:
        return [
            Key("enter", "Done", self._apply),
            Key("up", "Up"),
            Key("down", "Down"),
            Key("right", "Change" if isinstance(self.focused, Picker) else ""),
            Key("escape", "Cancel", self.back, pinned=True),
        ]

    def _show_form(self, game: str) -> None:
        for key, form in self._forms.items():
            form.display = key == game

    def _apply(self) -> None:
        table, game = self._table, GAMES[self._game.value]
        try:
            lobby.set_game(table, game, self._forms[game.key].values())
        except ValueError as error:
            self._trouble.say(str(error))
            return
        table.hints, table.timer = self._hints.value == "on", int(self._timer.value)
        table.publish()
        memory = recall()
        memory.options[game.key] = table.options
        memory.keep()
        self.back()
