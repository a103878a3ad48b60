"""Arranging a table before its deal. A place with no name is open, and guests take the first of those."""

from collections.abc import Mapping, Sequence
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import read_options
from cardtable.core.text import check_names, plural
from cardtable.table.players import Player, bot_name, line_up
from cardtable.table.table import Table


def lay_places(game: Game[Any], people: Sequence[str], seats: int, bots: int, level: str) -> list[Player]:
    """The people here, then the open places, then the bots. Raises ValueError if they do not fit."""
    taken = len(people) + bots
    if max(seats, taken) > game.seats[-1] or seats not in game.seats:
        count = max(seats, taken) if taken > game.seats[-1] else seats
        raise ValueError(f"{game.title} is for {game.seats[0]} to {game.seats[-1]} players, not {count}.")
    if taken > seats:
        raise ValueError(f"{plural(seats, 'seat')} cannot hold {taken} players. The seats count everyone, bots too.")
    players = line_up(check_names(people), bots, level)
    players[len(people) : len(people)] = [Player() for _ in range(seats - taken)]
    return players


def open_places(table: Table) -> list[Player]:
    return [player for player in table.players if not player.name]


def add_bot(table: Table, level: str) -> None:
    """Raises ValueError if there is no room."""
    place = _places(table)[-1]
    place.name, place.level = bot_name([*(player.name for player in table.players), *table.watchers]), level
    table.publish()


def add_person(table: Table, name: str) -> None:
    """Somebody at the host's own keyboard. Raises ValueError if there is no room or the name will not do."""
    table.hand_over(_places(table)[0], name)


def vacate(table: Table, player: Player) -> None:
    """Open a place again, behind the people who are left, so that guests still sit in order of arrival."""
    table.players.remove(player)
    behind = max((seat + 1 for seat, each in enumerate(table.players) if each.is_person), default=0)
    table.players.insert(behind, Player())
    table.publish()


def shift(table: Table, player: Player, step: int) -> None:
    """Change places with the next player up (-1) or down (1), if there is one."""
    seats = [seat for seat, each in enumerate(table.players) if each.name]
    if player not in table.players:
        raise ValueError(f"{player.name} has left.")
    here = table.players.index(player)
    if 0 <= (index := seats.index(here) + step) < len(seats):
        table.players[here], table.players[seats[index]] = table.players[seats[index]], player
        table.publish()


def set_game(table: Table, game: Game[Any], options: Mapping[str, object] | None) -> None:
    """Raises ValueError, changing nothing, if the options are bad or too many people have come."""
    chosen = read_options(game.options, options)
    extra = len(table.players) - game.seats[-1]
    if extra > len(open_places(table)):
        raise ValueError(f"{game.title} is for at most {game.seats[-1]} players. Remove somebody first.")
    for place in open_places(table)[: max(extra, 0)]:
        table.players.remove(place)
    if extra < 0 and len(table.players) == table.game.seats[-1]:
        table.players += [Player() for _ in range(-extra)]
    table.game, table.options = game, chosen
    table.publish()


def deal(table: Table) -> None:
    """Start with whoever has come. Raises ValueError, changing nothing, if they are too few."""
    players = [player for player in table.players if player.name]
    if len(players) < table.game.seats[0]:
        raise ValueError(f"{table.game.title} needs {table.game.seats[0]} players. Wait for a guest, or add a bot.")
    table.players[:] = players
    table.start()


def _places(table: Table) -> list[Player]:
    if not open_places(table):
        raise ValueError("Every seat is taken. Remove somebody first.")
    return open_places(table)
