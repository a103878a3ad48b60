"""Who has been let in to a LAN table. A token, never a name, says who somebody is."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.core.text import check_name, listed
from cardtable.net.guest import UPGRADE, Guest, can_follow
from cardtable.net.lan_file import KeptGuest
from cardtable.net.link import GuestLink
from cardtable.net.sent import sent_state, sent_table
from cardtable.net.wire import Welcome, encode
from cardtable.table import seating
from cardtable.table.local_seat import LocalSeat
from cardtable.table.messages import Chat, Refusal, State, TableInfo, Update
from cardtable.table.players import Player
from cardtable.table.table import Table

ABSENT_WATCHERS = 64  # whose tokens are remembered
THE_APP = "cardtable"  # signs a remark that nobody made


class GuestList:
    def __init__(self, table: Table, keep: Callable[[], None], ping: float) -> None:
        """`keep` writes the list to disk. It is called before anybody hears of a change."""
        self.table = table
        self.keep = keep
        self._ping = ping
        self._by_token: dict[str, Guest] = {}  # in order of arrival
        self._led = False
        self.expected = ""  # somebody at the host's keyboard, whose seat goes to the next guest of that name
        self.unclaimed: set[Player] = set()  # guests of a host that is gone, who have yet to find this one
        self.on_seated: Callable[[Player], None] = lambda player: None
        self._last_state: tuple[State, bytes] | None = None
        table.check_rules = self._check_rules

    def __iter__(self) -> Iterator[Guest]:
        return iter(list(self._by_token.values()))

    @property
    def watchers(self) -> list[Guest]:
        return [guest for guest in self if guest.link and not guest.player and not guest.beside]

    def at(self, player: Player) -> Guest | None:
        return next((guest for guest in self if guest.player is player), None)

    def kept(self) -> tuple[KeptGuest, ...]:
        guests = [each for each in self if not each.beside]
        return tuple(KeptGuest(each.token, each.name, bool(each.player), each.knows, each.left) for each in guests)

    def restore(self, kept: Iterable[KeptGuest], people: Mapping[str, Player]) -> None:
        """`people` is by the names that were kept."""
        for each in kept:
            player = people.get(each.name) if each.seated else None
            player = None if player and self.at(player) else player
            name = player.name if player else check_name(each.name, typed=False)
            guest = self._by_token[each.token] = Guest(name, player, each.token)
            guest.knows, guest.left = each.knows, each.left or (each.seated and not player)

    # Coming and going

    def add(self, guest: Guest) -> None:
        self._by_token[guest.token] = guest
        absent = [each for each in self if not (each.link or each.player or each is guest)]
        for each in absent[:-ABSENT_WATCHERS]:
            del self._by_token[each.token]
        self.keep()

    def attach(self, guest: Guest, link: GuestLink) -> None:
        """The newest connection wins, and the table never sees the seat empty in between."""
        if guest.link:
            guest.link.close(Refusal("replaced", "You joined from another window, so this one has left the table."))
        guest.link = link
        link.send(Welcome(guest.token, guest.name, self._ping, proves=True))
        self.seat(guest)

    def detach(self, guest: Guest, link: GuestLink) -> None:
        if guest.link is link:
            guest.link = None
            guest.dropped = guest.says_goodbye or not link.closed_by_peer
            self.unseat(guest)

    def leave(self, guest: Guest) -> None:
        """After the deal, a player's seat waits for them all the same."""
        if guest.player and self.table.record:
            guest.says_goodbye = False  # it has been said, so the closing that follows is meant
        else:
            self.remove(guest, "You left the table.")

    # What the host does

    def let_lead(self) -> None:
        """From now on the first player to have come, of those who are here and whose programs can, is in charge."""
        self._led = True
        self._take_roll()
        self.table.publish()

    def remove(self, guest: Guest, message: str = "The host removed you from the table.") -> None:
        """Their token stops working. Their place opens again or, after the deal, goes to a bot."""
        if guest.token not in self._by_token:
            return
        self.forget(guest, Refusal("removed", message))
        self.keep()
        if guest.player and self.table.record:
            if not guest.player.leaving:
                self.table.replace_with_bot(guest.player)
        elif guest.player and guest.player in self.table.players:
            seating.vacate(self.table.players, guest.player)
            self.table.publish()
        self.unseat(guest)

    def release(self, guest: Guest) -> None:
        """Their token stops working, and their seat stays theirs, to be played at the host's keyboard."""
        self.forget(guest, Refusal("removed", "Your seat has moved to the host's computer."))
        self.keep()
        self.unseat(guest)

    def follow_table(self) -> None:
        """Keep up with a change of players, names or rules."""
        table = self.table
        self.unclaimed = {each for each in self.unclaimed.intersection(table.everyone) if each.is_person}
        self.unclaimed.difference_update(table.connected)
        for guest in self:
            if guest.player and guest.player in table.everyone:
                guest.name = guest.player.name
            elif guest.player and not table.record:
                self.remove(guest)
            elif guest.player:
                guest.player, guest.left = None, True  # they watch from now on
                if guest.link:
                    self.seat(guest)
            if guest.player:
                continue
            if not can_follow(guest.knows, table.game, table.options):
                self.forget(guest, Refusal("bad-protocol", UPGRADE))
                self.unseat(guest)
            elif guest.link and self.come_back(guest):
                self.seat(guest)
        leader = table.leader
        self._take_roll()
        if table.leader is not leader:
            table.publish()

    # Tying a guest to a seat

    def promote(self, watcher: Guest, player: Player, name: str) -> None:
        watcher.name, watcher.player, watcher.asked_as, watcher.left = name, player, "", False
        self._by_token[watcher.token] = self._by_token.pop(watcher.token)  # as a player, they have only now come
        self.unclaimed.discard(player)
        self.keep()

    def come_back(self, guest: Guest) -> bool:
        """Whether somebody who had left for good has a seat again, since their name has been dealt in."""
        table = self.table
        player = next((each for each in table.everyone if each.name == guest.name and each.is_person), None)
        if not (guest.left and player):
            return False
        guest.left = False
        if self.at(player) or player in table.connected:
            return False  # they are playing from somewhere else
        self.promote(guest, player, player.name)
        return True

    def seat(self, guest: Guest) -> None:
        table, earlier = self.table, guest.seat
        guest.seat = None  # so that the earlier seat's updates go nowhere
        self._take_roll()
        seat = table.connect(guest.player, guest.name, in_charge=self._leads(guest))
        seat.guest = True
        if guest.player:
            table.take_back(guest.player)
        guest.seat = seat
        if guest.link and seat.info:
            guest.link.send(sent_table(seat.info, seat.chats, in_charge=seat.in_charge, owner=seat.owner))
        # A guest that does not read a table's remarks shows every `chat`, so it gets only those never sent to it.
        for update in (seat.state, *(chat for chat in seat.chats if chat.number > guest.heard)):
            if update:
                self._forward(guest, seat, update)
        seat.listen(lambda update: self._forward(guest, seat, update))
        if earlier:
            earlier.close()
        if guest.player:
            self.on_seated(guest.player)

    def unseat(self, guest: Guest) -> None:
        seat, guest.seat = guest.seat, None
        self._take_roll()
        if seat:
            seat.close()

    def forget(self, guest: Guest, farewell: Refusal) -> None:
        self._by_token.pop(guest.token, None)
        if guest.link:
            guest.link.close(farewell)
            guest.link = None
        for view in self:
            if view.beside == [guest]:
                self.forget(view, farewell)
                self.unseat(view)
            elif guest in view.beside:
                view.beside.remove(guest)

    def _check_rules(self, game: Game[Any], options: Options) -> None:
        staying = [guest for guest in self if guest.player and not guest.player.leaving]
        if behind := [guest.name for guest in staying if not can_follow(guest.knows, game, options)]:
            have = "has" if len(behind) == 1 else "have"
            cure = "Choose other rules, or have them upgrade."
            raise ValueError(f"{listed(behind)} {have} an older cardtable, which cannot play by these rules. {cure}")

    def _take_roll(self) -> None:
        table = self.table
        table.watchers = tuple(each.name for each in self.watchers)
        table.asking = tuple(each.name for each in self.watchers if each.asked_as)
        able = (each.player for each in self if self._led and each.link and "lead" in each.knows)
        table.leader = next(
            (player for player in able if player and player in table.players and not player.leaving), None
        )
        for guest in self:
            if guest.seat:
                guest.seat.in_charge = self._leads(guest)

    def _leads(self, guest: Guest) -> bool:
        """A shared keyboard's commands come through its public view."""
        return bool(self.table.leader) and any(each.player is self.table.leader for each in (guest, *guest.beside))

    def _forward(self, guest: Guest, seat: LocalSeat, update: Update) -> None:
        if guest.seat is not seat or guest.link is None:
            return
        if isinstance(update, State):
            # Every watcher gets the same state, so it is encoded once.
            if self._last_state is None or self._last_state[0] is not update:
                self._last_state = (update, encode(sent_state(update)))
            guest.link.send(*self._last_state)
        elif isinstance(update, TableInfo):
            guest.link.send(sent_table(update, in_charge=seat.in_charge, owner=seat.owner))
        else:
            if isinstance(update, Chat):
                guest.heard = update.number
            guest.link.send(update)
