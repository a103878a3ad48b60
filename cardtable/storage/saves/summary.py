"""What the menu, the list and the family table know of a save.

It is read from the scores that were written down, never by replaying the moves, so it is quick and stays true
after a rule is corrected. A score pad's file gives it through the same fields as a match's.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from cardtable.core.feats import Feat
from cardtable.core.game import Game
from cardtable.core.legs import MOST_COLUMNS, check_leg
from cardtable.core.match import places_of
from cardtable.core.options import Options, read_options
from cardtable.core.scoreboard import Adjustment, Scoreboard
from cardtable.core.standings import ScoringRules, Standing
from cardtable.core.text import check_names, listed, plural
from cardtable.core.track import Track
from cardtable.core.view import Leg
from cardtable.games import GAMES
from cardtable.storage.saves.attendance import Attendance, PadEntry
from cardtable.storage.saves.lines import BadSave, Lines, read_lines
from cardtable.storage.saves.results import Attempt, attempts
from cardtable.table.lines import FINISH, FORMAT_VERSION, UNDO
from cardtable.table.players import KEYBOARD, Player

MATCH_FORMAT = "cardtable-match"
PAD_FORMAT = "cardtable-pad"
_VERSIONS = {MATCH_FORMAT: FORMAT_VERSION, PAD_FORMAT: 3}
_NEWER = "it was saved by a newer version of cardtable; upgrade to open it"


class _Label(Struct):
    """The part of a header that no version may change."""

    format: str
    version: int


class _Heading(Struct):
    game: str
    players: list[Player | str]
    rules: int = 1
    options: dict[str, object] = {}
    started: str = ""
    leg: Leg | None = None
    starts: tuple[Standing, ...] = ()  # a pad's head starts


class _Line(Struct, gc=False):
    """What a summary reads in any later line."""

    move: str = ""
    entry: PadEntry | None = None
    at: int | None = None  # the pad's entry that it replaces
    scores: tuple[int, ...] = ()  # the scores now; such a line also settles `winners`
    winners: tuple[int, ...] = ()
    ended: str = ""
    totals: tuple[tuple[int, ...], ...] | None = None  # a pad's running scores, whole, since any round may be corrected
    made: tuple[tuple[int, ...], ...] | None = None  # beside `scores`, the steps behind each player...
    steps: tuple[tuple[int, ...], ...] | None = None  # ...and beside `totals`, how many after each round
    adjustments: tuple[Adjustment, ...] | None = None  # beside `totals`
    players: list[Player | str] | None = None  # who has each seat from here on
    leg: Leg | None = None
    seat: int | None = None
    bot: bool = False
    hinted: bool = False
    version: int = 1  # of the lines from here on


class ProgressHistory(Struct, frozen=True, gc=False):
    """How far each column has got, where that decides the game."""

    tracks: tuple[Track, ...]
    steps: tuple[tuple[int, ...], ...]  # how many each had behind them after each round
    starts: tuple[int, ...]  # and before the first


class Summary(Struct, frozen=True, gc=False):
    """By column of the score sheet, which has everyone who played."""

    path: Path
    is_pad: bool
    game: str
    players: tuple[str, ...]
    bots: tuple[int, ...]  # their columns
    scores: tuple[int, ...]
    totals: tuple[tuple[int, ...], ...]  # the running scores after each round
    winners: tuple[int, ...]
    played: datetime  # when it was last written
    levels: tuple[str, ...] = ()  # empty for a person
    left: tuple[int, ...] = ()  # the columns of those who left for good
    assisted: tuple[int, ...] = ()  # of those who had a hint, an undo or a bot to mind their seat
    progress: ProgressHistory | None = None
    stopped: bool = False  # it was finished early, so with no winner if no round was scored
    adjustments: tuple[Adjustment, ...] = ()  # the points that were not played for
    places: tuple[int, ...] = ()  # once it is won; 0 for somebody who was never dealt in
    attempts: tuple[Attempt, ...] = ()  # at the game's records
    guests: tuple[int, ...] = ()  # the columns of those who last played on another device
    ended: float | None = None  # when it was won, in seconds since 1970. An older save says only when it began.

    @property
    def people_here(self) -> list[str]:
        """The people who played at this computer's keyboard."""
        return [name for column, name in enumerate(self.players) if column not in (*self.bots, *self.guests)]

    @property
    def title(self) -> str:
        return GAMES[self.game].title + (" score pad" if self.is_pad else "")

    @property
    def has_coach(self) -> bool:
        return GAMES[self.game].has_coach

    @property
    def line(self) -> str:
        """`Phase 10: Mia, Raj and Lu`."""
        return f"{self.title}: {listed(self.players)}"

    @property
    def finished(self) -> bool:
        return bool(self.winners) or self.stopped


def read_summary(path: Path) -> Summary:
    """Raises BadSave."""
    return summarise(read_lines(path))


def summarise(lines: Lines) -> Summary:
    """Also checks that this is a save, of a version that can be read. Raises BadSave."""
    is_pad = _format_of(lines) == PAD_FORMAT
    heading = lines.header(_Heading)
    game = GAMES.get(heading.game)
    if game is None:
        raise BadSave(lines.path, GAMES.why_missing(heading.game))
    if heading.rules > game.rules_version:
        raise BadSave(lines.path, _NEWER)
    seats = range(2, MOST_COLUMNS + 1) if is_pad else game.seats
    options = _options_of(game, heading.options)
    scoring = ScoringRules() if options is None else game.scoring(options)
    reader = _Reader(seats, game.title, scoring if scoring.track(Standing()) else None)
    attendance, number = Attendance(), 1
    try:
        reader.seat(heading.players, None if is_pad else heading.leg, anew=True)
        if heading.starts:
            reader.begin_on(heading.starts)
        for number, line in lines.rest(_Line).items():  # noqa: B007
            if line.version > _VERSIONS[PAD_FORMAT if is_pad else MATCH_FORMAT]:
                raise BadSave(lines.path, _NEWER)
            if line.players is not None:
                reader.seat(line.players, line.leg, anew=is_pad or bool(line.leg))
            reader.round.append(line)
            if line.scores:
                reader.score(line)
            if line.entry or line.at:
                attendance.write(line.at, line.entry)
            if line.bot or line.hinted or line.move == UNDO:
                reader.assisted.add(reader.by_seat.get(line.seat))
    except BadSave:
        raise
    except ValueError as error:
        raise lines.damaged(number, str(error)) from None
    if is_pad:
        reader.mark(attendance)
    board = reader.board
    return Summary(
        lines.path,
        is_pad,
        game.key,
        reader.names,
        tuple([column for column, each in enumerate(board.columns) if each.level]),
        board.scores,
        tuple(reader.totals),
        reader.winners,
        _played(lines.path),
        tuple([each.level for each in board.columns]),
        reader.left,
        tuple(sorted([column for column in reader.assisted if column is not None])),
        reader.progress(),
        reader.stopped,
        reader.adjustments,
        reader.places(scoring),
        reader.attempts(() if options is None else game.feats(options)),
        tuple(sorted([column for column, device in reader.devices.items() if device != KEYBOARD])),
        _seconds(reader.ended or heading.started),
    )


def _options_of(game: Game[Any], options: Mapping[str, object]) -> Options | None:
    """None where they cannot be read: opening the save then says why."""
    known = {option.name: options[option.name] for option in game.options if option.name in options}
    try:
        return read_options(game.options, known)
    except ValueError:
        return None


class _Reader:
    """Follows a save's lines, which go by seat, on a scoreboard. Raises ValueError."""

    def __init__(self, seats: range, title: str, scoring: ScoringRules | None) -> None:
        self._seats, self._title, self._scoring = seats, title, scoring
        self.board = Scoreboard(())
        self.names: tuple[str, ...] = ()
        self.by_seat: Mapping[Any, int] = {}
        self.round: list[_Line] = []  # the lines since the last scores
        self.totals: list[tuple[int, ...]] = []
        self._steps: list[tuple[int, ...]] = []
        self._starts: tuple[int, ...] = ()
        self.adjustments: tuple[Adjustment, ...] = ()
        self.winners: tuple[int, ...] = ()
        self.ended = ""
        self.stopped = False
        self.left: tuple[int, ...] = ()
        self.assisted: set[int | None] = set()
        self.devices: dict[int, str] = {}  # by column

    def seat(self, given: list[Player | str], leg: Leg | None, *, anew: bool) -> None:
        players = [Player(each) if isinstance(each, str) else each for each in given]
        if len(players) not in self._seats:
            raise ValueError(f"{self._title} is not for {plural(len(players), 'player')}")
        if leg:
            check_leg(leg, len(players))
            self._begin(Scoreboard.of(leg))
            self.adjustments = tuple(self.board.adjustments())
        elif len(players) != len(self.by_seat):
            if not anew:
                raise ValueError("the number of players changes")
            kept = [*[each.standing for each in self.board.columns], *[Standing()] * len(players)]
            self._begin(Scoreboard.new([each.name for each in players]).standing_on(kept))
        for seat, column in self.by_seat.items():
            self.board = self.board.changed(column, name=players[seat].name, level=players[seat].level)
            self.devices[column] = players[seat].device
        self.names = check_names(self.board.players)
        if not (self.winners or self.stopped):  # after the end, leaving only means sitting out the rematch
            self.left = self.board.left([seat for seat, each in enumerate(players) if each.leaving])

    def begin_on(self, starts: Sequence[Standing]) -> None:
        if not _fit([tuple([each.score for each in starts])], len(self.by_seat)):
            raise ValueError("its head starts do not fit the players")
        self._begin(self.board.standing_on(starts))
        self.adjustments = tuple(self.board.adjustments())

    def _begin(self, board: Scoreboard) -> None:
        """Go on with other columns. A newcomer's steps are level in the rounds before they came."""
        self.board, self.by_seat, self.totals = board, board.by_seat, [row.totals for row in board.rows]
        now = board.steps
        kept = self._starts[: len(now)] if self._steps else ()
        self._starts = (*kept, *now[len(kept) :])
        self._steps = [(*row, *now[len(row) :]) for row in self._steps]

    def score(self, line: _Line) -> None:
        seats = len(self.by_seat)
        if not _fit([line.scores, *(line.totals or ())], seats) or not set(line.winners) <= set(range(seats)):
            raise ValueError("its scores do not fit the players")
        self.board = self.board.standing_on(self._standings(line))
        self.round.clear()
        if not self.winners:  # a pad that is put right after it was won keeps its night
            self.ended = line.ended
        self.winners = tuple(sorted([self.by_seat[seat] for seat in line.winners]))
        if line.adjustments is not None:
            rounds = len(line.totals or ())
            if not all(0 <= each.after <= rounds and 0 <= each.total < 10**9 for each in line.adjustments):
                raise ValueError("its adjustments do not fit the rounds")
            self.adjustments = line.adjustments
        if line.totals is not None:
            self.totals, self._steps = list(line.totals), list(line.steps or ())
        elif line.move != FINISH:
            self.totals.append(self.board.scores)
            if self._scoring and (line.move or line.made is not None):
                self._steps.append(self.board.steps)
        finishes = line.move == FINISH or (line.entry is not None and line.entry.kind == FINISH)
        # A pad can be corrected after it is finished, and ends with no round if all but one leave before the first.
        self.stopped = finishes or (bool(self.winners) and (self.stopped or not self.totals))
        if self.stopped and not self.totals:
            self.winners = ()  # whoever the line names

    def mark(self, attendance: Attendance) -> None:
        """Note who left a pad, and who was never dealt in. A correction can make a winner of either."""
        others, played = [seat for seat in self.by_seat if seat not in self.winners], attendance.played
        self.left = tuple(sorted(attendance.left.intersection(others)))
        for seat in others:
            if seat not in played:
                self.board = self.board.changed(seat, came=None)

    def _standings(self, line: _Line) -> list[Standing]:
        """Read each seat's standing in a line that has scores."""
        scoring = self._scoring
        if scoring is None:
            return list(map(Standing, line.scores))
        if line.made is not None:
            standings = list(map(Standing, line.scores, line.made))
            if len(line.made) != len(line.scores) or not all(map(scoring.possible, standings)):
                raise ValueError("its phases do not fit the players")
            return standings
        standings = []
        for seat, score in enumerate(line.scores):
            moves = [each.move for each in self.round if each.seat == seat and line.move != FINISH]
            before = self.board.columns[self.by_seat[seat]].standing
            standings.append(scoring.after_moves(replace(before, score=score), moves))
        return standings

    def places(self, scoring: ScoringRules) -> tuple[int, ...]:
        """Rank the columns of a match that is won. Those who left come after those who stayed."""
        if not self.winners:
            return ()
        columns = self.board.columns
        ranks = {
            at: (at not in self.winners, at in self.left, *scoring.final_rank(each.standing, self._totals_of(at)))
            for at, each in enumerate(columns)
            if each.came is not None or at in self.winners
        }
        ranks |= dict.fromkeys(self.winners, (False,))  # a shared win is a tie, whatever the scores
        places = dict(zip(ranks, places_of(list(ranks.values())), strict=True))
        return tuple([places.get(at, 0) for at in range(len(columns))])

    def attempts(self, feats: Sequence[Feat]) -> tuple[Attempt, ...]:
        """Measure the people who played from nothing to the match's proper end."""
        if not self.winners or self.stopped:
            return ()
        partial = {*self.left, *[each.column for each in self.adjustments]}
        whole = [
            at
            for at, each in enumerate(self.board.columns)
            if not each.level and each.came == 0 and at not in partial and not any(self._starts[at : at + 1])
        ]
        if len(self.board.columns) - len(self.left) < 2:
            return ()  # it was won by being the last to stay
        return attempts(feats, self.totals, self.winners, whole)

    def _totals_of(self, column: int) -> list[int]:
        return [row[column] for row in self.totals]

    def progress(self) -> ProgressHistory | None:
        """None if the lines did not say enough, as those of a pad in the first format do not."""
        if self._scoring is None or len(self._steps) != len(self.totals):
            return None
        tracks = [track for each in self.board.columns if (track := self._scoring.track(each.standing))]
        if not all(
            len(row) == len(tracks) and 0 <= min(row) <= max(row) <= len(tracks[0].milestones) for row in self._steps
        ):
            return None
        return ProgressHistory(tuple(tracks), tuple(self._steps), self._starts)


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


def _fit(rows: list[tuple[int, ...]], seats: int) -> bool:
    return all(len(row) == seats and max(map(abs, row)) < 10**9 for row in rows)


def _seconds(written: str) -> float | None:
    try:
        return datetime.fromisoformat(written).timestamp()
    except (ValueError, OverflowError, OSError):
        return None


def _played(path: Path) -> datetime:
    try:
        return local_time(path.stat().st_mtime)
    except OSError:  # deleted this instant
        return datetime.now()


def local_time(seconds: float) -> datetime:
    try:
        return datetime.fromtimestamp(seconds)
    except (OSError, ValueError, OverflowError):  # dated by a broken clock
        return datetime.now()
