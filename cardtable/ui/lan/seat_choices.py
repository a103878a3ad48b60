"""What the host can do about one seat or one watcher, in the lobby and at the door."""

from collections.abc import Callable
from functools import partial

from cardtable.core.bots import LEVELS
from cardtable.net import lobby
from cardtable.net.guests import Guest
from cardtable.net.host import Host
from cardtable.play.party import Party
from cardtable.table.players import Player
from cardtable.ui.kit.shell import Shell
from cardtable.ui.lan.names import NameScreen

Choices = dict[str, Callable[[], object]]


def offer(app: Shell, question: str, choices: Choices) -> None:
    """The table goes on while the host reads, so a choice may be refused by the time it is made."""

    def chosen(answer: str) -> None:
        try:
            choices.get(answer, bool)()
        except ValueError as error:
            app.tell(str(error))

    app.ask(question, ["Leave it as it is", *choices], chosen)


def in_lobby(host: Host, player: Player) -> Choices:
    table = host.table
    filled = [each for each in table.players if each.name]

    def set_level(level: str) -> None:
        player.level = level
        table.publish()

    choices: Choices = {}
    if player is not filled[0]:
        choices["Move up"] = partial(lobby.shift, table, player, -1)
    if player is not filled[-1]:
        choices["Move down"] = partial(lobby.shift, table, player, 1)
    if player.level:
        choices |= {f"Make it {level}": partial(set_level, level) for level in LEVELS if level != player.level}
    guest = host.guests.at(player)
    choices["Remove"] = partial(host.guests.remove, guest) if guest else partial(lobby.vacate, table, player)
    return choices


def at_table(app: Shell, host: Host, party: Party, player: Player) -> Choices:
    table, guest, name = host.table, host.guests.at(player), player.name
    choices: Choices = {}
    if player.is_person and not player.minder:
        choices["Let a bot mind the seat now"] = partial(table.give_to_bot, player)
    if player.minder and player in table.connected:
        choices[f"Give it back to {name}"] = partial(table.take_back, player)
    if player.is_person and player not in table.connected and player not in host.clocks.waited_for:
        choices[f"Wait for {name}, with no bot"] = partial(host.clocks.wait_for, player)
    if _can_be_given(host, player):
        for watcher in host.guests.watchers:
            choices[f"Give the seat to {watcher.name}"] = partial(host.guests.give_seat, watcher, player)
    if player.level:
        question = f"Who takes {name}'s seat, at this keyboard?"
        choices["Somebody at this keyboard takes it"] = lambda: app.push_screen(
            NameScreen(question, partial(_sit_here, host, party, player))
        )
    if guest:
        choices[f"Remove {name}; a bot plays on"] = partial(host.guests.remove, guest)
    return choices


def for_watcher(host: Host, watcher: Guest) -> Choices:
    choices: Choices = {}
    for player in host.table.players:
        if not player.name:
            choices.setdefault("Give them an open seat", partial(host.guests.give_seat, watcher, player))
        elif _can_be_given(host, player) and host.table.presence(player) != "here":
            choices[f"Give them {player.name}'s seat"] = partial(host.guests.give_seat, watcher, player)
    return choices | {"Remove them": partial(host.guests.remove, watcher)}


def _can_be_given(host: Host, player: Player) -> bool:
    return not player.is_person or bool(host.guests.at(player)) or player not in host.table.connected


def _sit_here(host: Host, party: Party, player: Player, name: str) -> None:
    host.table.hand_over(player, name)
    party.sit(player)
