"""The clocks that keep one person from stalling a table: a grace period for the absent, and the turn timer."""

from dataclasses import dataclass

from cardtable.table.messages import Presence
from cardtable.table.players import Player
from cardtable.table.table import Table

REGROUP = 8.0  # seconds of grace left for the others when somebody returns to a deserted table


@dataclass(frozen=True)
class Timing:
    """In seconds."""

    tick: float = 0.5
    ping: float = 2
    hello: float = 5  # for a new connection to introduce itself
    silence: float = 8  # until a connection is taken for dead
    grace: float = 60  # until a bot minds an absent person's seat
    wrong_code: float = 0.5


class Clocks:
    """They count the host's ticks, so time for which the host's own laptop slept is held against nobody."""

    def __init__(self, table: Table, grace: float) -> None:
        self.grace = grace
        self.waited_for: set[Player] = set()  # absent people whom the host chose to wait for
        self._table = table
        self._away: dict[Player, float] = {}
        self._thinking: dict[Player, tuple[int, float]] = {}  # the prompt, and for how long
        self._paused = 0.0

    def away_for(self, player: Player) -> float:
        return self._away.get(player, 0)

    def wait_for(self, player: Player) -> None:
        self.waited_for.add(player)
        self._table.take_back(player)

    def came_back(self, player: Player) -> None:
        self._away.pop(player, None)
        self._thinking.pop(player, None)
        self.waited_for.discard(player)

    def tick(self, seconds: float) -> None:
        table = self._table
        away = [player for player in table.players if table.presence(player) is Presence.AWAY]
        away += table.timed_out.difference(table.connected)  # the timer's bot does not stop the grace period
        self._away = {player: self.away_for(player) + seconds for player in away}
        if not table.in_play:
            return
        if table.deserted:
            limit = max(self.grace - REGROUP, self.grace / 2)
            self._away = {player: min(absence, limit) for player, absence in self._away.items()}
            return
        for player in away:
            if self._away[player] >= self.grace and player not in self.waited_for:
                table.give_to_bot(player)
        self._time_turns(seconds)
        self._time_pause(seconds)

    def return_finished_turns(self) -> None:
        """Give back each seat whose timed-out turn is over. Call it after every move."""
        for player in self._table.timed_out.copy():
            if player not in self._due():
                self._table.take_back(player)

    def _due(self) -> list[Player]:
        table = self._table
        return [table.players[seat] for seat in table.match.to_act] if table.in_play and not table.paused else []

    def _time_turns(self, seconds: float) -> None:
        table, before = self._table, self._thinking
        self._thinking = {}
        for player in self._due():
            if table.timer and not player.bot_level and player not in self.waited_for:
                prompt, thought = before.get(player, (-1, 0))
                thought = thought + seconds if prompt == player.prompt else 0
                self._thinking[player] = (player.prompt, thought)
                if thought >= table.timer:
                    table.give_to_bot(player, timed_out=True)

    def _time_pause(self, seconds: float) -> None:
        """The timer ends a pause only after somebody has dismissed it, so an idle table does not play itself out."""
        table = self._table
        self._paused = self._paused + seconds if table.timer and table.paused and table.somebody_ready else 0
        if self._paused and self._paused >= table.timer:
            table.end_pause()
