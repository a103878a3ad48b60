"""Looks inside a match or a view without knowing its attributes' names."""

import copy
from collections import deque
from collections.abc import Callable, Iterator
from enum import Enum
from types import NoneType
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from cardtable.core.cards import Card, Pack
from cardtable.core.match import Match

T = TypeVar("T")

_SETTLED = ("_events", "_last", "sheet", "leg", "shuffle")  # what everyone has seen, and the source of chance
_COLLECTIONS = (tuple, list, frozenset, set, deque)
_SHARED = (str, int, float, NoneType, range, Pack, Enum)  # a copy has no need of its own


def leaves(value: object, path: str) -> Iterator[tuple[str, object]]:
    """Each card, text or number in a view, with the path to it."""
    if isinstance(value, Struct):
        for name, each in asdict(value).items():
            yield from leaves(each, f"{path}.{name}")
    elif isinstance(value, _COLLECTIONS):
        for index, each in enumerate(value):
            yield from leaves(each, f"{path}[{index}]")
    else:
        yield path, value


def with_cards(value: T, change: Callable[[Card], Card]) -> T:
    """A deep copy in which every card has been through `change`."""
    copied: Any = value
    if isinstance(value, Card):
        copied = change(value)
    elif isinstance(value, Struct):
        copied = replace(value, **{name: with_cards(each, change) for name, each in asdict(value).items()})
    elif isinstance(value, dict):
        copied = copy.copy(value)
        copied.clear()
        for key, each in value.items():
            copied[with_cards(key, change)] = with_cards(each, change)
    elif isinstance(value, _COLLECTIONS):
        copied = getattr(value, "_make", type(value))([with_cards(each, change) for each in value])
    elif not (isinstance(value, _SHARED) or callable(value)):
        copied = copy.copy(value)
        slots = [name for kind in type(value).__mro__ for name in vars(kind).get("__slots__", ())]
        for name in [*getattr(value, "__dict__", ()), *slots]:
            if hasattr(value, name) and not name.startswith("__"):
                object.__setattr__(copied, name, with_cards(getattr(value, name), change))
    result: T = copied
    return result


def twin_of(match: Match[Any], change: Callable[[Card], Card] | None = None) -> Match[Any]:
    """A copy that can be played on without touching the original, with this round's cards changed if wanted."""
    twin = copy.copy(match)
    vars(twin).update(match.snapshot())
    for name, value in vars(match).items():
        if change and name not in _SETTLED:
            setattr(twin, name, with_cards(value, change))
    return twin
