"""Where a newcomer to a LAN table may sit, and under what name. Each check raises Refused."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Options
from cardtable.core.text import NAME_LENGTH, listed, name_key, quoted, shorten
from cardtable.net.wire import KNOWS, Hello, Refused
from cardtable.table import seating
from cardtable.table.players import Player, bot_name
from cardtable.table.table import Table

UPGRADE = "This table plays by rules that your cardtable does not have. Upgrade to join it."


def can_follow(knows: Iterable[str], game: Game[Any], options: Options) -> bool:
    return set(game.additions_in(options)) <= set(knows)


def check_knows(table: Table, hello: Hello) -> tuple[str, ...]:
    """What this host knows too."""
    if not can_follow(hello.knows, table.game, table.options):
        raise Refused("bad-protocol", UPGRADE)
    return tuple(name for name in KNOWS if name in hello.knows)


def take_place(table: Table, name: str, party: int, held: list[Player]) -> Player:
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


def check_not_a_player(table: Table, name: str) -> None:
    if name_key(name) in {name_key(player.name) for player in table.everyone}:
        raise _name_taken(name)


def unique_name(table: Table, name: str) -> str:
    taken = {name_key(each) for each in (*(player.name for player in table.everyone), *table.watchers)}
    names = (f"{shorten(name, NAME_LENGTH - 3)} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if name_key(each) not in taken)


def _name_taken(name: str) -> Refused:
    cure = "Choose another name. If the seat is yours, watch, and ask the host to hand it to you."
    return Refused("name-taken", f"Somebody here is already called {quoted(name)}. {cure}")
