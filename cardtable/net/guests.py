"""Who has been let in to a LAN table. A token, never a name, says who somebody is."""

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.core.text import check_name, listed, name_key, quoted
from cardtable.net import admission
from cardtable.net.lan_file import KeptGuest
from cardtable.net.link import Allowance, GuestLink
from cardtable.net.sent import sent_state, sent_table
from cardtable.net.wire import Hello, Refused, Welcome, encode
from cardtable.table import seating
from cardtable.table.commands import DealIn
from cardtable.table.messages import Chat, Refusal, State, TableInfo, Update
from cardtable.table.players import Player
from cardtable.table.table import LocalSeat, Table

MAX_CONNECTIONS = 64
ABSENT_WATCHERS = 64  # whose tokens are remembered
_THE_APP = "cardtable"  # signs a remark that nobody made


class Guest:
    """A player or a watcher on another computer, connected or not."""

    def __init__(self, name: str, player: Player | None = None, token: str = "") -> None:
        self.token = token or secrets.token_urlsafe(18)
        self.name = name
        self.player = player
        self.asked_as = ""  # the name under which a watcher would like a seat
        self.left = False  # the match, for good. If their name is dealt in again, the seat is theirs.
        self.beside: list[Guest] = []  # for the public view of a shared keyboard, the people who share it
        self.link: GuestLink | None = None
        self.seat: LocalSeat | None = None
        self.chats = Allowance(burst=8, per_second=1)
        self.commands = Allowance(burst=30, per_second=5)
        self.knows: tuple[str, ...] = ()  # what their program can do that the first ones could not
        self.heard = 0  # the number of the last remark sent to them
        self.says_goodbye = False  # their program sends `leave`, so any other end to its connection is an accident
        self.dropped = False  # their last connection ended by accident


class GuestList:
    def __init__(self, table: Table, keep: Callable[[], None], ping: float) -> None:
        """`keep` writes the list to disk. It is called before anybody hears of a change."""
        self._table = table
        self._keep = keep
        self._ping = ping
        self._by_token: dict[str, Guest] = {}  # in order of arrival
        self._led = False
        self.expected = ""  # somebody at the host's keyboard, whose seat goes to the next guest of that name
        self.unclaimed: set[Player] = set()  # guests of a host that is gone, who have yet to find this one
        self.on_seated: Callable[[Player], None] = lambda player: None
        self._last_state: tuple[State, bytes] | None = None
        table.check_rules, table.deal_in = self._check_rules, self.deal_in

    def __iter__(self) -> Iterator[Guest]:
        return iter(list(self._by_token.values()))

    @property
    def watchers(self) -> list[Guest]:
        return [guest for guest in self if guest.link and not guest.player and not guest.beside]

    def at(self, player: Player) -> Guest | None:
        return next((guest for guest in self if guest.player is player), None)

    @property
    def held(self) -> list[Player]:
        """The seats that go to the next guest who gives their name."""
        people = [each for each in self._table.everyone if each.is_person and not self.at(each)]
        return [each for each in people if each in self.unclaimed or each.name == self.expected]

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

    # Getting in

    def returning(self, hello: Hello) -> Guest | None:
        """Whoever a token in this hello vouches for; None if it has none. Raises Refused."""
        if not hello.token and not hello.beside:
            return None
        known = [guest for guest in self if guest.token in ([hello.token] if hello.token else hello.beside)]
        known = [guest for guest in known if hello.token or guest.player or guest.left]
        if not known:
            raise Refused("bad-token", "This table no longer has a place for you. Join it afresh.")
        knows = admission.check_knows(self._table, hello)
        guest = known[0]
        if not hello.token:
            guest = next((view for view in self if set(view.beside) & set(known)), None) or Guest(guest.name)
            guest.beside = known
        if not guest.player and not guest.link and not self._come_back(guest):
            self._need_room_to_watch()
            guest.name = guest.name if guest.beside else admission.unique_name(self._table, guest.name)
        self._by_token[guest.token], guest.knows = guest, knows
        self._keep()
        return guest

    def admit(self, hello: Hello) -> Guest:
        """A newcomer who knew the code. Raises Refused."""
        knows = admission.check_knows(self._table, hello)
        try:
            name = check_name(hello.name or ("Watcher" if hello.watch else ""))
        except ValueError as error:
            raise Refused("bad-name", str(error)) from None
        guest = self._new_watcher(name, hello.asking) if hello.watch else self._new_player(name, hello.party)
        self._by_token[guest.token], guest.knows = guest, knows
        for absent in [each for each in self if not (each.link or each.player)][: -ABSENT_WATCHERS - 1]:
            del self._by_token[absent.token]
        self._keep()
        return guest

    def attach(self, guest: Guest, link: GuestLink) -> None:
        """The newest connection wins, and the table never sees the seat empty in between."""
        if guest.link:
            guest.link.close(Refusal("replaced", "You joined from another window, so this one has left the table."))
        guest.link = link
        link.send(Welcome(guest.token, guest.name, self._ping, proves=True))
        self._seat(guest)

    def detach(self, guest: Guest, link: GuestLink) -> None:
        if guest.link is link:
            guest.link = None
            guest.dropped = guest.says_goodbye or not link.closed_by_peer
            self._unseat(guest)

    def leave(self, guest: Guest) -> None:
        """After the deal, a player's seat waits for them all the same."""
        if guest.player and self._table.record:
            guest.says_goodbye = False  # it has been said, so the closing that follows is meant
        else:
            self.remove(guest, "You left the table.")

    # What the host does

    def let_lead(self) -> None:
        """From now on the first player to have come, of those who are here and whose programs can, is in charge."""
        self._led = True
        self._take_roll()
        self._table.publish()

    def remove(self, guest: Guest, message: str = "The host removed you from the table.") -> None:
        """Their token stops working. Their place opens again or, after the deal, goes to a bot."""
        if guest.token not in self._by_token:
            return
        self._forget(guest, Refusal("removed", message))
        self._keep()
        if guest.player and self._table.record:
            if not guest.player.leaving:
                self._table.replace_with_bot(guest.player)
        elif guest.player and guest.player in self._table.players:
            seating.vacate(self._table.players, guest.player)
            self._table.publish()
        self._unseat(guest)

    def release(self, guest: Guest) -> None:
        """Their token stops working, and their seat stays theirs, to be played at the host's keyboard."""
        self._forget(guest, Refusal("removed", "Your seat has moved to the host's computer."))
        self._keep()
        self._unseat(guest)

    def follow_table(self) -> None:
        """Keep up with a change of players, names or rules."""
        table = self._table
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
                    self._seat(guest)
            if guest.player:
                continue
            if not admission.can_follow(guest.knows, table.game, table.options):
                self._forget(guest, Refusal("bad-protocol", admission.UPGRADE))
                self._unseat(guest)
            elif guest.link and self._come_back(guest):
                self._seat(guest)
        leader = table.leader
        self._take_roll()
        if table.leader is not leader:
            table.publish()

    def give_seat(self, watcher: Guest, player: Player) -> None:
        """A bot's seat or another guest's, with its cards and score. Raises ValueError if they have left."""
        table = self._table
        name = table.free_name(self._seat_name(watcher, player), player)
        if player.is_person and not self.at(player) and player in table.connected:
            raise ValueError(f"{player.name} plays at this keyboard.")
        if player.leaving:
            raise ValueError(f"{player.name} is leaving, so that seat is going too. Deal {name} in as a new player.")
        if owner := self.at(player):
            self._forget(owner, Refusal("removed", "The host gave your seat to somebody else."))
        self._promote(watcher, player, name)
        table.hand_over(player, name)
        self._seat(watcher)
        if owner:
            self._unseat(owner)

    def deal_in(self, command: DealIn) -> None:
        """Raises ValueError if it cannot be done."""
        table = self._table
        watcher = next((each for each in self.watchers if name_key(each.name) == name_key(command.name)), None)
        if watcher is None:
            raise ValueError(f"Nobody called {quoted(command.name)} is watching.")
        if command.in_place_of:
            if (bot := table.player_called(command.in_place_of)).is_person:
                raise ValueError(f"{bot.name} is no bot.")
            self.give_seat(watcher, bot)
            return
        player = table.add(self._seat_name(watcher, None), start=command.start)
        if not watcher.player:  # one who had left is back in their seat already
            self._promote(watcher, player, player.name)
            self._seat(watcher)
        if player in table.joining:
            table.chat(_THE_APP, f"{player.name} joins at the next deal.")

    def _check_rules(self, game: Game[Any], options: Options) -> None:
        staying = [guest for guest in self if guest.player and not guest.player.leaving]
        if behind := [guest.name for guest in staying if not admission.can_follow(guest.knows, game, options)]:
            have = "has" if len(behind) == 1 else "have"
            cure = "Choose other rules, or have them upgrade."
            raise ValueError(f"{listed(behind)} {have} an older cardtable, which cannot play by these rules. {cure}")

    def _new_player(self, name: str, party: int) -> Guest:
        player = admission.take_place(self._table, name, party, self.held)
        self.unclaimed.discard(player)
        self.expected = "" if player.name == self.expected else self.expected
        return Guest(player.name, player)

    def _new_watcher(self, name: str, asking: bool) -> Guest:
        table = self._table
        if not asking:
            admission.check_not_a_player(table, name)
        self._need_room_to_watch()
        guest = Guest(admission.unique_name(table, name))
        guest.asked_as = name if asking else ""
        if asking and table.leader:  # who, unlike a host, has no screen that would say so
            table.chat(_THE_APP, f"{name} would like a seat. {table.leader.name} can give one, under Players.")
        return guest

    def _seat_name(self, watcher: Guest, player: Player | None) -> str:
        """What a watcher will be called in that seat, or in a new one."""
        if watcher not in self.watchers:
            raise ValueError(f"{watcher.name} is no longer watching.")
        others = {name_key(each.name) for each in self._table.everyone if each is not player}
        name = next((each for each in (watcher.asked_as, watcher.name) if each and name_key(each) not in others), "")
        if not name:
            raise ValueError(f"Another player is called {watcher.name}.")
        return name

    def _promote(self, watcher: Guest, player: Player, name: str) -> None:
        watcher.name, watcher.player, watcher.asked_as, watcher.left = name, player, "", False
        self._by_token[watcher.token] = self._by_token.pop(watcher.token)  # as a player, they have only now come
        self.unclaimed.discard(player)
        self._keep()

    def _come_back(self, guest: Guest) -> bool:
        """Whether somebody who had left for good has a seat again, since their name has been dealt in."""
        table = self._table
        player = next((each for each in table.everyone if each.name == guest.name and each.is_person), None)
        if not (guest.left and player):
            return False
        guest.left = False
        if self.at(player) or player in table.connected:
            return False  # they are playing from somewhere else
        self._promote(guest, player, player.name)
        return True

    def _need_room_to_watch(self) -> None:
        """A connection is held in reserve for each seat, so that watchers never keep a player out."""
        reserved = sum(not player.name or bool(self.at(player)) for player in self._table.everyone)
        if reserved + sum(bool(guest.link and not guest.player) for guest in self) >= MAX_CONNECTIONS:
            raise Refused("table-full", "Too many people are watching this table. Try again later.")

    def _seat(self, guest: Guest) -> None:
        table, earlier = self._table, guest.seat
        guest.seat = None  # so that the earlier seat's updates go nowhere
        self._take_roll()
        seat = table.connect(guest.player, guest.name, in_charge=self._leads(guest))
        seat.guest = True
        if guest.player:
            table.take_back(guest.player)
        guest.seat = seat
        if guest.link and seat.info:
            guest.link.send(sent_table(seat.info, seat.chats, in_charge=seat.in_charge))
        # A guest that does not read a table's remarks shows every `chat`, so it gets only those never sent to it.
        for update in (seat.state, *(chat for chat in seat.chats if chat.number > guest.heard)):
            if update:
                self._forward(guest, seat, update)
        seat.listen(lambda update: self._forward(guest, seat, update))
        if earlier:
            earlier.close()
        if guest.player:
            self.on_seated(guest.player)

    def _unseat(self, guest: Guest) -> None:
        seat, guest.seat = guest.seat, None
        self._take_roll()
        if seat:
            seat.close()

    def _take_roll(self) -> None:
        table = self._table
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
        return bool(self._table.leader) and any(each.player is self._table.leader for each in (guest, *guest.beside))

    def _forget(self, guest: Guest, farewell: Refusal) -> None:
        self._by_token.pop(guest.token, None)
        if guest.link:
            guest.link.close(farewell)
            guest.link = None
        for view in self:
            if view.beside == [guest]:
                self._forget(view, farewell)
                self._unseat(view)
            elif guest in view.beside:
                view.beside.remove(guest)

    def _forward(self, guest: Guest, seat: LocalSeat, update: Update) -> None:
        if guest.seat is not seat or guest.link is None:
            return
        if isinstance(update, State):
            # Every watcher gets the same state, so it is encoded once.
            if self._last_state is None or self._last_state[0] is not update:
                self._last_state = (update, encode(sent_state(update)))
            guest.link.send(*self._last_state)
        elif isinstance(update, TableInfo):
            guest.link.send(sent_table(update, in_charge=seat.in_charge))
        else:
            if isinstance(update, Chat):
                guest.heard = update.number
            guest.link.send(update)
