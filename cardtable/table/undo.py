"""The moves of the round in play, and which of them can be taken back."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from cardtable.core.match import IllegalMove, Match
from cardtable.core.moves import DRAW_DECK, Draw, Move
from cardtable.table.players import Player


class Played(Struct, gc=False):
    line: int  # its place among the record's entries
    seat: int
    move: Move
    person: str  # whose seat it was; empty for a bot's
    after: int  # the last event before it
    minded: bool  # a bot made it for them
    hinted: bool
    undone: bool = False  # taken back, or its round was dealt again
    again: bool = False  # made in place of a move that was taken back

    @property
    def by_person(self) -> bool:
        return bool(self.person) and not self.minded


class Round:
    """An undo goes back to the last shuffle and plays the moves that stand again, so no game needs to unplay one."""

    def __init__(self, match: Match[Any]) -> None:
        self.moves: list[Played] = []  # those that stand
        self._match = match
        self._shuffled = (0, match.snapshot())  # how many moves had been made, and how the match then stood
        self._owed = [0] * len(match.players)  # by seat, the moves taken back and not yet made again

    @property
    def begun(self) -> bool:
        """Whether a person has moved in it."""
        return any(each.by_person for each in self.moves)

    def add(self, played: Played, *, shuffled: bool) -> None:
        self.moves.append(played)
        if played.by_person and self._owed[played.seat]:
            self._owed[played.seat] -= 1
            played.again = True
        if shuffled:
            self._shuffled = (len(self.moves), self._match.snapshot())

    def why_not_undo(self, players: Sequence[Player], seat: int) -> str:
        """Empty if the person in `seat` may undo."""
        name, at = players[seat].name, self._last_by(players[seat])
        if not self._match.to_act:
            return "The match is over."
        if at is None:
            return (
                "The last round is over, so its moves stand." if self._match.round > 1 else "There is no move to undo."
            )
        if other := next((each for each in self.moves[at + 1 :] if each.by_person), None):
            return f"{other.person} has already {'drawn' if isinstance(other.move, Draw) else 'played'}."
        if at < self._shuffled[0]:
            return "The discards have been shuffled into a new deck since."
        if self.moves[at].move == DRAW_DECK and sum(each.is_person for each in players) > 1:
            return f"{name} has already drawn from the deck, and seen the card."
        return ""

    def undo(self, players: Sequence[Player], seat: int) -> None:
        """Raises IllegalMove, changing nothing, if it is refused."""
        if reason := self.why_not_undo(players, seat):
            raise IllegalMove(reason)
        at, (since, snapshot) = self._last_by(players[seat]), self._shuffled
        self.moves, dropped = self.moves[:at], self.moves[at:]
        self._match.rewind(snapshot, [(each.seat, each.move) for each in self.moves[since:]], dropped[0].after, seat)
        self._owed[seat] += 1
        for each in dropped:
            each.undone = True

    def _last_by(self, player: Player) -> int | None:
        theirs = [at for at, each in enumerate(self.moves) if each.person == player.name and not each.minded]
        return theirs[-1] if theirs else None
