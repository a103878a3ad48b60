"""A save in a few words, and the questions before one is deleted."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from cardtable.core.questions import Question
from cardtable.core.text import clean, listed, plural, short_date
from cardtable.storage.aliases import load_aliases
from cardtable.storage.saves import BadSave, Summary, read_summary
from cardtable.storage.saves.bin import BIN_DAYS

Save = TypeVar("Save", bound=Summary | BadSave)


def under_todays_names(saves: Iterable[Save]) -> list[Save]:
    """Put the names that people have today in place of those that they played under."""
    aliases = load_aliases()

    @cache  # the same few people are in every save
    def names_of(players: tuple[str, ...], bots: tuple[int, ...]) -> tuple[str, ...]:
        renamed = aliases.in_match([name for column, name in enumerate(players) if column not in bots], players)
        return tuple([renamed.get(name, name) for name in players])

    return [
        replace(save, players=names_of(save.players, save.bots)) if isinstance(save, Summary) else save
        for save in saves
    ]


def when(played: datetime, now: datetime | None = None) -> str:
    """`today 19:30`, `yesterday 19:30` or `3 Mar 2026`."""
    days = ((now or datetime.now()).date() - played.date()).days
    if days in (0, 1):
        return f"{'yesterday' if days else 'today'} {played:%H:%M}"
    return short_date(played)


def progress(save: Summary) -> str:
    """`Mia won`, or how far it has got."""
    if save.finished and not save.winners:
        return "finished early, with no winner"
    if save.finished:
        won = f"{listed([save.players[seat] for seat in save.winners])} won"
        return f"finished early, {won}" if save.stopped else won
    return f"{plural(len(save.totals), 'round')} so far" if save.totals else "in the first round"


def describe(save: Summary | BadSave, name: str = "") -> str:
    """`name` stands in for the file's own, if it cannot be read."""
    if isinstance(save, BadSave):
        return clean(name or save.path.name)
    return f"{save.title} with {listed(save.players)}, {when(save.played)}"


def ask_to_delete(save: Summary | BadSave, delete: Callable[[], object]) -> Question:
    text = f"Delete {describe(save)}? It can be restored from the bin for {BIN_DAYS} days."
    if isinstance(save, Summary) and save.winners:
        text += " While it is there, it does not count in the family table."
    return Question(text, {"Keep it": None, "Delete it": delete})


def ask_to_erase(words: str, erase: Callable[[], object]) -> Question:
    text = f"Delete {words} for good? It cannot be brought back."
    return Question(text, {"Keep it": None, "Delete it for good": erase})


def summary_today(path: Path) -> Summary:
    """Read a save's summary, under today's names. Raises BadSave."""
    return under_todays_names([read_summary(path)])[0]


def summary_or_fault(path: Path) -> Summary | BadSave:
    try:
        return summary_today(path)
    except BadSave as fault:
        return fault
