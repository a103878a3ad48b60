"""Who is practising. A person is who History says they are, under any name that they have played under."""

import time
from typing import NamedTuple

from cardtable.core.text import check_name, name_key
from cardtable.practice.store import Store
from cardtable.storage.aliases import load_aliases
from cardtable.storage.saves import Summary, all_saves

NOBODY = "Player 1"


class Person(NamedTuple):
    name: str
    keys: tuple[str, ...]  # of all their names, today's first

    @property
    def among(self) -> str:
        """An SQL condition, which takes `keys` as its values."""
        return f"person IN ({', '.join('?' * len(self.keys))})"

    def played_in(self, save: Summary) -> bool:
        return any(name_key(name) in self.keys for name in _people_of(save))


def person_called(name: str) -> Person:
    aliases = load_aliases()
    name = aliases.person(name)
    earlier = [each.was for each in aliases.changes if name_key(aliases.person(each.was)) == name_key(name)]
    return Person(name, tuple(dict.fromkeys(map(name_key, [name, *earlier]))))


def choose_person(store: Store, name: str, *, typed: bool = True) -> Person:
    """They are the usual person from now on. Raises ValueError if that cannot be a name."""
    person = person_called(check_name(name, typed=typed))
    store.write(("REPLACE INTO people VALUES (?, ?, ?)", (person.keys[0], person.name, time.time())))
    return person


def usual_person(store: Store) -> Person:
    """Whoever practised last, or else the first person of the latest match."""
    if chosen := store.read(tuple[str], "SELECT name FROM people ORDER BY chosen DESC LIMIT 1"):
        return person_called(chosen[0][0])
    played = (name for save in all_saves() if isinstance(save, Summary) for name in _people_of(save))
    name = next(played, NOBODY)
    return person_called(name) if name == NOBODY else choose_person(store, name, typed=False)


def known_people(store: Store, most: int = 8) -> list[str]:
    """Those who have practised, and then those who have played, the latest first."""
    names = [name for (name,) in store.read(tuple[str], "SELECT name FROM people ORDER BY chosen DESC")]
    names += [name for save in all_saves() if isinstance(save, Summary) for name in _people_of(save)]
    aliases, people = load_aliases(), dict[str, str]()
    for name in map(aliases.person, dict.fromkeys(names)):
        people.setdefault(name_key(name), name)
    return list(people.values())[:most]


def _people_of(save: Summary) -> list[str]:
    return [name for seat, name in enumerate(save.players) if seat not in save.bots and not save.is_pad]
