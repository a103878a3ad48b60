"""What a device notes of one seat's own moves, for a review where the table's record is out of reach."""

from msgspec.structs import replace

from cardtable.table.decisions import Decision
from cardtable.table.messages import Refusal, State, TableInfo, Update


class Notes:
    def __init__(self) -> None:
        self.decisions: list[Decision] = []
        self.hinted: State | None = None  # as things stood when a hint was last asked for
        self._sent: tuple[int, Decision] | None = None  # with its prompt, until the table answers
        self._match: int | None = None
        self._event = 0  # the last one heard of
        self._owed = 0  # moves taken back, and not yet made again

    def moving(self, state: State | None, move: str) -> bool:
        """Whether the move follows a hint."""
        hinted = bool(state and self.hinted and self.hinted.prompt == state.prompt)
        if state and state.moves and not (self._sent and self._sent[0] == state.prompt):
            self._sent = (state.prompt, Decision(state.view, state.moves, move, hinted, again=bool(self._owed)))
        return hinted

    def hear(self, update: Update) -> None:
        if isinstance(update, TableInfo):
            if self._match not in (None, match := update.match - update.leg):
                self.decisions, self._event = [], 0
            self._match = match
        elif isinstance(update, Refusal) and update.code != "stale-move":
            self._sent = None
        elif isinstance(update, State):
            self._follow(update)

    def _follow(self, state: State) -> None:
        view = state.view
        events = [*(view.last.events if view.last else ()), *view.events]
        fresh = [event for event in events if event.number > self._event and event.seat == state.seat]
        self._event = events[-1].number if events else 0
        if self._sent and state.prompt != self._sent[0]:
            # Somebody else's undo also moves the prompt on, and then the move was not made.
            if any(event.kind not in ("undo", "deal", "join") for event in fresh):
                self.decisions.append(self._sent[1])
                self._owed = max(self._owed - 1, 0)
            self._sent = None
        for _ in [event for event in fresh if event.kind == "undo"]:
            if standing := [at for at, each in enumerate(self.decisions) if not each.undone]:
                self.decisions[standing[-1]] = replace(self.decisions[standing[-1]], undone=True)
                self._owed += 1
