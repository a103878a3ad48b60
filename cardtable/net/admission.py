"""Who gets in to a LAN table, where they sit, and under what name. Each check raises Refused."""

from itertools import count

from cardtable.core.text import NAME_LENGTH, check_name, listed, name_key, quoted, shorten
from cardtable.net.guest import UPGRADE, Guest, can_follow
from cardtable.net.guests import THE_APP, GuestList
from cardtable.net.wire import KNOWS, Hello, Refused
from cardtable.table import seating
from cardtable.table.players import Player, bot_name
from cardtable.table.table import Table

MAX_CONNECTIONS = 64


def returning(guests: GuestList, hello: Hello) -> Guest | None:
    """Whoever a token in this hello vouches for; None if it has none. Raises Refused."""
    if not hello.token and not hello.beside:
        return None
    known = [guest for guest in guests if guest.token in ([hello.token] if hello.token else hello.beside)]
    known = [guest for guest in known if hello.token or guest.player or guest.left]
    if not known:
        raise Refused("bad-token", "This table no longer has a place for you. Join it afresh.")
    knows = _check_knows(guests.table, hello)
    guest = known[0]
    if not hello.token:
        guest = next((view for view in guests if set(view.beside) & set(known)), None) or Guest(guest.name)
        guest.beside = known
    if not guest.player and not guest.link and not guests.come_back(guest):
        _need_room_to_watch(guests)
        guest.name = guest.name if guest.beside else _unique_name(guests.table, guest.name)
    guest.knows = knows
    guests.add(guest)
    return guest


def admit(guests: GuestList, hello: Hello) -> Guest:
    """A newcomer who knew the code. Raises Refused."""
    knows = _check_knows(guests.table, hello)
    try:
        name = check_name(hello.name or ("Watcher" if hello.watch else ""))
    except ValueError as error:
        raise Refused("bad-name", str(error)) from None
    guest = _new_watcher(guests, name, hello.asking) if hello.watch else _new_player(guests, name, hello.party)
    guest.knows = knows
    guests.add(guest)
    return guest


def _new_player(guests: GuestList, name: str, party: int) -> Guest:
    player = _take_place(guests.table, name, party, held_seats(guests))
    guests.unclaimed.discard(player)
    guests.expected = "" if player.name == guests.expected else guests.expected
    return Guest(player.name, player)


def _new_watcher(guests: GuestList, name: str, asking: bool) -> Guest:
    table = guests.table
    if not asking:
        _check_not_a_player(table, name)
    _need_room_to_watch(guests)
    guest = Guest(_unique_name(table, name))
    guest.asked_as = name if asking else ""
    if asking and table.leader:  # who, unlike a host, has no screen that would say so
        table.chat(THE_APP, f"{name} would like a seat. {table.leader.name} can give one, under Players.")
    return guest


def _need_room_to_watch(guests: GuestList) -> None:
    """A connection is held in reserve for each seat, so that watchers never keep a player out."""
    reserved = sum(not player.name or bool(guests.at(player)) for player in guests.table.everyone)
    if reserved + sum(bool(guest.link and not guest.player) for guest in guests) >= MAX_CONNECTIONS:
        raise Refused("table-full", "Too many people are watching this table. Try again later.")


def held_seats(guests: GuestList) -> list[Player]:
    """The seats that go to the next guest who gives their name."""
    people = [each for each in guests.table.everyone if each.is_person and not guests.at(each)]
    return [each for each in people if each in guests.unclaimed or each.name == guests.expected]


def _check_knows(table: Table, hello: Hello) -> tuple[str, ...]:
    """What this host knows too."""
    if not can_follow(hello.knows, table.game, table.options):
        raise Refused("bad-protocol", UPGRADE)
    return tuple(name for name in KNOWS if name in hello.knows)


def _take_place(table: Table, name: str, party: int, held: list[Player]) -> Player:
    """An open place, or the one of those `held` that has this name."""
    same = next((player for player in table.everyone if name_key(player.name) == name_key(name)), None)
    if same and same in held:
        return same
    if held:
        names = listed([player.name for player in held])
        raise Refused("name-taken", f"The table is waiting for {names}. If that is you, give that name.")
    if (same and (same.is_person or table.record)) or name_key(name) in map(name_key, table.watchers):
        raise _name_taken(name)
    places = seating.open_places(table.players)
    if len(places) < max(party, 1):
        why = f"has room for only {len(places)} of you" if places else "has begun" if table.record else "is full"
        raise Refused("table-full", f"This table {why}. You can watch, and ask for a seat.")
    if same:
        same.name = bot_name([*(player.name for player in table.players), *table.watchers])
    places[0].name = name
    return places[0]


def _check_not_a_player(table: Table, name: str) -> None:
    if name_key(name) in {name_key(player.name) for player in table.everyone}:
        raise _name_taken(name)


def _unique_name(table: Table, name: str) -> str:
    taken = {name_key(each) for each in (*(player.name for player in table.everyone), *table.watchers)}
    names = (f"{shorten(name, NAME_LENGTH - 3)} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if name_key(each) not in taken)


def _name_taken(name: str) -> Refused:
    cure = "Choose another name. If the seat is yours, watch, and ask the host to hand it to you."
    return Refused("name-taken", f"Somebody here is already called {quoted(name)}. {cure}")
