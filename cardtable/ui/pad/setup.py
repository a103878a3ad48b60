"""Before the first round: which game, who is playing, and the options."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual.app import ComposeResult

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.table.pad.games import pad_games, pad_options
from cardtable.ui.kit.fields import Button, Field, Labelled, OptionsForm
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page


class ChooseGame(Page):
    heading = "Keep score"

    def __init__(self, chosen: Callable[[Game[Any]], object]) -> None:
        super().__init__()
        self._chosen = chosen

    def body(self) -> ComposeResult:
        yield Note("Which game are you playing with real cards?", classes="title")
        yield Menu([Item(game.title, partial(self._chosen, game), game.summary) for game in pad_games()])

    def keys(self) -> list[Key]:
        return [Key("enter", "Choose"), *super().keys()]


class PadSetup(Page):
    DEFAULT_CSS = "PadSetup OptionsForm { margin-top: 1; }"

    def __init__(self, game: Game[Any], options: Options | None, start: Callable[[list[str], Options], object]) -> None:
        super().__init__()
        self.heading = f"{game.title} · score pad"
        self._start = start
        self._fewest = game.seats[0]
        self._names = [Field("", "a name" if seat < self._fewest else "", most=40) for seat in range(game.seats[-1])]
        self._options = OptionsForm(pad_options(game), options)
        self._problem = Note(classes="trouble")
        self._button = Button("Start the pad", self._begin)

    def body(self) -> ComposeResult:
        yield Note("Who is playing? Go round from whoever starts.", classes="title")
        for seat, field in enumerate(self._names):
            yield Labelled(f"Player {seat + 1}", field)
        yield self._options
        yield self._button
        yield self._problem

    def keys(self) -> list[Key]:
        label = "Start" if self.focused is self._button else "Next"
        return [Key("enter", label, self._enter), *super().keys()]

    def _enter(self) -> None:
        """A name leads to the next, an empty line to the Start button, and an option to the next."""
        if self.focused is self._button:
            self._begin()
        elif isinstance(self.focused, Field) and self.focused in self._names and not self.focused.value.strip():
            self.set_focus(self._button)
        else:
            self.focus_next()

    def _begin(self) -> None:
        players = [field.value for field in self._names if field.value.strip()]
        if len(players) < self._fewest:
            self._problem.say(f"Type at least {self._fewest} names.")
            self.set_focus(next(field for field in self._names if not field.value.strip()))
            return
        try:
            self._start(players, self._options.values())
        except ValueError as error:
            self._problem.say(str(error))
            self._problem.scroll_visible(animate=False)
