"""The lobby's page for the game and how it is played."""

from typing import Any

from textual.app import ComposeResult

from cardtable.core.game import Game
from cardtable.core.options import Value, read_options
from cardtable.games import GAMES
from cardtable.play.party import Party
from cardtable.storage.last_setup import recall
from cardtable.table.commands import SetGame, SetRules
from cardtable.ui.kit.fields import Button, Labelled, OptionsForm, Picker
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.lan.lines import timer_choices


def last_options(game: Game[Any]) -> dict[str, Value]:
    try:
        return read_options(game.options, recall().options.get(game.key))
    except ValueError:
        return read_options(game.options, None)


class OptionsPage(Page):
    """Nothing changes until Done."""

    AUTO_FOCUS = "Picker"
    heading = "Game and options"

    def __init__(self, party: Party) -> None:
        super().__init__()
        self._party, table = party, party.info
        self._game = Picker({key: game.title for key, game in GAMES.items()}, table.game, self._show_form)
        self._forms = {
            key: OptionsForm(game.options, table.options if key == table.game else last_options(game))
            for key, game in GAMES.items()
        }
        self._hints = Picker({"off": "not allowed", "on": "allowed"}, "on" if table.hints else "off")
        self._timer = Picker(timer_choices(table.timer), str(table.timer))
        self._trouble = Note(classes="trouble")
        self._show_form(table.game)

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
        game = self._game.value
        try:
            self._party.command(SetGame(game, options := self._forms[game].values()))
        except ValueError as error:
            self._trouble.say(str(error))
            return
        self._party.command(SetRules(self._hints.value == "on", int(self._timer.value)))
        memory = recall()
        memory.options[game] = options
        memory.keep()
        self.back()
