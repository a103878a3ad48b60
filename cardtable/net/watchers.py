"""Giving a seat to somebody who is watching a LAN table."""

from cardtable.core.text import name_key, quoted
from cardtable.net.guest import Guest
from cardtable.net.guests import THE_APP, GuestList
from cardtable.table.commands import DealIn
from cardtable.table.messages import Refusal
from cardtable.table.players import Player


def give_seat(guests: GuestList, watcher: Guest, player: Player) -> None:
    """A bot's seat or another guest's, with its cards and score. Raises ValueError if they have left."""
    table = guests.table
    name = table.free_name(_seat_name(guests, watcher, player), player)
    if player.is_person and not guests.at(player) and player in table.connected:
        raise ValueError(f"{player.name} plays at this keyboard.")
    if player.leaving:
        raise ValueError(f"{player.name} is leaving, so that seat is going too. Deal {name} in as a new player.")
    if owner := guests.at(player):
        guests.forget(owner, Refusal("removed", "The host gave your seat to somebody else."))
    guests.promote(watcher, player, name)
    table.hand_over(player, name)
    guests.seat(watcher)
    if owner:
        guests.unseat(owner)


def deal_in(guests: GuestList, command: DealIn) -> None:
    """Raises ValueError if it cannot be done."""
    table = guests.table
    watcher = next((each for each in guests.watchers if name_key(each.name) == name_key(command.name)), None)
    if watcher is None:
        raise ValueError(f"Nobody called {quoted(command.name)} is watching.")
    if command.in_place_of:
        if (bot := table.player_called(command.in_place_of)).is_person:
            raise ValueError(f"{bot.name} is no bot.")
        give_seat(guests, watcher, bot)
        return
    player = table.add(_seat_name(guests, watcher, None), start=command.start)
    if not watcher.player:  # one who had left is back in their seat already
        guests.promote(watcher, player, player.name)
        guests.seat(watcher)
    if player in table.joining:
        table.chat(THE_APP, f"{player.name} joins at the next deal.")


def _seat_name(guests: GuestList, watcher: Guest, player: Player | None) -> str:
    """What a watcher will be called in that seat, or in a new one."""
    if watcher not in guests.watchers:
        raise ValueError(f"{watcher.name} is no longer watching.")
    others = {name_key(each.name) for each in guests.table.everyone if each is not player}
    name = next((each for each in (watcher.asked_as, watcher.name) if each and name_key(each) not in others), "")
    if not name:
        raise ValueError(f"Another player is called {watcher.name}.")
    return name
