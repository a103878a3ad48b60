"""A practice match from a position, over the replay or review that it came from."""

from collections.abc import Callable

from cardtable.play.party import Party
from cardtable.play.questions import Question
from cardtable.practice.position import Position
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.shell import Shell
from cardtable.ui.table.screen import TableScreen


def play_on(app: Shell, position: Position) -> None:
    app.clear_notifications()
    try:
        app.push_screen(PracticeTable(Party.at(position.table(app.pace))))
    except ValueError as refusal:
        app.tell(str(refusal))


class PracticeTable(TableScreen):
    def describe(self) -> str:
        return "practice, not saved"

    def _open_to_phones(self) -> None:
        self.app.tell("A practice match stays on this computer.")

    def _quit(self) -> None:
        if not self._ask_to_leave(self.back):
            self.back()

    def _ask_to_leave(self, then: Callable[[], object]) -> bool:
        if not (self.party.state and self.party.state.to_act) or self.app.screen is self._asking:
            return False
        answers = {"Go on playing": None, "Leave": then}
        self.app.push_screen(Ask(Question("Leave this practice match? It is not kept.", answers)))
        self._asking = self.app.screen
        return True
