"""The people at one keyboard, and whose cards may be shown to them."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from msgspec import Struct

from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.core.view import View
from cardtable.games import find_game
from cardtable.table.messages import Chat, Connection, Refusal, State, TableInfo, Update
from cardtable.table.players import Player
from cardtable.table.record import Record
from cardtable.table.seat import Listener, Seat
from cardtable.table.table import LocalSeat, Table

SETTLE = 0.7  # seconds with no key before one may uncover a hand, so that a doubled or held key does not


class Decision(Struct, frozen=True):
    """A move that somebody here made, with all that they knew then."""

    view: View
    moves: tuple[str, ...]
    played: str


class Party:
    """All that a screen, or plain mode, holds: the seats of the people here and a spectator's.

    With one person their hand is always shown. With several, `state` is the spectator's until a hand is
    uncovered, and it goes back to the spectator's as soon as that person has nothing more to do.
    """

    def __init__(
        self,
        seats: Sequence[Seat],
        watcher: Seat | None = None,
        *,
        table: Table | None = None,
        lan: bool = False,
    ) -> None:
        """`watcher` may be None only for a party of one. `table` is given where this keyboard runs it."""
        self.seats = list(seats)
        self.watcher = watcher
        self.table = table
        self.lan = lan
        self.on_close: list[Callable[[bool], None]] = []  # called first, with whether to keep the match
        self._uncovered: Seat | None = None
        self._alone: Seat | None = None  # the last person here, once the laptop has reached them
        self._decisions: dict[tuple[int, int | None, int], Decision] = {}
        self._listeners: list[Listener] = []
        self._closed = False
        for seat in [*self.seats, *([watcher] if watcher else [])]:
            self._follow(seat)
        self._sort_lone_seat()

    @classmethod
    def at(cls, table: Table, players: Sequence[Player] | None = None, *, lan: bool = False) -> Self:
        """Sit down at a table in this process: `players`, or else all its people."""
        here = [player for player in table.players if player.is_person] if players is None else players
        return cls([table.connect(player) for player in here], table.connect(None, "Host"), table=table, lan=lan)

    def listen(self, listener: Listener) -> Callable[[], None]:
        self._listeners.append(listener)
        return lambda: self._listeners.remove(listener) if listener in self._listeners else None  # closing clears them

    def close(self, *, keep: bool = True) -> None:
        if self._closed:
            return
        self._closed = True
        self._listeners.clear()
        for closing in self.on_close:
            closing(keep)
        if self.table:
            self.table.close(keep=keep)
        for seat in [*self.seats, *([self.watcher] if self.watcher else [])]:
            seat.close()

    # What to show

    @property
    def info(self) -> TableInfo:
        info = self._showing.info or self._public.info
        assert info is not None, "a party is made of seats that have been welcomed"
        return info

    @property
    def game(self) -> Game[Any]:
        return find_game(self.info.game)

    @property
    def state(self) -> State | None:
        """None until the deal."""
        return self._showing.state

    @property
    def connection(self) -> Connection:
        links = [seat.connection for seat in [*self.seats, self._public]]
        return next((link for link in links if link.status != "up"), links[0])

    @property
    def people(self) -> list[Seat]:
        """The seats here that no bot is minding."""
        return [seat for seat in self.seats if not _minded(seat)]

    @property
    def shared(self) -> bool:
        """Whether the laptop has to be passed. When the others have left, it still has to reach the last one."""
        people = self.people
        return len(people) > 1 or (len(self.seats) > 1 and people not in ([], [self._alone]))

    @property
    def next_up(self) -> Seat | None:
        """Whoever here should move now."""
        due = {seat.state.seat: seat for seat in self.people if seat.state and seat.state.moves}
        if self._uncovered in due.values():
            return self._uncovered
        if not due or self.state is None:
            return None
        view = self.state.view
        return due[min(due, key=lambda seat: ((seat or 0) - view.first) % len(view.players))]

    @property
    def covered(self) -> bool:
        return self.shared and self._uncovered is None

    def uncover(self) -> None:
        """Show the hand of whoever is next up."""
        self._uncovered = self.next_up
        self._alone = self._uncovered if len(self.people) == 1 else None

    def cover(self) -> None:
        self._uncovered = None

    # What to do

    def move(self, move: Move | str) -> None:
        """Make a move for whoever is next up. A refusal comes back as an update."""
        seat = self.next_up or self._showing
        if (state := seat.state) and state.moves:
            # A refused move keeps its prompt, so the one that is accepted replaces it.
            self._decisions[self.info.match, state.seat, state.prompt] = Decision(state.view, state.moves, str(move))
        seat.move(move)

    def ready(self) -> None:
        """One dismissal of a result serves everyone here."""
        for seat in self.seats:
            seat.ready()
        if self.table and self.table.paused and not self.seats and self.table.only_bots_left:
            self.table.end_pause()

    def chat(self, text: str) -> None:
        (self._uncovered or next(iter(self.people or self.seats), self._public)).chat(text)

    def sit(self, player: Player) -> None:
        """Somebody at the table's own keyboard takes this seat, from its bot or its absent owner."""
        assert self.table is not None
        self.cover()
        if not any(isinstance(seat, LocalSeat) and seat.player is player for seat in self.seats):
            self.seats.append(self.table.connect(player))
            self._follow(self.seats[-1])
        self.table.hand_over(player, player.name)

    def part_with(self, seat: Seat, why: str) -> None:
        """One of several people here has lost their seat, and the others play on."""
        self.seats.remove(seat)
        self.cover()
        self._receive(seat, Refusal("removed", why))

    def decisions(self, seat: int) -> list[Decision]:
        """The choices that the person here in `seat` made in this match."""
        if self.table and self.table.record:
            return _recorded_decisions(self.table.record, seat)
        prompts = {each.state.seat: each.state.prompt for each in self.seats if each.state}
        return [
            decision
            for (match, by, prompt), decision in self._decisions.items()
            if (match, by) == (self.info.match, seat) and prompt < prompts.get(seat, 0)
        ]

    @property
    def _public(self) -> Seat:
        return self.watcher or self.seats[0]

    @property
    def _showing(self) -> Seat:
        people = self.people
        return people[0] if people and not self.shared else self._uncovered or self._public

    def _follow(self, seat: Seat) -> None:
        seat.listen(lambda update: self._receive(seat, update))

    def _sort_lone_seat(self) -> None:
        """Only its state says whether a lone connection plays or watches, and a watcher can be given a seat."""
        links = [*self.seats, *([self.watcher] if self.watcher else [])]
        if len(links) == 1 and (state := links[0].state):
            self.seats, self.watcher = ([], links[0]) if state.seat is None else (links, None)

    def _receive(self, seat: Seat, update: Update) -> None:
        self._sort_lone_seat()
        if isinstance(update, Chat) and seat is not self._public:
            return
        if isinstance(update, TableInfo) and any(match != update.match for match, _, _ in self._decisions):
            self._decisions.clear()
        if self.people != [self._alone]:
            self._alone = None
        if seat is self._uncovered and not (seat.state and seat.state.moves and not _minded(seat)):
            self._uncovered = None
        for listener in self._listeners.copy():
            listener(update)


def _minded(seat: Seat) -> bool:
    if not (seat.info and seat.state):
        return False
    return seat.state.seat is None or seat.info.seats[seat.state.seat].presence == "bot"


def _recorded_decisions(record: Record, seat: int) -> list[Decision]:
    decisions = []
    for step, entry in zip(Record.steps(record.header, record.entries), record.entries, strict=False):
        if entry.seat == seat and not entry.bot:
            moves = tuple(map(str, step.match.legal_moves(seat)))
            decisions.append(Decision(step.match.view(seat), moves, entry.move))
    return decisions
