"""The one list of the family's people.

It is kept with the last setup, and read through the changes of name, so that a rename shows everywhere.
"""

import re
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from itertools import islice

from msgspec.structs import replace

from cardtable.core.text import check_name, name_key
from cardtable.storage.aliases import Alias, add_alias, load_aliases
from cardtable.storage.folders import data_folder, decoded
from cardtable.storage.last_setup import Memory, recall
from cardtable.storage.saves import Summary, all_saves
from cardtable.table.players import Player
from cardtable.table.roster import Roster

_RECENT_SAVES = 20  # that people are first gathered from, so that a full folder costs nothing


def is_stand_in(name: str) -> bool:
    """Whether a name is one such as `Player 1`, which is somebody else each time."""
    return re.fullmatch(r"Player \d+", name) is not None


def family() -> list[str]:
    """List the family's people under today's names, whoever played last first."""
    return _todays(_memory().people or [])


def last_players() -> list[Player]:
    """List who was ticked last, with the bots, in their order."""
    aliases, players = load_aliases(), dict[str, Player]()
    for each in _memory().players:
        with suppress(ValueError):  # the file was edited
            name = check_name(each.name)
            if not (each.level or is_stand_in(name)):
                name = aliases.person(name)
            players.setdefault(name_key(name), Player(name, each.level, hints=each.hints))
    return list(players.values())


def last_sharing() -> list[str]:
    """List who last shared this computer at a LAN table."""
    return _todays(_memory().sharing)


def roster_today(roster: Roster) -> Roster:
    """Give the people at this keyboard the names that they have been given since their match was saved."""
    here = [each.name for each in roster.known if each.is_person and each.at_keyboard]
    names = load_aliases().in_match(here, [each.name for each in roster.known])
    return roster.mapped(lambda each: replace(each, name=names.get(each.name, each.name)))


def remember_people(names: Sequence[str]) -> None:
    """Put these people at the top of the list."""
    _with(names).keep()


def remember_players(players: Sequence[Player]) -> None:
    memory = _with([each.name for each in players if each.is_person])
    memory.players = [Player(each.name, each.level, hints=each.hints) for each in players]
    memory.keep()


def remember_sharing(names: Sequence[str]) -> None:
    if names:
        memory = _with(names)
        memory.sharing = list(names)
        memory.keep()


def forget_person(name: str) -> None:
    """Take somebody off the list. Their matches still count."""
    memory, aliases = _memory(), load_aliases()

    def stays(other: str) -> bool:
        return name_key(aliases.person(other)) != name_key(name)

    memory.people = [each for each in memory.people or [] if stays(each)]
    memory.sharing = [each for each in memory.sharing if stays(each)]
    memory.players = [each for each in memory.players if each.level or stays(each.name)]
    memory.keep()


def rename_person(was: str, now: str) -> None:
    """Record that `was` is called `now`. Raises ValueError saying why that could not be kept."""
    if is_stand_in(was):  # the next Player 1 is somebody else
        memory = _with([now])
        memory.players = [replace(each, name=now) if each.name == was else each for each in memory.players]
        memory.keep()
    else:
        add_alias(Alias(load_aliases().person(was), now))
        remember_people([now])


def _with(names: Sequence[str]) -> Memory:
    memory = _memory()
    memory.people = list(dict.fromkeys([*[name for name in names if not is_stand_in(name)], *(memory.people or [])]))
    return memory


def _todays(names: Iterable[str]) -> list[str]:
    aliases, people = load_aliases(), dict[str, str]()
    for name in names:
        with suppress(ValueError):  # the file was edited
            person = aliases.person(check_name(name))
            people.setdefault(name_key(person), person)
    return list(people.values())


def _memory() -> Memory:
    """Recall the last setup. If it has no list yet, gather one from everywhere that names were kept before."""
    memory = recall()
    if memory.people is not None:
        return memory
    saves = [save for save in islice(all_saves(), _RECENT_SAVES) if isinstance(save, Summary)]
    memory.players = memory.players or next(([*map(Player, save.players)] for save in saves if save.is_pad), [])
    memory.sharing = _from_last_names()
    names = [each.name for each in memory.players if each.is_person]
    names += [*memory.sharing, *_from_practice(), *[change.now for change in load_aliases().changes]]
    names += [name for save in saves for name in save.people_here]
    memory.people = [name for name in dict.fromkeys(names) if not is_stand_in(name)]
    return memory


def _from_last_names() -> list[str]:
    with suppress(OSError, ValueError):
        text = decoded((data_folder() / "last-names.txt").read_bytes())
        return [check_name(name) for name in text.split(",") if name.strip()]
    return []


def _from_practice() -> list[str]:
    import sqlite3  # needed once in the life of a computer

    address = f"{(data_folder() / 'practice.db').absolute().as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
        return [str(name) for (name,) in database.execute("SELECT name FROM people ORDER BY chosen DESC")]
    return []
