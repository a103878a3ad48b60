"""Which stage a table is at for the people at this keyboard, and who may see what. No widget is involved."""

from collections.abc import Callable
from typing import Any

from cardtable.core.moves import Move
from cardtable.core.phrases import all_of, verb, who
from cardtable.core.view import Event
from cardtable.table.messages import State
from cardtable.table.party import SETTLE, Party
from cardtable.table.settings import Settings
from cardtable.ui.games import BOARDS
from cardtable.ui.games.board import Board

QUIET = SETTLE  # seconds in which a new result, or a curtain, takes no key


class Sitting:
    """One match. Call `follow` after every update from the party."""

    def __init__(self, party: Party, state: State, settings: Settings, play: Callable[[Move], None]) -> None:
        self.party, self.state, self.info = party, state, party.info
        self.board: Board[Any] = BOARDS[self.info.game](party.game, settings, play)
        self.stage = ""  # "table", "curtain", "result" or "winner"
        self.since = 0.0  # when the stage began, or the curtain last changed its name
        self.near = next((seat.state.seat or 0 for seat in party.seats if seat.state), 0)
        self.due: int | None = None  # the seat here that should move
        self.reopened = False
        self.peeking: int | None = None  # who has asked to see their cards before a move made in the open
        self._rounds_seen = len(state.view.sheet) - state.paused
        # Only the first deal is news to somebody who has just sat down.
        events = state.view.events
        self._latest_event = events[-1].number if events else 0
        self._opening = list(events[:1]) if state.view.round == 1 and not state.prompt else []
        self._showing: object = None

    @property
    def dismissed(self) -> bool:
        """Whether the latest result has been."""
        return self._rounds_seen >= len(self.state.view.sheet)

    @property
    def presence(self) -> dict[int, str]:
        seats = enumerate(self.info.seats)
        return {
            seat: "bot" if each.minded else "away" for seat, each in seats if each.minded or each.presence == "away"
        }

    def follow(self, state: State, now: float) -> list[Event]:
        """Returns what has happened on the table since it was last on show."""
        party, board, view = self.party, self.board, state.view
        self.state, self.info = state, party.info
        up = party.next_up
        self.due = up.state.seat if up and up.state else None
        live = up is not None and up.state is not None and party.connection.status == "up"
        moves = [board.game.read_move(move) for move in up.state.moves] if live and up and up.state else []
        if self.peeking != self.due or not party.covered:
            self.peeking = None
        covered = party.covered and (self.peeking is not None or not view.in_the_open)
        if not (state.paused or view.winners or party.people):
            self._rounds_seen = len(view.sheet)  # somebody who only watches keeps up with the table
        if view.last and (state.paused or self.reopened or not self.dismissed):
            self.stage = "result"
        else:
            self.stage = "winner" if view.winners else "curtain" if covered else "table"
        board.show(view, moves if self.stage == "table" else (), self.due)
        self.near = next(seat for seat in (view.seat, self.due, self.near) if seat is not None)
        showing = (self.stage, self.due if self.stage == "curtain" else len(view.sheet))
        if showing != self._showing:
            self._showing, self.since = showing, now
        if self.stage not in ("table", "curtain"):
            return []
        news = [event for event in view.events if event.number > self._latest_event]
        self._latest_event = news[-1].number if news else self._latest_event
        news, self._opening = [*self._opening, *news], []
        return news

    def dismiss(self) -> None:
        self.reopened = False
        self._rounds_seen = len(self.state.view.sheet)
        self.party.cover()
        self.party.ready()

    def peek(self) -> None:
        """Bring the curtain down, as for any other look at a hand, or take it away again."""
        self.peeking = self.due if self.peeking is None else None

    def what_now(self) -> str:
        """The sentence at the foot of the table."""
        party, view, table = self.party, self.state.view, self.party.table
        if self.board.moves:
            return self.board.prompt()
        if self.stage == "winner":
            return "Well played! Another?" if table else "Well played! The host can start another."
        if self.stage == "result":
            return (
                self._waiting_for()
                if self.dismissed and self.state.paused
                else self.board.either("Press Enter, or click here, to go on.", "Tap here to go on.")
            )
        if self.stage == "curtain" and self.due is not None:
            return f"Only {who(self.due)} should look."
        if table and table.only_bots_left:
            return "Only bots are left. Watch, or press f to skip to the result."
        role = "You are out, but can watch. " if view.seat is not None and view.seat not in view.playing else ""
        if not party.people:
            role = "A bot has your seat. " if party.seats else "You are watching. "
        return role + self._waiting_for()

    def _waiting_for(self) -> str:
        view, seats = self.state.view, self.info.seats
        due = self.state.waiting if self.state.paused else view.to_act
        if not due:
            return "Waiting for the next deal."
        if away := [seat for seat in due if seats[seat].presence == "away"]:
            return f"Waiting for {all_of(away)}, who {verb(view, away, 'is', 'are')} away."
        if all(seats[seat].presence == "bot" for seat in due):
            return f"{all_of(due)} {verb(view, due, 'is', 'are')} playing."
        return f"Waiting for {all_of(due)}."
