"""A game's options, before the deal."""

from collections.abc import Callable
from typing import Any

from textual.app import ComposeResult

from cardtable.core.game import Game
from cardtable.core.options import Value, read_options
from cardtable.storage.last_setup import recall
from cardtable.ui.kit.fields import Button, Field, OptionsForm, Picker
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.screens.rules import RulesScreen


class OptionsScreen(Page):
    """A game's options, as they were last time. `deal` may raise ValueError, which is shown."""

    AUTO_FOCUS = "Button"

    def __init__(self, game: Game[Any], deal: Callable[[dict[str, Value]], object]) -> None:
        super().__init__()
        self.game = game
        self.heading = f"{game.title} · new match"
        self.memory = recall()
        try:
            options = read_options(game.options, self.memory.options.get(game.key))
        except ValueError:
            options = {}
        self._form = OptionsForm(game.options, options)
        self._trouble = Note(classes="trouble")
        self._deal = deal

    def body(self) -> ComposeResult:
        yield Note(f"{self.game.summary}.", classes="title")
        yield self._form
        yield from self.more()
        yield Button("Deal", self._try_to_deal)
        yield self._trouble

    def more(self) -> ComposeResult:
        yield from ()

    def keys(self) -> list[Key]:
        typing = isinstance(self.focused, Field)
        return [
            Key("enter", "Next", self.focus_next) if typing else Key("enter", "Deal", self._try_to_deal),
            Key("up", "Up"),
            Key("down", "Down"),
            Key("right", "Change" if isinstance(self.focused, Picker) else ""),
            *super().keys(),
            Key("?", "" if typing else "Help", self._show_rules, pinned=True),
        ]

    def _show_rules(self) -> None:
        self.app.push_screen(RulesScreen(self.game, None))

    def _try_to_deal(self) -> None:
        try:
            options = self.memory.options[self.game.key] = self._form.values()
            self._deal(options)
        except ValueError as error:
            self._trouble.say(str(error))
            self.call_after_refresh(self._trouble.scroll_visible, animate=False)
        else:
            self.memory.keep()
