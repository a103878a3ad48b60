"""A practice match from a position, over the replay or review that it came from."""

from collections.abc import Callable

from cardtable.core.questions import Question
from cardtable.play.party import Party
from cardtable.practice.position import Position
from cardtable.ui.kit.ask import leave
from cardtable.ui.kit.shell import Shell
from cardtable.ui.table.screen import TableScreen


def play_on(app: Shell, position: Position) -> None:
    app.clear_notifications()
    with app.checking():
        app.push_screen(PracticeTable(Party.at(position.table(app.pace))))


class PracticeTable(TableScreen):
    def describe(self) -> str:
        return "practice, not saved"

    def _open_to_phones(self) -> None:
        self.app.tell("A practice match stays on this computer.")

    def _quit(self) -> None:
        leave(self.app, [self], self.back)

    def leaving(self, then: Callable[[], object]) -> Question | None:
        question = Question("Leave this practice match? It is not kept.", {"Go on playing": None, "Leave": then})
        return question if self.party.state and self.party.state.to_act else None
