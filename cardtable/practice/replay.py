"""Looking back through a match, one move at a time."""

from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from cardtable.core.view import Event, View
from cardtable.table.record import Record


class Frame(Struct, frozen=True):
    """One moment of a round."""

    views: dict[int | None, View]  # by seat, and the spectator's
    events: tuple[Event, ...]  # what happened since the frame before
    mover: int | None  # None at the deal
    move: str  # which may be the mover's secret
    is_result: bool = False  # show the views' `last`, not their table


class Replay:
    """A place in a match, and ways to move it.

    The round in play of an unfinished match is out of reach: no frame holds a card or an event of it.
    """

    def __init__(self, record: Record) -> None:
        self.game = record.game
        self.players = record.match.players
        self.finished = not record.match.to_act
        self._record = record
        # How many entries had been made when each round began, and when the last one ended.
        self._cuts = [0, *(count for count, entry in enumerate(record.entries, 1) if entry.scores)]
        self.rounds = len(self._cuts) - 1
        if not self.rounds:
            raise ValueError("No round of this match is finished yet, and the round in play stays secret.")
        self.round = 0
        self.step = 0  # 0 is the deal, and each move makes one more
        self.frames: list[Frame] = []
        self.go_to_round(1)

    @property
    def frame(self) -> Frame:
        return self.frames[self.step]

    @property
    def moves(self) -> int:
        """How many this round has."""
        return len(self.frames) - 1

    @property
    def at_start(self) -> bool:
        return (self.round, self.step) == (1, 0)

    @property
    def at_end(self) -> bool:
        return (self.round, self.step) == (self.rounds, self.moves)

    def forward(self) -> None:
        if self.step < self.moves:
            self.step += 1
        elif not self.at_end:
            self.go_to_round(self.round + 1)

    def back(self) -> None:
        if self.step:
            self.step -= 1
        elif not self.at_start:
            self.go_to_round(self.round - 1, end=True)

    def next_round(self) -> None:
        """To this round's result, and from there to the next deal."""
        if self.step < self.moves:
            self.step = self.moves
        else:
            self.forward()

    def previous_round(self) -> None:
        """To this round's deal, and from there to the deal before."""
        self.go_to_round(self.round if self.step else self.round - 1)

    def go_to_round(self, number: int, *, end: bool = False) -> None:
        number = max(1, min(number, self.rounds))
        if number != self.round:
            self.round, self.frames = number, self._frames_of(number)
        self.step = self.moves if end else 0

    def _frames_of(self, number: int) -> list[Frame]:
        """Rebuilt on demand, so that only one round's views are ever held."""
        first, last = self._cuts[number - 1 : number + 1]
        frames: list[Frame] = []
        seen = 0
        for step in islice(Record.steps(self._record.header, self._record.entries[:last]), first, None):
            step.match.players = self.players
            views = {seat: step.match.view(seat) for seat in (*range(len(self.players)), None)}
            now = views[None]
            events = now.events
            is_result = bool(frames) and len(now.sheet) == number
            if is_result:
                assert now.last is not None
                events = now.last.events
                views = {seat: _with_result(before, now) for seat, before in frames[-1].views.items()}
            mover, move = (step.entries[-1].seat, step.entries[-1].move) if frames else (None, "")
            frames.append(Frame(views, events[seen:], mover, move, is_result))
            seen = len(events)
        return frames


def _with_result(before: View, now: View) -> View:
    """The move that ends a round also deals the next, so its result goes onto the view from before that move."""
    return replace(
        before, to_act=(), last=now.last, scores=now.scores, places=now.places, sheet=now.sheet, winners=now.winners
    )
