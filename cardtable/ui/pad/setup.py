"""Before the first round: which game, who is playing, and the options."""

from functools import partial
from itertools import islice
from typing import Any

from textual.app import ComposeResult

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.pad.games import pad_games, pad_options
from cardtable.pad.pad import Pad
from cardtable.play.questions import Question
from cardtable.storage.saves import Summary, all_saves
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.fields import Button, Field, Labelled, OptionsForm
from cardtable.ui.kit.form import FormPage
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.pad.screen import open_pad


class ChooseGame(Page):
    heading = "Keep score"

    def body(self) -> ComposeResult:
        yield Note("Which game are you playing with real cards?", classes="title")
        yield Menu([Item(game.title, partial(self._set_up, game), game.summary) for game in pad_games()])

    def keys(self) -> list[Key]:
        return [Key("enter", "Choose"), *super().keys()]

    def _set_up(self, game: Game[Any]) -> None:
        self.app.push_screen(PadSetup(game))


class PadSetup(FormPage):
    DEFAULT_CSS = "PadSetup OptionsForm { margin-top: 1; }"

    def __init__(self, game: Game[Any], options: Options | None = None) -> None:
        super().__init__()
        self.heading = f"{game.title} · score pad"
        self._game = game
        self._fewest = game.seats[0]
        self._known = _last_players()
        names = [*self._known, *[""] * game.seats[-1]][: game.seats[-1]]
        self._names = [Field(name, "a name" * (seat < self._fewest)) for seat, name in enumerate(names)]
        self._options = OptionsForm(pad_options(game), options)
        self._button = Button("Start the pad", self._begin)

    def body(self) -> ComposeResult:
        yield Note("Who is playing? Go round from whoever starts.", classes="title")
        for seat, field in enumerate(self._names):
            yield Labelled(f"Player {seat + 1}", field)
        yield self._options
        yield self._button
        yield self.trouble

    def on_mount(self) -> None:
        self.set_focus(self._button if self._known else self._names[0])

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
        if players := [field.value for field in self._names if field.value.strip()]:
            self._try(players)
            return
        counts = range(self._fewest, len(self._names) + 1)
        answers = {f"{count} players": partial(self._try, _numbered(count)) for count in counts}
        question = "No names were typed, so the players will be numbered. How many are there?"
        self.app.push_screen(Ask(Question(question, answers)))

    def _try(self, players: list[str]) -> None:
        with self.checking():
            open_pad(self.app, Pad.start(self._game, players, self._options.values()))


def _numbered(count: int) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(count)]


def _last_players() -> tuple[str, ...]:
    """The same people tend to play again. Only recent saves are looked at, so that a full folder costs nothing."""
    pads = (save for save in islice(all_saves(), 20) if isinstance(save, Summary) and save.is_pad)
    return next((pad.players for pad in pads), ())
