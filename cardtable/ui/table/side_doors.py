"""The ways from a table to other screens: scores, log, help, the menu, a review, and out."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cardtable.ui.drawing.lines import Line
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.reading import Reading
from cardtable.ui.table.log import log_lines
from cardtable.ui.table.sitting import Sitting

if TYPE_CHECKING:
    from cardtable.ui.table.screen import TableScreen


class SideDoors:
    """Each screen is imported when it is first opened."""

    def __init__(self, screen: "TableScreen") -> None:
        self._screen = screen
        self._party = screen.party
        self._asking: object = None

    def keys(self) -> list[Key]:
        screen, sitting = self._screen, self._screen.sitting
        over = self._party.connection.status == "ended" or sitting is None or sitting.stage == "winner"
        keys = [Key("q", "Leave" if over else "", self._quit)]
        if self._party.lan:
            keys.append(Key("c", "Chat", screen.open_chat))
        if door := screen.door:
            keys.append(Key("i", "Invite", lambda: door.open(screen.app)))
        if sitting is None:
            return keys
        return [
            *keys,
            Key("r", "", self._reopen_result),
            Key("tab", "" if sitting.board.step else "Scores", self.open_sheet, pinned=True),
            Key("m", "" if sitting.board.step else "Menu", self._open_menu, pinned=True),
            Key("? f1", "Help", self._open_help, pinned=True),
        ]

    def winner_keys(self, sitting: Sitting) -> list[Key]:
        from cardtable.ui.screens.review import open_review
        from cardtable.ui.table.menu import ask_for_another_game

        app, party, keys = self._screen.app, self._party, []
        if table := party.table:
            keys += [
                Key("n", "Rematch", table.rematch),
                Key("a", "Another game", lambda: ask_for_another_game(app, table)),
            ]
        return [*keys, Key("v", "Review", lambda: open_review(app, party))] if party.seats else keys

    def leave(self, then: Callable[[], object]) -> bool:
        """Ask about leaving a match that is running. False if there is nothing to ask, or it is being asked."""
        from cardtable.ui.table.menu import ask_to_leave

        app, party = self._screen.app, self._party
        if not party.state or party.state.winners or party.connection.status == "ended" or app.screen is self._asking:
            return False

        def go(keep: bool) -> None:
            party.close(keep=keep)
            then()

        ask_to_leave(app, party, go)
        self._asking = app.screen
        return True

    def read(self, heading: str, lines: Callable[[int], Sequence[Line]]) -> None:
        self._screen.app.push_screen(Reading(heading, lines))

    def open_sheet(self) -> None:
        from cardtable.ui.screens.sheet import SheetScreen

        if sitting := self._screen.sitting:
            view = sitting.state.view
            self._screen.app.push_screen(SheetScreen(sitting.board.game.title, view.players, view.sheet))

    def open_log(self) -> None:
        screen = self._screen
        if sitting := screen.sitting:
            lines = log_lines(sitting.board, screen.app.palette, screen.felt.remarks, most=2000)
            screen.app.push_screen(
                Reading(f"{sitting.board.game.title} · this round so far", lambda room: lines, at_end=True)
            )

    def _quit(self) -> None:
        if not self.leave(self._screen.app.to_menu):
            self._screen.app.to_menu()

    def _reopen_result(self) -> None:
        if (sitting := self._screen.sitting) and sitting.state.view.last:
            sitting.reopened = True
            self._screen.follow()

    def _open_help(self) -> None:
        from cardtable.ui.screens.help import HelpScreen

        if sitting := self._screen.sitting:
            lesson = self._party.table is not None and self._party.table.recorder is not None and not self._party.lan
            self._screen.app.push_screen(HelpScreen(sitting.board, sitting.info.options, lesson=lesson))

    def _open_menu(self) -> None:
        from cardtable.ui.kit.menu import Item
        from cardtable.ui.screens.settings import open_settings
        from cardtable.ui.table.menu import TableMenu

        screen, party = self._screen, self._party
        actions = {key.name: key.action for key in self.keys() if key.action}
        words = {"c": "Chat", "i": "Invite, and who may come in"}
        if screen.sitting and screen.sitting.state.view.last:
            words["r"] = "The last result again"
        first = [Item("This round's log", self.open_log)]
        first += [Item(label, actions[key]) for key, label in words.items() if key in actions]
        if not party.table:
            minded = [seat for seat in party.seats if seat not in party.people and seat.state]
            first += [Item("Take a seat back from its bot", seat.take_back) for seat in minded]
        last = [] if screen.app.GUEST else [Item("Settings", lambda: open_settings(screen.app))]
        screen.app.push_screen(TableMenu(party, first, [*last, Item("Leave the table", actions["q"])]))
