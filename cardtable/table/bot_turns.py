"""Plays the bots' turns at a table, at a pace that people can follow."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from typing import Protocol

from cardtable.core.match import IllegalMove
from cardtable.core.moves import Move
from cardtable.core.view import View
from cardtable.games import make_bot
from cardtable.table.players import Player
from cardtable.table.record import Record

log = logging.getLogger(__name__)


class BotsTable(Protocol):
    players: list[Player]
    record: Record | None
    seed: int | None

    def bot_to_act(self) -> Player | None: ...

    def play_for(self, player: Player, move: Move) -> None: ...


class BotTurns:
    def __init__(self, table: BotsTable, pace: float) -> None:
        self.pace = pace  # seconds for a turn of two moves
        self.racing = False  # to the end of the match, past every result
        self._table = table
        self._hurry = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        """Start playing if it is a bot's turn."""
        if not self._table.bot_to_act():
            self._hurry.clear()
        elif self._task is None or self._task.done():
            self._task = asyncio.create_task(self._play())

    def hurry(self) -> None:
        """No more waiting, until it is a person's turn."""
        if self._table.bot_to_act():
            self._hurry.set()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _play(self) -> None:
        table = self._table
        while (player := table.bot_to_act()) and (record := table.record):
            asked, seat = (record, player.prompt), table.players.index(player)
            # Read the table now: by the time `gather` starts the thinking, it may be on another match.
            view, moves = record.match.view(seat), record.match.legal_moves(seat)
            move, _ = await asyncio.gather(self._think(record.game.key, player.bot_level, view, moves), self._wait())
            # The seat's owner may have come back, or the match ended, while the bot thought.
            if table.bot_to_act() is player and asked == (table.record, player.prompt):
                try:
                    table.play_for(player, move)
                except IllegalMove:
                    log.exception("A bot chose a refused move")
                    table.play_for(player, moves[-1])

    async def _think(self, game: str, level: str, view: View, moves: Sequence[Move]) -> Move:
        try:
            bot = make_bot(game, level, seed=self._table.seed)
            return await asyncio.to_thread(bot.choose, view, moves)
        except Exception:
            log.exception("A bot failed")  # a poor move is better than a stalled match
            return moves[-1]

    async def _wait(self) -> None:
        if self.pace and not self.racing:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._hurry.wait(), self.pace / 2)
