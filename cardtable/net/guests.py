"""Who has been let in to a LAN table. A token, never a name, says who somebody is."""

import secrets
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.core.text import NAME_LENGTH, check_name, listed, name_key, quoted, shorten
from cardtable.net.lan_file import KeptGuest
from cardtable.net.link import Allowance, Link
from cardtable.net.sent import sent_state, sent_table
from cardtable.net.wire import KNOWS, Hello, Refused, Welcome, encode
from cardtable.table import seating
from cardtable.table.messages import Chat, Refusal, State, TableInfo, Update
from cardtable.table.players import Player, bot_name
from cardtable.table.table import LocalSeat, Table

MAX_CONNECTIONS = 64
ABSENT_WATCHERS = 64  # whose tokens are remembered
_UPGRADE = "This table plays by rules that your cardtable does not have. Upgrade to join it."


class Guest:
    """A player or a watcher on another computer, connected or not."""

    def __init__(self, name: str, player: Player | None = None, token: str = "") -> None:
        self.token = token or secrets.token_urlsafe(18)
        self.name = name
        self.player = player
        self.asked_as = ""  # the name under which a watcher would like a seat
        self.beside: list[Guest] = []  # for the public view of a shared keyboard, the people who share it
        self.link: Link | None = None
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
        return tuple(
            KeptGuest(each.token, each.name, bool(each.player), each.knows) for each in self if not each.beside
        )

    def restore(self, kept: Iterable[KeptGuest]) -> None:
        people = {player.name: player for player in self._table.players if player.is_person}
        for each in kept:
            player = people.pop(each.name, None) if each.seated else None
            guest = self._by_token[each.token] = Guest(check_name(each.name, typed=False), player, each.token)
            guest.knows = each.knows

    # Getting in

    def returning(self, hello: Hello) -> Guest | None:
        """Whoever a token in this hello vouches for; None if it has none. Raises Refused."""
        if not hello.token and not hello.beside:
            return None
        known = [guest for guest in self if guest.token in ([hello.token] if hello.token else hello.beside)]
        known = [guest for guest in known if hello.token or guest.player]
        if not known:
            raise Refused("bad-token", "This table no longer has a place for you. Join it afresh.")
        knows = self._check_knows(hello)
        guest = known[0]
        if not hello.token:
            guest = next((view for view in self if set(view.beside) & set(known)), None) or Guest(guest.name)
            guest.beside = known
        if not guest.player and not guest.link:
            self._need_room_to_watch()
            guest.name = guest.name if guest.beside else self._unique(guest.name)
        self._by_token[guest.token], guest.knows = guest, knows
        self._keep()
        return guest

    def admit(self, hello: Hello) -> Guest:
        """A newcomer who knew the code. Raises Refused."""
        knows = self._check_knows(hello)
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

    def attach(self, guest: Guest, link: Link) -> None:
        """The newest connection wins, and the table never sees the seat empty in between."""
        if guest.link:
            guest.link.close(Refusal("replaced", "You joined from another window, so this one has left the table."))
        guest.link = link
        link.send(Welcome(guest.token, guest.name, self._ping, proves=True))
        self._seat(guest)

    def detach(self, guest: Guest, link: Link) -> None:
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
        """Send away those whose places a command has opened again, and watchers who cannot follow new rules."""
        table = self._table
        for guest in self:
            if guest.player and guest.player not in table.players:
                self.remove(guest)
            elif _lacks(guest.knows, table.game, table.options) and not guest.player:
                self._forget(guest, Refusal("bad-protocol", _UPGRADE))
                self._unseat(guest)

    def give_seat(self, watcher: Guest, player: Player) -> None:
        """A bot's seat or another guest's, with its cards and score. Raises ValueError if they have left."""
        if watcher not in self.watchers:
            raise ValueError(f"{watcher.name} is no longer watching.")
        if player.is_person and not self.at(player) and player in self._table.connected:
            raise ValueError(f"{player.name} plays at this keyboard.")
        others = {name_key(each.name) for each in self._table.players if each is not player}
        name = next((each for each in (watcher.asked_as, watcher.name) if each and name_key(each) not in others), "")
        if not name:
            raise ValueError(f"Another player is called {watcher.name}.")
        if owner := self.at(player):
            self._forget(owner, Refusal("removed", "The host gave your seat to somebody else."))
        watcher.name, watcher.player, watcher.asked_as = name, player, ""
        self._by_token[watcher.token] = self._by_token.pop(watcher.token)  # as a player, they have only now come
        self._keep()
        self._table.hand_over(player, name)
        self._seat(watcher)
        if owner:
            self._unseat(owner)

    def _check_knows(self, hello: Hello) -> tuple[str, ...]:
        """What this host knows too. Raises Refused if that is too little for the table's rules."""
        if _lacks(hello.knows, self._table.game, self._table.options):
            raise Refused("bad-protocol", _UPGRADE)
        return tuple(name for name in KNOWS if name in hello.knows)

    def _check_rules(self, game: Game[Any], options: Options) -> None:
        if behind := [guest.name for guest in self if guest.player and _lacks(guest.knows, game, options)]:
            have = "has" if len(behind) == 1 else "have"
            cure = "Choose other rules, or have them upgrade."
            raise ValueError(f"{listed(behind)} {have} an older cardtable, which cannot play by these rules. {cure}")

    def _new_player(self, name: str, party: int) -> Guest:
        table = self._table
        same = next((player for player in table.players if name_key(player.name) == name_key(name)), None)
        if same and same.name == self.expected and not self.at(same):
            self.expected = ""
            return Guest(same.name, same)
        if self.expected:
            raise Refused("name-taken", f"The table is waiting for {self.expected}. If that is you, give that name.")
        if (same and (same.is_person or table.record)) or name_key(name) in map(name_key, table.watchers):
            raise _name_taken(name)
        places = seating.open_places(table.players)
        if len(places) < max(party, 1):
            why = f"has room for only {len(places)} of you" if places else "has begun" if table.record else "is full"
            raise Refused("table-full", f"This table {why}. You can watch, and the host can give you a bot's seat.")
        if same:
            same.name = bot_name([*(player.name for player in table.players), *table.watchers])
        places[0].name = name
        return Guest(name, places[0])

    def _new_watcher(self, name: str, asking: bool) -> Guest:
        if not asking and name_key(name) in {name_key(player.name) for player in self._table.players}:
            raise _name_taken(name)
        self._need_room_to_watch()
        guest = Guest(self._unique(name))
        guest.asked_as = name if asking else ""
        return guest

    def _need_room_to_watch(self) -> None:
        """A connection is held in reserve for each seat, so that watchers never keep a player out."""
        reserved = sum(not player.name or bool(self.at(player)) for player in self._table.players)
        if reserved + sum(bool(guest.link and not guest.player) for guest in self) >= MAX_CONNECTIONS:
            raise Refused("table-full", "Too many people are watching this table. Try again later.")

    def _unique(self, name: str) -> str:
        taken = {name_key(each) for each in (*(player.name for player in self._table.players), *self._table.watchers)}
        names = (f"{shorten(name, NAME_LENGTH - 3)} {number}" if number > 1 else name for number in count(1))
        return next(each for each in names if name_key(each) not in taken)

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
        able = (each.player for each in self if self._led and each.link and "lead" in each.knows)
        table.leader = next((player for player in able if player in table.players), None)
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


def _lacks(knows: Iterable[str], game: Game[Any], options: Options) -> bool:
    return not set(game.additions_in(options)) <= set(knows)


def _name_taken(name: str) -> Refused:
    cure = "Choose another name. If the seat is yours, watch, and ask the host to hand it to you."
    return Refused("name-taken", f"Somebody here is already called {quoted(name)}. {cure}")
