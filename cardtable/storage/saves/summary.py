"""What the menu, the list and the history know of a save.

It is read from the scores that were written down, never by replaying the moves, so it is quick and stays true
after a rule is corrected. A score pad's file gives it through the same fields as a match's.
"""

import os
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from cardtable.core.text import check_names, listed, plural, quoted
from cardtable.games import GAMES
from cardtable.storage.saves.lines import BadSave, Lines, read_lines
from cardtable.table.players import Player
from cardtable.table.record import FINISH, FORMAT_VERSION

MATCH_FORMAT = "cardtable-match"
PAD_FORMAT = "cardtable-pad"
_VERSIONS = {MATCH_FORMAT: FORMAT_VERSION, PAD_FORMAT: 1}
_NEWER = "it was saved by a newer version of cardtable; upgrade to open it"


class _Label(Struct):
    """The part of a header that no version may change."""

    format: str
    version: int


class _Heading(Struct):
    game: str
    players: list[Player | str]
    rules: int = 1


class _Line(Struct, gc=False):
    """What a summary reads in any later line."""

    move: str = ""
    scores: tuple[int, ...] = ()  # the scores now; such a line also settles `winners`
    winners: tuple[int, ...] = ()
    totals: tuple[tuple[int, ...], ...] | None = None  # a pad's running scores, whole, since any round may be corrected
    players: list[Player | str] | None = None  # who has each seat from here on


class Summary(Struct, frozen=True):
    path: Path
    is_pad: bool
    game: str
    players: tuple[str, ...]
    bots: tuple[int, ...]  # their seats
    scores: tuple[int, ...]
    totals: tuple[tuple[int, ...], ...]  # the running scores after each round
    winners: tuple[int, ...]
    played: datetime  # when it was last written

    @property
    def title(self) -> str:
        return GAMES[self.game].title + (" score pad" if self.is_pad else "")

    @property
    def line(self) -> str:
        """`Phase 10: Mia, Raj and Lu`."""
        return f"{self.title}: {listed(self.players)}"

    @property
    def finished(self) -> bool:
        return bool(self.winners)


def read_summary(path: Path) -> Summary:
    """Raises BadSave."""
    return summarise(read_lines(path))


def summarise(lines: Lines) -> Summary:
    """Also checks that this is a save, of a version that can be read. Raises BadSave."""
    is_pad = _format_of(lines) == PAD_FORMAT
    heading = lines.header(_Heading)
    game = GAMES.get(heading.game)
    if game is None:
        raise BadSave(lines.path, f"this version of cardtable has no game {quoted(heading.game)}")
    if heading.rules > game.rules_version:
        raise BadSave(lines.path, _NEWER)
    if len(heading.players) not in game.seats:
        raise lines.damaged(1, f"{game.title} is not for {plural(len(heading.players), 'player')}")
    seats = range(len(heading.players))
    players, bots = _seating(lines, 1, heading.players)
    scores: tuple[int, ...] = (0,) * len(seats)
    winners: tuple[int, ...] = ()
    totals: list[tuple[int, ...]] = []
    for number, line in lines.rest(_Line).items():
        if line.players is not None:
            players, bots = _seating(lines, number, line.players)
            if len(players) != len(seats):
                raise lines.damaged(number, "the number of players changes")
        if line.scores:
            scores, winners = line.scores, line.winners
            if not _fit([scores, *(line.totals or ())], len(seats)) or not set(winners) <= set(seats):
                raise lines.damaged(number, "its scores do not fit the players")
            if line.totals is not None:
                totals = list(line.totals)
            elif line.move != FINISH:
                totals.append(scores)
    return Summary(lines.path, is_pad, game.key, players, bots, scores, tuple(totals), winners, _played(lines.path))


def _format_of(lines: Lines) -> str:
    try:
        label = lines.header(_Label)
    except BadSave:
        if b'"cardtable-' in lines.whole[:200]:
            raise
        label = _Label("", 0)
    if label.format not in _VERSIONS:
        raise BadSave(lines.path, "it is not a cardtable save")
    if label.version > _VERSIONS[label.format]:
        raise BadSave(lines.path, _NEWER)
    if label.version < 1:
        raise lines.damaged(1, f"there is no version {label.version}")
    return label.format


def _seating(lines: Lines, number: int, given: list[Player | str]) -> tuple[tuple[str, ...], tuple[int, ...]]:
    players = [Player(each) if isinstance(each, str) else each for each in given]
    try:
        names = check_names(player.name for player in players)
    except ValueError as error:
        raise lines.damaged(number, str(error)) from None
    return names, tuple(seat for seat, player in enumerate(players) if player.level)


def _fit(rows: list[tuple[int, ...]], seats: int) -> bool:
    return all(len(row) == seats and max(map(abs, row)) < 10**9 for row in rows)


def _played(path: Path) -> datetime:
    try:
        return played_at(path.stat())
    except OSError:  # deleted this instant
        return datetime.now()


def played_at(found: os.stat_result) -> datetime:
    try:
        return datetime.fromtimestamp(found.st_mtime)
    except (OSError, ValueError, OverflowError):  # dated by a broken clock
        return datetime.now()
