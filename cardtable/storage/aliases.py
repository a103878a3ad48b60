"""Names put right in the family table. The saves keep the names that they were played under."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from cardtable.core.text import check_name, name_key
from cardtable.storage.folders import data_folder, from_json, write_private
from cardtable.storage.saves.lines import check_file, why

VERSION = 1
MOST = 500  # changes


class Alias(Struct, frozen=True):
    """Whoever was called `was` is called `now`. If somebody else already is, the two are one person."""

    was: str
    now: str


class _Label(Struct):
    version: int


class _File(_Label):
    changes: list[Alias]


class Aliases(Struct, frozen=True):
    changes: tuple[Alias, ...] = ()  # in the order made, so that any one can be taken back
    fault: str = ""  # why the file was not used

    def person(self, name: str) -> str:
        """Who a name in a save stands for."""
        for change in self.changes:
            if name_key(name) == name_key(change.was):
                name = change.now
        return name

    def in_match(self, people: Iterable[str], everyone: Iterable[str]) -> dict[str, str]:
        """Find today's names for those of a match's `people` who have a new one that nobody else there has."""
        renamed, taken = {}, set(map(name_key, everyone))
        for was in people:
            now = self.person(was)
            is_free = name_key(now) == name_key(was) or name_key(now) not in taken
            if now != was and is_free and self.person(now) == now:
                renamed[was] = now
                taken.add(name_key(now))
        return renamed


def load_aliases(*, set_aside: bool = False) -> Aliases:
    """Read the changes of name. A damaged file is only `set_aside` for a caller that will show the `fault`."""
    path = _path()
    try:
        check_file(path)
        data = path.read_bytes()
        if from_json(data, _Label).version > VERSION:
            return Aliases(fault=f"{path} is from a newer version of cardtable; upgrade to use its names.")
        changes = from_json(data, _File).changes
        if len(changes) > MOST:
            raise ValueError("too many changes")
        return Aliases(tuple([Alias(check_name(each.was), check_name(each.now)) for each in changes]))
    except FileNotFoundError:
        return Aliases()
    except OSError as error:
        return Aliases(fault=f"Cannot read {path}: {why(error)}.")
    except ValueError:
        fault = f"{path} is damaged, so names are as they were played."
    if set_aside:
        with suppress(OSError):
            kept = path.rename(path.with_stem(f"{path.stem}-damaged-{datetime.now():%Y-%m-%d-%H%M%S}"))
            fault += f" It is now {kept.name}."
    return Aliases(fault=fault)


def add_alias(alias: Alias) -> None:
    """Keep a change of name. Raises ValueError saying why it could not be kept."""
    changes = _changes()
    if len(changes) == MOST:
        raise ValueError(f"The family table holds {MOST} changes of name at most. Take one back first.")
    _write([*changes, alias])


def remove_alias(alias: Alias) -> None:
    """Take back a change of name. Raises ValueError saying why it could not be taken back."""
    changes = _changes()[::-1]
    if alias in changes:
        changes.remove(alias)
        _write(changes[::-1])


def _path() -> Path:
    return data_folder() / "names.json"


def _changes() -> list[Alias]:
    """The changes in the file. It is read again each time, since another window may have made one."""
    aliases = load_aliases(set_aside=True)
    if aliases.fault:
        raise ValueError(aliases.fault)
    return list(aliases.changes)


def _write(changes: list[Alias]) -> None:
    try:
        write_private(_path(), msgspec.json.encode(_File(VERSION, changes)))
    except OSError as error:
        raise ValueError(f"Cannot write {_path()}: {why(error)}.") from None
