"""Arranging the places before a deal. One with no name is open, and guests take the first of those."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.game import Game
from cardtable.core.text import check_names, plural
from cardtable.table.players import Player, line_up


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


def open_places(players: Sequence[Player]) -> list[Player]:
    return [player for player in players if not player.name]


def room(players: Sequence[Player]) -> list[Player]:
    """The open places. Raises ValueError if there are none."""
    if not (places := open_places(players)):
        raise ValueError("Every seat is taken. Remove somebody first.")
    return places


def vacate(players: list[Player], player: Player) -> None:
    """Open a place again, behind the people who are left, so that guests still sit in order of arrival."""
    players.remove(player)
    behind = max((seat + 1 for seat, each in enumerate(players) if each.is_person), default=0)
    players.insert(behind, Player())


def shift(players: list[Player], player: Player, step: int) -> None:
    seats = [seat for seat, each in enumerate(players) if each.name]
    here = players.index(player)
    if 0 <= (index := seats.index(here) + step) < len(seats):
        players[here], players[seats[index]] = players[seats[index]], player


def fit(players: list[Player], old: Game[Any], new: Game[Any]) -> None:
    """Add or take away open places for another game. Raises ValueError, changing nothing, if too many have come."""
    extra = len(players) - new.seats[-1]
    if extra > len(open_places(players)):
        raise ValueError(f"{new.title} is for at most {new.seats[-1]} players. Remove somebody first.")
    for place in open_places(players)[: max(extra, 0)]:
        players.remove(place)
    if extra < 0 and len(players) == old.seats[-1]:
        players += [Player() for _ in range(-extra)]


def close_up(players: list[Player], game: Game[Any]) -> None:
    """Take away the open places. Raises ValueError, changing nothing, if too few have come."""
    seated = [player for player in players if player.name]
    if not any(player.is_person for player in seated):
        raise ValueError("Nobody has sat down yet. Wait for a guest, or add somebody at this keyboard.")
    if len(seated) < game.seats[0]:
        raise ValueError(f"{game.title} needs {game.seats[0]} players. Wait for a guest, or add a bot.")
    players[:] = seated
