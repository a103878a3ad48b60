"""The seats that one device holds at a table, whether that table is in this process or across a network."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any, Self, Unpack

from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.core.options import Options
from cardtable.games import find_game
from cardtable.play.notes import Notes
from cardtable.storage.saves import SavedMatch, SaveFile
from cardtable.table.commands import AddPerson, ComeBack, Command, HandOver, Start
from cardtable.table.dealer import TableRules
from cardtable.table.decisions import Decision, decisions
from cardtable.table.local_seat import LocalSeat
from cardtable.table.messages import Chat, Connection, LinkStatus, Presence, Refusal, SeatInfo, State, TableInfo, Update
from cardtable.table.players import Player
from cardtable.table.record import Record
from cardtable.table.seat import Listener, Seat
from cardtable.table.table import Table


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
        self.table = table  # for a LAN host to open. No screen touches it.
        self._notes: dict[Seat, Notes] = defaultdict(Notes)
        self._standing_by: list[LocalSeat] = []  # of people here who wait to be dealt in, or have just left
        self._listeners: list[Listener] = []
        self._closed = False
        for seat in self._links:
            self._follow(seat)
        self._sort_seats()

    @classmethod
    def at(cls, table: Table, players: Sequence[Player] | None = None, *, lan: bool = False) -> Self:
        """Sit down at a table in this process: `players`, or else all its people."""
        here = [player for player in table.everyone if player.is_person] if players is None else players
        seats = [table.connect(player) for player in here]
        return cls(seats, table.connect(None, "Host", in_charge=True), table=table, lan=lan)

    @classmethod
    def deal(cls, game: Game[Any], players: Sequence[Player], options: Options, **rules: Unpack[TableRules]) -> Self:
        """A new match, saved as it goes, with all its people at this device."""
        party = cls.at(Table(game, players, options, recorder=SaveFile(), **rules))
        party.command(Start())
        return party

    @classmethod
    def resume(cls, save: SaveFile, saved: SavedMatch, pace: float) -> Self:
        """A match from `SaveFile.open`, with all its people at this device."""
        return cls.at(Table.resume(saved.record, saved.players, recorder=save, pace=pace))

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
        states = {seat: seat.state for seat in self.seats if _minded(seat) and not _leaving(seat)}
        return {each.view.players[each.seat]: seat for seat, each in states.items() if each and each.seat is not None}

    @property
    def own(self) -> list[SeatInfo]:
        """The players here, seated or waiting for the next deal."""
        names = [seat.owner for seat in self._links if seat.owner]
        return [each for each in (*self.info.seats, *self.info.joining) if each.name in names]

    @property
    def in_charge(self) -> bool:
        return self.public.in_charge

    @property
    def runs_table(self) -> bool:
        """Whether the table closes when this party leaves."""
        return self.table is not None

    @property
    def record(self) -> Record | None:
        """Only where this device runs the table. It holds every hidden card."""
        return self.table.record if self.table else None

    @property
    def notes_phases(self) -> bool:
        return self.record is None or self.record.notes_phases

    @property
    def save(self) -> SaveFile | None:
        recorder = self.table and self.table.recorder
        return recorder if isinstance(recorder, SaveFile) else None

    @property
    def only_bots_left(self) -> bool:
        state = self.state
        return bool(state and state.to_act and all(map(self._is_bot, state.view.playing)))

    @property
    def alone_with_bots(self) -> bool:
        return len(self.seats) == 1 and sum(seat.minded or not seat.level for seat in self.info.seats) == 1

    @property
    def bot_to_act(self) -> bool:
        state = self.state
        return bool(state and not state.paused and any(map(self._is_bot, state.to_act)))

    def decisions(self, seat: int) -> list[Decision]:
        """The choices that the person here in `seat` made in this match."""
        if record := self.record:
            return decisions(record, record.players[seat].name)
        return next((self._notes[each].decisions for each in self.seats if each.state and each.state.seat == seat), [])

    def hints_for(self, seat: int | None) -> bool:
        return seat is not None and self.info.hints and self.info.seats[seat].hints

    # What they can do

    def move(self, seat: Seat, move: Move | str) -> None:
        """A refusal comes back as an update."""
        seat.move(move, hinted=self._notes[seat].moving(seat.state, str(move)))

    def asked_for_hint(self, seat: int | None) -> None:
        """So that the move which follows is recorded as hinted."""
        for each in self.seats:
            if each.state and each.state.seat == seat:
                self._notes[each].hinted = each.state

    def command(self, command: Command) -> None:
        """Raises ValueError if it is refused."""
        own = [seat for seat in self._links if not self.in_charge and seat.is_own_affair(command)]
        (own[0] if own else self.public).command(command)
        if (table := self.table) is None:
            return
        match command:
            case AddPerson(name) | HandOver(_, name) | ComeBack(name):
                player = table.player_called(name)
                # A guest who was leaving, and stays after all, is still at their own device.
                if player.is_person and (isinstance(command, HandOver) or player not in table.connected):
                    self._sit(table, player)
        for seat in self._standing_by.copy():
            if seat.player not in table.everyone:
                self._standing_by.remove(seat)
                seat.close()

    def part_with(self, seat: Seat, why: str) -> None:
        """One of several people here has lost their seat, and the others play on."""
        self.seats.remove(seat)
        self._receive(seat, Refusal("removed", why))

    def give_up(self, player: Player) -> bool:
        """They play on from another device. False if they were not here."""
        for seat in (*self.seats, *self._standing_by):
            if isinstance(seat, LocalSeat) and seat.player is player:
                self.seats = [each for each in self.seats if each is not seat]
                self._standing_by = [each for each in self._standing_by if each is not seat]
                seat.close()
                self._receive(self.public, self.info)
                return True
        return False

    @property
    def _links(self) -> list[Seat]:
        return [*self.seats, self.watcher] if self.watcher else self.seats

    def _is_bot(self, seat: int) -> bool:
        return self.info.seats[seat].presence is Presence.BOT

    def _sit(self, table: Table, player: Player) -> None:
        if not any(isinstance(each, LocalSeat) and each.player is player for each in [*self.seats, *self._standing_by]):
            seat = table.connect(player)  # first, since hearing of it replaces the lists
            self._standing_by.append(seat)
            self._follow(seat)
        self._receive(self.public, self.info)

    def _follow(self, seat: Seat) -> None:
        seat.listen(lambda update: self._receive(seat, update))

    def _sort_seats(self) -> None:
        if self.table and self.watcher:
            here = [seat for seat in (*self.seats, *self._standing_by) if isinstance(seat, LocalSeat)]
            self.seats = [seat for seat in here if seat.player in self.table.players]
            self._standing_by = [seat for seat in here if seat not in self.seats]
        # Only its state says whether a lone connection plays or watches, and a watcher can be given a seat.
        links = self._links
        if len(links) == 1 and not self.table and (state := links[0].state):
            self.seats, self.watcher = ([], links[0]) if state.seat is None else (links, None)

    def _receive(self, seat: Seat, update: Update) -> None:
        self._sort_seats()
        self._notes[seat].hear(update)
        if isinstance(update, Chat) and seat is not self.public:
            return
        for listener in self._listeners.copy():
            listener(update)


def _leaving(seat: Seat) -> bool:
    return bool(seat.info and seat.state and seat.state.seat is not None and seat.info.seats[seat.state.seat].leaving)


def _minded(seat: Seat) -> bool:
    if not (seat.info and seat.state):
        return False
    return seat.state.seat is None or seat.info.seats[seat.state.seat].presence is Presence.BOT
