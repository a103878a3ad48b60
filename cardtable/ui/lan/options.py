"""The lobby's page for the game and how it is played."""

from textual.app import ComposeResult

from cardtable.games import GAMES
from cardtable.play.party import Party
from cardtable.storage.last_setup import recall
from cardtable.table.commands import SetGame, SetRules
from cardtable.ui.kit.fields import Button, Labelled, Picker
from cardtable.ui.kit.form import FormPage
from cardtable.ui.kit.keys import Key
from cardtable.ui.lan.widgets import timer_picker
from cardtable.ui.screens.rules_form import RulesForm


class OptionsPage(FormPage):
    """Nothing changes until Done."""

    AUTO_FOCUS = "Picker"
    heading = "Game and options"

    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party, table = party, party.info
        self._game = Picker({key: game.title for key, game in GAMES.items()}, table.game, self._show_form)
        self._forms = {
            key: RulesForm(game, table.options if key == table.game else recall().options_for(game), asks=False)
            for key, game in GAMES.items()
        }
        self._hints = Picker({"off": "not allowed", "on": "allowed"}, "on" if table.hints else "off")
        self._undo = Picker({"on": "allowed", "off": "not allowed"}, "on" if table.undo else "off")
        self._timer = timer_picker(table.timer)
        self._show_form(table.game)

    def body(self) -> ComposeResult:
        yield Labelled("Game", self._game)
        yield from self._forms.values()
        yield Labelled("Hints", self._hints)
        yield Labelled("Undo", self._undo)
        yield Labelled("Turn timer", self._timer)
        yield Button("Done", self._apply)
        yield self.trouble

    def keys(self) -> list[Key]:
        return [
            self.enter_key("Done", self._apply),
            *super().keys()[:-1],
            Key("escape", "Cancel", self.back, pinned=True),
        ]

    def _show_form(self, game: str) -> None:
        for key, form in self._forms.items():
            form.display = key == game

    def _apply(self) -> None:
        game = self._game.value
        with self.checking():
            self._party.command(SetGame(game, options := self._forms[game].values()))
            self._party.command(SetRules(self._hints.value == "on", int(self._timer.value), self._undo.value == "on"))
            memory = recall()
            memory.options[game] = options
            memory.keep()
            self.back()
