"""A match with seats connected to it. Hot-seat, practice and LAN play are this table with different occupants."""

from msgspec.structs import replace

from cardtable.core.text import clean
from cardtable.table.dealer import Dealer
from cardtable.table.local_seat import LocalSeat
from cardtable.table.messages import CHAT_LENGTH, Chat, TableInfo
from cardtable.table.players import Player
from cardtable.table.seat import RECENT_CHATS, Seat
from cardtable.table.snapshots import state_for, table_info


class Table(Dealer):
    _seats: tuple[LocalSeat, ...] = ()  # replaced, not changed, since a listener may come or go while they are told
    _published: TableInfo | None = None

    def connect(self, player: Player | None, name: str = "", *, in_charge: bool = False) -> LocalSeat:
        """A seat for `player`, or for a spectator who chats as `name`. It comes with the table as it stands."""
        seat = LocalSeat(self, player, name)
        seat.in_charge = in_charge
        self._seats += (seat,)
        self.publish()
        return seat

    def disconnect(self, seat: Seat) -> None:
        if seat in self._seats:
            self._seats = tuple(each for each in self._seats if each is not seat)
            self.publish()

    def close(self, *, keep: bool = True) -> None:
        self._seats = ()
        super().close(keep=keep)

    def chat(self, name: str, text: str) -> None:
        if text := clean(text)[:CHAT_LENGTH]:
            number = self.chats[-1].number + 1 if self.chats else 1
            chat = Chat(text, name, number, self.match.last_event if self.record else 0)
            self.chats = [*self.chats, chat][-RECENT_CHATS:]
            for seat in self._seats:
                seat.receive(chat)

    def _tell_seats(self) -> None:
        info = self._published = table_info(self)
        watching = None
        for seat in self._seats:
            # A released guest knows only of hints for the whole table.
            told = replace(info, hints=False) if seat.player and not seat.player.hints else info
            if seat.info != told:
                seat.receive(told)
            if self._published is not info:
                return  # a listener changed the table, and everyone has heard of that
        # The players first, so that a crowd of spectators does not hold them up.
        for seat in sorted(self._seats, key=lambda seat: seat.player is None) if self.record else ():
            if seat.player in self.players:
                state = state_for(self, seat.player)
            else:
                state = watching = watching or state_for(self, None)
            if state != seat.state:
                seat.receive(state)

    def _connected(self, player: Player) -> bool:
        return any(seat.player is player for seat in self._seats)
