"""The table's commands that are about guests and watchers. Each raises ValueError if it cannot be done."""

from cardtable.core.text import name_key, quoted
from cardtable.net.clocks import Clocks
from cardtable.net.guest import Guest
from cardtable.net.guests import THE_APP, GuestList
from cardtable.table.commands import DealIn, ForHost, GiveSeat, SendAway, WaitFor
from cardtable.table.messages import Refusal
from cardtable.table.players import Player


def carry_out(guests: GuestList, clocks: Clocks, command: ForHost) -> None:
    table = guests.table
    match command:
        case DealIn():
            _deal_in(guests, command)
        case GiveSeat(name, to):
            _give_seat(guests, _watcher(guests, to), table.player_called(name))
        case SendAway(name):
            seated = [each for each in guests if each.player and name_key(each.name) == name_key(name)]
            guests.remove(seated[0] if seated else _watcher(guests, name))
        case WaitFor(name):
            clocks.wait_for(table.player_called(name))


def _watcher(guests: GuestList, name: str) -> Guest:
    if watcher := next((each for each in guests.watchers if name_key(each.name) == name_key(name)), None):
        return watcher
    raise ValueError(f"Nobody called {quoted(name)} is watching.")


def _give_seat(guests: GuestList, watcher: Guest, player: Player) -> None:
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


def _deal_in(guests: GuestList, command: DealIn) -> None:
    table, watcher = guests.table, _watcher(guests, command.name)
    if command.in_place_of:
        if (bot := table.player_called(command.in_place_of)).is_person:
            raise ValueError(f"{bot.name} is no bot.")
        _give_seat(guests, watcher, bot)
        return
    player = table.add(_seat_name(guests, watcher, None), start=command.start)
    if not watcher.player:  # one who had left is back in their seat already
        guests.promote(watcher, player, player.name)
        guests.seat(watcher)
    if player in table.joining:
        table.chat(THE_APP, f"{player.name} joins at the next deal.")


def _seat_name(guests: GuestList, watcher: Guest, player: Player | None) -> str:
    """What a watcher will be called in that seat, or in a new one."""
    others = {name_key(each.name) for each in guests.table.everyone if each is not player}
    name = next((each for each in (watcher.asked_as, watcher.name) if each and name_key(each) not in others), "")
    if not name:
        raise ValueError(f"Another player is called {watcher.name}.")
    return name
