"""A decision made again with its answer hidden, and judged. "Try again" and the drills are both this."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from cardtable.core.controls.base import Controls, Preferences
from cardtable.core.controls.series import one_by_one
from cardtable.core.controls.steps import Offer
from cardtable.core.game import Game
from cardtable.core.match import IllegalMove
from cardtable.core.moves import Move, unordered
from cardtable.core.options import Value
from cardtable.core.scene import Scene, Text, Tone
from cardtable.core.view import View
from cardtable.play.coaching import NO_ADVICE, consult
from cardtable.play.party import Party
from cardtable.play.presenter import Presenter
from cardtable.practice.position import Position
from cardtable.table.messages import Presence, Refusal, SeatInfo, State, TableInfo
from cardtable.table.seat import Seat


class _StillSeat(Seat):
    """At a table that never moves on."""

    def move(self, move: Move | str, *, hinted: bool = False) -> None: ...

    def ready(self) -> None: ...

    def chat(self, text: str) -> None: ...

    def take_back(self) -> None: ...

    def close(self) -> None: ...


class Verdict(NamedTuple):
    right: bool
    move: Move | None  # to point at
    said: str
    odds: str = ""


class Attempt(Presenter):
    def __init__(
        self,
        game: Game[Any],
        options: dict[str, Value],
        view: View,
        moves: Sequence[str],
        position: Position | None,
        preferences: Preferences,
        changed: Callable[[], object],
        *,
        touch: bool = False,
        judged: Callable[[bool], object] | None = None,
    ) -> None:
        """`judged` hears whether the move was right. Asking for the answer counts as wrong."""
        self.right: bool | None = None  # None until it has been judged
        self._position, self._judged = position, judged
        self._moves = [game.read_move(move) for move in moves]
        self._asked = State(view.seat, 1, view.to_act, tuple(moves), False, view.scores, (), view)
        self._seat, self._answer = _StillSeat(), ""
        self._found: Verdict | None = None
        self._thinking: asyncio.Task[None] | None = None
        seats = tuple(SeatInfo(name, Presence.HERE) for name in view.players)
        self._seat.receive(TableInfo("", 1, game.key, options, seats))
        self._seat.receive(self._asked)
        super().__init__(Party([self._seat]), preferences, changed, touch=touch)

    @property
    def answered(self) -> bool:
        return self.right is not None

    @property
    def other_side(self) -> str:
        """What `turn_over` would show: `Odds` or `Reason`. Empty if there is only the one."""
        if not (self._found and self._found.odds):
            return ""
        return "Odds" if self._answer == self._found.said else "Reason"

    def turn_over(self) -> None:
        """Show the odds in place of the reason, or the reason again."""
        if self._found and self.other_side:
            self._answer = f"{self._found.odds}." if self.other_side == "Odds" else self._found.said
            self._scene = None
            self._changed()

    async def decide(self, move: Move | None) -> Verdict:
        """Judge a typed move, or with None give the answer. Raises IllegalMove."""
        if move:
            self._check(move)
        await self._judge(move)
        assert self._found is not None
        return self._found

    def _kind_of_controls(self) -> type[Controls[Any]]:
        return self.party.game.quiz_controls()

    def _play(self, move: Move | None) -> None:
        if move is None:
            return
        move = one_by_one(move)[0]  # one decision is asked about
        try:
            self._check(move)
        except IllegalMove as refusal:
            self._seat.receive(Refusal("illegal-move", str(refusal)))
        else:
            self._think(move)

    def _check(self, move: Move) -> None:
        if self._position:
            self._position.check(move)
        # A LAN guest has no rules to ask, only the list.
        elif unordered(move) not in map(unordered, self._asked.moves):
            raise IllegalMove("That is not one of the moves that were on offer here.")

    def _think(self, move: Move | None) -> None:
        self._answer = "Thinking..."
        self._seat.receive(replace(self._asked, moves=()))
        self._thinking = asyncio.create_task(self._judge(move))

    async def _judge(self, move: Move | None) -> None:
        found = await consult(self._verdict, move)
        self._found = found or Verdict(False, None, NO_ADVICE)
        self.right, self._answer = self._found.right, self._found.said
        if found and self._judged:
            self._judged(self.right)
        self._heard(self._asked)

    def _verdict(self, move: Move | None) -> Verdict:
        game, view = self.party.game, self._asked.view
        coach = game.coach()
        if move and (mistake := coach.judge(view, self._moves, move)):
            did = mistake.did or f"chose to {game.words.move(view, move)}"
            reason = mistake.reason or coach.advise(view, self._moves).reason
            return Verdict(False, mistake.better, f"Not quite: you {did}. {reason}.", mistake.odds)
        advice = coach.advise(view, self._moves)
        if move is None:
            return Verdict(False, advice.move, f"{advice.reason}.", advice.odds)
        if move == advice.move:
            return Verdict(True, move, f"Right! {advice.reason}.", advice.odds)
        return Verdict(True, advice.move, f"Good! The coach has another way. {advice.reason}.", advice.odds)

    def _build(self) -> Scene:
        if not self._answer:
            return super()._build()
        if self._found and self._found.move:
            self.controls.point_at(self._found.move)
        return replace(super()._build(), actions=())

    def _prompt(self, scene: Scene, state: State) -> Text:
        tone = {None: Tone.STRONG, True: Tone.GOOD, False: Tone.BRIGHT}[self.right]
        return self.controls.text(self._answer, tone) if self._answer else scene.prompt

    def _own_offers(self) -> list[Offer]:
        if self._answer or self.controls.step:
            return []
        return [Offer("hint", "Show me", lambda: self._think(None))]
