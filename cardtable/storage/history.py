"""Each player's matches and wins, counted from the finished saves."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from msgspec import Struct, field

from cardtable.core.text import name_key
from cardtable.storage.saves import Summary


class Career(Struct):
    name: str  # as it was last spelled
    matches: Counter[str] = field(default_factory=Counter)  # by game
    wins: Counter[str] = field(default_factory=Counter)  # a shared win counts for each who shares it
    saves: list[Summary] = []  # the newest first


def careers(saves: Iterable[Summary]) -> list[Career]:
    """One for each person, whatever the letter case of the name, with the most wins first. Bots have none."""
    found: dict[str, Career] = {}
    key_of = cache(name_key)  # the same few names come up in every save
    for save in sorted(saves, key=lambda save: save.played, reverse=True):
        for seat, name in enumerate(save.players):
            if save.finished and seat not in save.bots:
                if (key := key_of(name)) not in found:
                    found[key] = Career(name)
                career = found[key]
                career.matches[save.game] += 1
                career.wins[save.game] += seat in save.winners
                career.saves.append(save)
    return sorted(found.values(), key=lambda each: (-each.wins.total(), -each.matches.total(), name_key(each.name)))
