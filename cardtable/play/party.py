"""The seats that one device holds at a table, whether that table is in this process or across a network."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Self, Unpack

from msgspec.structs import replace

from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.core.options import Options
from cardtable.games import find_game
from cardtable.play.notes import Notes
from cardtable.play.tonight import report_at
from cardtable.storage.people import roster_today
from cardtable.storage.saves import SavedMatch, SaveFile
from cardtable.table.commands import Command, Start
from cardtable.table.decisions import Decision, decisions
from cardtable.table.messages import Chat, Connection, LinkStatus, Presence, Refusal, SeatInfo, State, TableInfo, Update
from cardtable.table.players import KEYBOARD, Player
from cardtable.table.record import Record
from cardtable.table.seat import Listener, Seat
from cardtable.table.table import Table, TableRules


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
        """`watcher` may be None only for a party of one. A `table` that this device runs adds its own seats."""
        self.lan = lan
        self.on_close: list[Callable[[bool], None]] = []  # called first, with whether to keep the match
        self.table = table  # for a LAN host to open. No screen touches it.
        self._own, self._watcher = list(seats), watcher
        self._notes: dict[Seat, Notes] = {}
        self._listeners: list[Listener] = []
        self._closed = False
        self._follow_seats()

    @classmethod
    def at(cls, table: Table, *, lan: bool = False) -> Self:
        """Sit down at a table in this process, with everyone who plays at its keyboard, now or later."""
        report_at(table)
        return cls([], table.open_keyboard(), table=table, lan=lan)

    @classmethod
    def deal(cls, game: Game[Any], players: Sequence[Player], options: Options, **rules: Unpack[TableRules]) -> Self:
        """Deal a new match, saved as it goes, with all its people at this device."""
        party = cls.at(Table(game, players, options, recorder=SaveFile(), **rules))
        party.command(Start())
        return party

    @classmethod
    def resume(cls, save: SaveFile, saved: SavedMatch, pace: float) -> Self:
        """Go on with a match from `SaveFile.open`, with all its people at this device."""
        roster = saved.record.roster.mapped(lambda each: replace(each, device=KEYBOARD, next_device=""))
        return cls.at(Table.resume(saved.record, roster_today(roster), recorder=save, pace=pace))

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
        """The seat that everyone at this device may look at."""
        return self._watcher or self._own[0]

    @property
    def seats(self) -> list[Seat]:
        """The seats of the people here who have been dealt in or, before the deal, have a place."""
        return [seat for seat in self._held if (seat.state.seat is not None if seat.state else seat.owner)]

    @property
    def info(self) -> TableInfo:
        assert self.public.info is not None, "a party is made of seats that have been welcomed"
        return self.public.info

    @property
    def state(self) -> State | None:
        """The public state, which is None until the deal."""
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
        names = [seat.owner for seat in self._held if seat.owner]
        return [each for each in (*self.info.seats, *self.info.joining) if each.name in names]

    @property
    def watching(self) -> list[Seat]:
        """The connections here that have no player, and so can ask for a seat."""
        return [seat for seat in self._held if seat.info and seat.info.watching_as]

    @property
    def in_charge(self) -> bool:
        return self.public.in_charge

    @property
    def runs_table(self) -> bool:
        """Whether the table closes when this party leaves."""
        return self.table is not None

    @property
    def record(self) -> Record | None:
        """The match with every hidden card, where this device runs the table."""
        return self.table.record if self.table else None

    @property
    def notes_progress(self) -> bool:
        return self.record is None or self.record.notes_progress

    @property
    def save(self) -> SaveFile | None:
        recorder = self.table.recorder if self.table else None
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
        """List the choices that the person here in `seat` made in this match."""
        if record := self.record:
            return decisions(record, record.players[seat].name)
        return next((self._notes[each].decisions for each in self.seats if each.state and each.state.seat == seat), [])

    def hints_for(self, seat: int | None) -> bool:
        return seat is not None and self.info.hints and self.info.seats[seat].hints

    # What they can do

    def move(self, seat: Seat, move: Move | str) -> None:
        """Make a move from one of the seats here. A refusal comes back as an update."""
        seat.move(move, hinted=self._notes[seat].moving(seat.state, str(move)))

    def asked_for_hint(self, seat: int | None) -> None:
        """Note a hint, so that the move which follows is recorded as hinted."""
        for each in self.seats:
            if each.state and each.state.seat == seat:
                self._notes[each].hinted = each.state

    def command(self, command: Command) -> None:
        """Send a command from whichever seat here may. Raises ValueError if it is refused at once."""
        own = [seat for seat in self._held if seat.guest and seat.is_own_affair(command)]
        (own[0] if own else self.public).command(command)

    def shares_with_others(self, seat: Seat) -> bool:
        return seat in self._own and len(self._own) > 1

    def part_with(self, seat: Seat, why: str) -> None:
        """Let go of one of several people here, who has been removed, so that the others play on."""
        self._own.remove(seat)
        self._receive(seat, Refusal("removed", why))

    @property
    def _held(self) -> list[Seat]:
        """Every connection here that has a player, or could be given one."""
        return [*self._own, *self.table.keyboard_seats] if self.table else self._own

    @property
    def _links(self) -> list[Seat]:
        return [*self._held, self._watcher] if self._watcher else self._held

    def _is_bot(self, seat: int) -> bool:
        return self.info.seats[seat].presence is Presence.BOT

    def _follow_seats(self) -> None:
        """Listen to any seat that is new here, as one is when somebody sits down at the keyboard."""
        for seat in self._links:
            if seat not in self._notes:
                self._notes[seat] = Notes()
                seat.listen(partial(self._receive, seat))

    def _receive(self, seat: Seat, update: Update) -> None:
        if isinstance(update, TableInfo):
            self._follow_seats()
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
