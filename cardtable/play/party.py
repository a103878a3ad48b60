"""The seats that one device holds at a table, whether that table is in this process or across a network."""

from collections.abc import Callable, Sequence
from typing import Any, Self

from msgspec import Struct

from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.core.view import View
from cardtable.games import find_game
from cardtable.storage.saves import SaveFile
from cardtable.table.commands import AddPerson, Command, HandOver, Vacate
from cardtable.table.messages import Chat, Connection, LinkStatus, Presence, Refusal, State, TableInfo, Update
from cardtable.table.players import Player
from cardtable.table.record import Record
from cardtable.table.seat import Listener, Seat
from cardtable.table.table import LocalSeat, Table


class Decision(Struct, frozen=True):
    """A move that somebody here made, with all that they knew then."""

    view: View
    moves: tuple[str, ...]
    played: str


class Party:
    """The seats of the people here, and a spectator's. `Turns` says whose cards may be shown."""

    def __init__(
        self,
        seats: Sequence[Seat],
        watcher: Seat | None = None,
        *,
        table: Table | None = None,
        lan: bool = False,
    ) -> None:
        """`watcher` may be None only for a party of one. `table` is given where this device runs it."""
        self.seats = list(seats)
        self.watcher = watcher
        self.lan = lan
        self.on_close: list[Callable[[bool], None]] = []  # called first, with whether to keep the match
        self._table = table
        self._decisions: dict[tuple[int, int | None, int], Decision] = {}
        self._listeners: list[Listener] = []
        self._closed = False
        for seat in self._links:
            self._follow(seat)
        self._sort_lone_seat()

    @classmethod
    def at(cls, table: Table, players: Sequence[Player] | None = None, *, lan: bool = False) -> Self:
        """Sit down at a table in this process: `players`, or else all its people."""
        here = [player for player in table.players if player.is_person] if players is None else players
        seats = [table.connect(player) for player in here]
        return cls(seats, table.connect(None, "Host", in_charge=True), table=table, lan=lan)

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
        if self._table:
            self._table.close(keep=keep)
        for seat in self._links:
            seat.close()

    # What everyone here may know

    @property
    def public(self) -> Seat:
        return self.watcher or self.seats[0]

    @property
    def info(self) -> TableInfo:
        assert self.public.info is not None, "a party is made of seats that have been welcomed"
        return self.public.info

    @property
    def state(self) -> State | None:
        """None until the deal."""
        return self.public.state

    @property
    def game(self) -> Game[Any]:
        return find_game(self.info.game)

    @property
    def connection(self) -> Connection:
        links = [seat.connection for seat in self._links]
        return next((link for link in links if link.status is not LinkStatus.UP), links[0])

    @property
    def people(self) -> list[Seat]:
        """The seats here that no bot is minding."""
        return [seat for seat in self.seats if not _minded(seat)]

    @property
    def minded(self) -> dict[str, Seat]:
        """The other seats here, by their owners' names."""
        states = {seat: seat.state for seat in self.seats if _minded(seat)}
        return {each.view.players[each.seat]: seat for seat, each in states.items() if each and each.seat is not None}

    @property
    def in_charge(self) -> bool:
        return self.public.in_charge

    @property
    def runs_table(self) -> bool:
        """Whether the table closes when this party leaves."""
        return self._table is not None

    @property
    def save(self) -> SaveFile | None:
        recorder = self._table and self._table.recorder
        return recorder if isinstance(recorder, SaveFile) else None

    @property
    def only_bots_left(self) -> bool:
        state = self.state
        return bool(state and state.to_act and all(map(self._is_bot, state.view.playing)))

    @property
    def bot_to_act(self) -> bool:
        state = self.state
        return bool(state and not state.paused and any(map(self._is_bot, state.to_act)))

    def decisions(self, seat: int) -> list[Decision]:
        """The choices that the person here in `seat` made in this match."""
        if self._table and self._table.record:
            return _recorded_decisions(self._table.record, seat)
        prompts = {each.state.seat: each.state.prompt for each in self.seats if each.state}
        return [
            decision
            for (match, by, prompt), decision in self._decisions.items()
            if (match, by) == (self.info.match, seat) and prompt < prompts.get(seat, 0)
        ]

    # What they can do

    def move(self, seat: Seat, move: Move | str) -> None:
        """A refusal comes back as an update."""
        if (state := seat.state) and state.moves:
            # A refused move keeps its prompt, so the one that is accepted replaces it.
            self._decisions[self.info.match, state.seat, state.prompt] = Decision(state.view, state.moves, str(move))
        seat.move(move)

    def command(self, command: Command) -> None:
        """Raises ValueError if it is refused."""
        self.public.command(command)
        match command:
            case AddPerson(name) | HandOver(_, name) if self._table:
                self._sit(self._table, self._table.player_called(name))
            case Vacate() if self._table:
                for seat in self.seats.copy():
                    if isinstance(seat, LocalSeat) and seat.player not in self._table.players:
                        self.seats.remove(seat)
                        seat.close()

    def part_with(self, seat: Seat, why: str) -> None:
        """One of several people here has lost their seat, and the others play on."""
        self.seats.remove(seat)
        self._receive(seat, Refusal("removed", why))

    @property
    def _links(self) -> list[Seat]:
        return [*self.seats, self.watcher] if self.watcher else self.seats

    def _is_bot(self, seat: int) -> bool:
        return self.info.seats[seat].presence is Presence.BOT

    def _sit(self, table: Table, player: Player) -> None:
        if not any(isinstance(seat, LocalSeat) and seat.player is player for seat in self.seats):
            self.seats.append(table.connect(player))
            self._follow(self.seats[-1])
        self._receive(self.public, self.info)

    def _follow(self, seat: Seat) -> None:
        seat.listen(lambda update: self._receive(seat, update))

    def _sort_lone_seat(self) -> None:
        """Only its state says whether a lone connection plays or watches, and a watcher can be given a seat."""
        links = self._links
        if len(links) == 1 and (state := links[0].state):
            self.seats, self.watcher = ([], links[0]) if state.seat is None else (links, None)

    def _receive(self, seat: Seat, update: Update) -> None:
        self._sort_lone_seat()
        if isinstance(update, Chat) and seat is not self.public:
            return
        if isinstance(update, TableInfo) and any(match != update.match for match, _, _ in self._decisions):
            self._decisions.clear()
        for listener in self._listeners.copy():
            listener(update)


def _minded(seat: Seat) -> bool:
    if not (seat.info and seat.state):
        return False
    return seat.state.seat is None or seat.info.seats[seat.state.seat].presence is Presence.BOT


def _recorded_decisions(record: Record, seat: int) -> list[Decision]:
    decisions = []
    for step, entry in zip(Record.steps(record.header, record.entries), record.entries, strict=False):
        if entry.seat == seat and not entry.bot:
            moves = tuple(map(str, step.match.legal_moves(seat)))
            decisions.append(Decision(step.match.view(seat), moves, entry.move))
    return decisions
