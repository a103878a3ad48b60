"""The summaries of saves that were read before. It is only a cache: the saves themselves have the last word."""

import os
import time
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct, structs

from cardtable.core.game import Game
from cardtable.core.options import read_options
from cardtable.core.track import Track
from cardtable.games import GAMES
from cardtable.storage.folders import write_private
from cardtable.storage.saves.places import index_path
from cardtable.storage.saves.results import Result
from cardtable.storage.saves.summary import Summary, local_time, read_summary

VERSION = 2  # raise it when the same save would give another summary; a new field or game is noticed without it

_SECOND = 10**9
_NOWHERE = Path()


class _Entry(Struct, array_like=True, gc=False):
    stamp: str
    summary: Raw  # decoded only if it is asked for
    tracks: Raw  # kept apart: they are most of a summary, and the same few recur, so each is decoded once


class _File(Struct):
    version: str
    entries: dict[bytes, _Entry]  # by file name, which need not be valid Unicode


class Index:
    def __init__(self) -> None:
        self._entries = _load()
        self._changed = False
        # The path and the date are taken from the file each time, since folders move and time zones change.
        self._encoder = msgspec.msgpack.Encoder(enc_hook=lambda path: None)
        self._decoder = msgspec.msgpack.Decoder(Summary, dec_hook=lambda kind, value: _NOWHERE)
        self._result_decoder = msgspec.msgpack.Decoder(Result)
        self._tracks_decoder = msgspec.msgpack.Decoder(list[Raw])
        self._decode_track = cache(msgspec.msgpack.Decoder(Track).decode)

    def summary(self, path: Path, found: os.stat_result) -> Summary:
        """A save's summary, from the cache unless the file has changed.

        Raises BadSave, which is not cached: its cause may pass.
        """
        name = os.fsencode(path.name)
        stamp = _stamp(found)
        entry = self._entries.get(name)
        if entry and entry.stamp == stamp:
            with suppress(ValueError):
                return structs.replace(self._decode(entry), path=path, played=local_time(found.st_mtime))
        settled = _is_settled(found)
        summary = read_summary(path)
        if settled:
            self._entries[name] = self._encode(stamp, summary)
            self._changed = True
        return summary

    def result(self, folder: Path, name: str, found: os.stat_result) -> Result:
        """The part of a save's summary that says how it ended. Raises BadSave."""
        entry, result = self._entries.get(os.fsencode(name)), None
        if entry and entry.stamp == _stamp(found):
            with suppress(ValueError):
                result = self._result_decoder.decode(entry.summary)
        result = result or msgspec.convert(self.summary(folder / name, found), Result, from_attributes=True)
        # Copying a file can give it a later date, so the earlier of the two is believed.
        seconds = found.st_mtime if result.ended is None else min(result.ended, found.st_mtime)
        result.file, result.played = name, local_time(seconds)
        return result

    def write(self, names: list[str]) -> None:
        """Keep what is known of the saves with these names, and forget the rest."""
        entries = {name: self._entries[name] for name in map(os.fsencode, names) if name in self._entries}
        if self._changed or len(entries) < len(self._entries):
            with suppress(OSError):
                # Compressed for the sake of zlib's checksum, which shows up any damage.
                data = zlib.compress(msgspec.msgpack.encode(_File(_version(), entries)), 1)
                write_private(index_path(), data, cache=True)

    def _encode(self, stamp: str, summary: Summary) -> _Entry:
        tracks = summary.progress.tracks if summary.progress else ()
        return _Entry(stamp, Raw(self._encoder.encode(_with_tracks(summary, ()))), Raw(self._encoder.encode(tracks)))

    def _decode(self, entry: _Entry) -> Summary:
        tracks = [self._decode_track(bytes(each)) for each in self._tracks_decoder.decode(entry.tracks)]
        return _with_tracks(self._decoder.decode(entry.summary), tuple(tracks))


def _with_tracks(summary: Summary, tracks: tuple[Track, ...]) -> Summary:
    if summary.progress is None:
        return summary
    return structs.replace(summary, progress=structs.replace(summary.progress, tracks=tracks))


def _load() -> dict[bytes, _Entry]:
    with suppress(OSError, ValueError, RecursionError, zlib.error):
        file = msgspec.msgpack.decode(zlib.decompress(index_path().read_bytes()), type=_File)
        if file.version == _version():
            return file.entries
    return {}


def _version() -> str:
    return " ".join([str(VERSION), *Summary.__struct_fields__, *map(_game_version, GAMES.values())])


def _game_version(game: Game[Any]) -> str:
    feats = game.feats(read_options(game.options, None))
    return f"{game.key}:{game.rules_version}:{[feat.title for feat in feats]}"


def _stamp(found: os.stat_result) -> str:
    return f"{found.st_size} {found.st_mtime_ns} {found.st_ctime_ns} {found.st_ino}"


def _is_settled(found: os.stat_result) -> bool:
    """Whether a file is old enough to cache.

    False while the file could change again within the same tick of the disk's clock, and so keep its stamp.
    """
    tick = _SECOND // 20 if found.st_mtime_ns % _SECOND else 2 * _SECOND  # some disks count only even seconds
    now = time.time_ns()
    return min(abs(now - found.st_mtime_ns), abs(now - found.st_ctime_ns)) > tick
