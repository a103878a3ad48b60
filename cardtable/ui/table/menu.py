"""The table menu, for when a child goes to bed, and leaving the table."""

from collections.abc import Callable
from functools import partial

from textual.app import ComposeResult

from cardtable.core.bots import LEVELS
from cardtable.core.options import Options
from cardtable.core.text import plural
from cardtable.games import GAMES
from cardtable.play.party import Party
from cardtable.table.players import Player
from cardtable.table.table import Table
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell


class TableMenu(Page):
    heading = "Table menu"

    def __init__(self, party: Party, first: list[Item], last: list[Item]) -> None:
        """`first` and `last` are the table screen's own items, to go around those about seats."""
        super().__init__()
        self._party, self._first, self._last = party, first, last

    def body(self) -> ComposeResult:
        items = [Item("Back to the table", lambda: None), *self._first, *self._seat_items(), *self._last]
        yield Menu(
            [item._replace(action=partial(self._choose, item.action)) for item in items],
            spaced=self.layout_name == "narrow",
        )

    def keys(self) -> list[Key]:
        return [Key("enter", "Choose"), Key("escape m", "Back", self.back, pinned=True)]

    def _choose(self, action: Callable[[], object]) -> None:
        self.back()
        action()

    def _seat_items(self) -> list[Item]:
        table, app = self._party.table, self.app
        if not (table and table.in_play):
            return []
        items = []
        for player in table.players:
            if player.minder:
                items.append(Item(f"{player.name} takes the seat back", partial(table.take_back, player)))
            elif player.is_person:
                items.append(Item(f"Give {player.name}'s seat to a bot", partial(_ask_level, app, table, player)))
        question, answers = (
            "Finish now? This round is not scored, and the leader wins.",
            ["Go on playing", "Finish now"],
        )
        finish = partial(app.ask, question, answers, lambda said: table.finish_now() if said == answers[1] else None)
        return [*items, Item("Finish now, on the standings", finish)]


def _ask_level(app: Shell, table: Table, player: Player) -> None:
    levels = {f"{level.title()} bot": level for level in sorted(LEVELS, key=lambda level: level != "normal")}
    app.ask(f"Who plays for {player.name}?", list(levels), lambda said: table.give_to_bot(player, levels[said]))


def ask_to_leave(app: Shell, party: Party, leave: Callable[[bool], None]) -> None:
    """`leave` is told whether to keep the match."""
    if party.table:
        ending = " The table closes for everyone." if party.lan else ""
        answers = ["Go on playing", "Leave, and keep it for later", "Leave, and discard it"]
    else:
        ending, answers = " You can join again for the same seat." * bool(party.seats), ["Stay", "Leave"]
    app.ask(
        f"Leave this match?{ending}", answers, lambda said: None if said == answers[0] else leave("discard" not in said)
    )


def ask_for_another_game(app: Shell, table: Table) -> None:
    from cardtable.ui.screens.setup import OptionsScreen

    games = {game.title: game for game in GAMES.values() if len(table.players) in game.seats}

    def set_up(title: str) -> None:
        def deal(options: Options) -> None:
            table.rematch(games[title], options)
            screen.back()

        screen = OptionsScreen(games[title], deal)
        app.push_screen(screen)

    app.ask(f"Which game, for the same {plural(len(table.players), 'player')}?", list(games), set_up)
