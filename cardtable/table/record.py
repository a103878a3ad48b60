"""A match is its record: the options, the outcome of each shuffle and the moves rebuild it exactly."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import takewhile
from typing import Any, Protocol, Self

from msgspec import Struct

from cardtable.core.cards import Card, notation
from cardtable.core.game import Game
from cardtable.core.match import IllegalMove, Shuffle, checked_shuffle, random_shuffle
from cardtable.core.moves import Move
from cardtable.core.options import Value, read_options
from cardtable.core.view import View
from cardtable.games import find_game
from cardtable.table.players import Player

FORMAT_VERSION = 1
FINISH = "finish"  # in place of a move, with no seat: the table finished early


class Header(Struct, kw_only=True):
    format: str = "cardtable-match"
    version: int = FORMAT_VERSION
    game: str
    rules: int
    options: dict[str, Value]
    players: list[Player]  # as they were at the deal
    shuffle: str  # top first
    started: str
    table: str = ""
    match: int = 1
    seed: int | None = None


class Entry(Struct, omit_defaults=True):
    """One move with all that it caused, so that a kill cannot part them."""

    seat: int | None
    move: str
    shuffles: tuple[str, ...] = ()
    scores: tuple[int, ...] = ()  # where it ended a round
    winners: tuple[int, ...] = ()  # where it ended the match
    bot: bool = False  # a bot made it for the person whose seat it is


class Recorder(Protocol):
    """Where a table's record goes. No method raises: play goes on, and `trouble` says what is wrong."""

    @property
    def trouble(self) -> str:
        """Shown to everyone at the table, so it names no path."""

    def begin(self, header: Header) -> None:
        """A new match, after any earlier one."""

    def append(self, entry: Entry) -> None:
        """Returns once the entry is on disk."""

    def seated(self, players: Sequence[Player]) -> None:
        """A seat changed hands in mid-match."""

    def close(self, *, keep: bool) -> None:
        """`keep=False` deletes the match in play."""


class BadRecord(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line  # the header is 1, and the first entry 2
        self.cause = cause


class Record:
    """A match, together with the lines that would rebuild it."""

    def __init__(
        self,
        game: Game[Any],
        players: Sequence[Player],
        options: dict[str, Value],
        chance: Shuffle,
        *,
        table: str = "",
        match: int = 1,
        seed: int | None = None,
    ) -> None:
        self.game = game
        self.entries: list[Entry] = []
        self.by_bot: tuple[int, ...] = ()  # the events, of this round and the last, of a bot that minded a seat
        self._chance = chance
        self._shuffles: list[str] = []
        names = game.check_players([player.name for player in players], typed=False)
        self.match = game.start(names, options, self._shuffle)
        self.header = Header(
            game=game.key,
            rules=game.rules_version,
            options=options,
            players=[Player(each.name, each.level, each.minder, each.prompt) for each in players],
            shuffle=self._shuffles.pop(),
            started=datetime.now().astimezone().isoformat(timespec="seconds"),
            table=table,
            match=match,
            seed=seed,
        )

    @property
    def last_event(self) -> int:
        view: View = self.match.view(None)
        return view.events[-1].number

    def play(self, seat: int, move: Move | str, *, bot: bool = False) -> Entry:
        """Raises IllegalMove, recording nothing, if the move is refused."""
        rounds = len(self.match.sheet)
        before = self.last_event if bot else None
        self.match.play(seat, move)
        written = str(self.game.read_move(move) if isinstance(move, str) else move)
        scores = self.match.scores if len(self.match.sheet) > rounds else ()
        if bot or (scores and self.by_bot):
            self._note_bot_events(seat, before)
        return self._add(Entry(seat, written, tuple(self._shuffles), scores, self.match.winners, bot))

    def finish(self) -> Entry:
        if not self.match.to_act:
            raise IllegalMove("The match is over.")
        self.match.stop()
        return self._add(Entry(None, FINISH, (), self.match.scores, self.match.winners))

    @classmethod
    def rebuild(cls, header: Header, entries: Sequence[Entry]) -> Self:
        """The match as it stood after the last entry, ready to be played on. Raises BadRecord."""
        *_, record = cls.steps(header, entries)
        return record

    @classmethod
    def steps(cls, header: Header, entries: Sequence[Entry]) -> Iterator[Self]:
        """One record, yielded after the deal and again after each entry. Raises BadRecord."""
        live = match_shuffle(header.seed, header.match)
        owed = [header.shuffle]

        def recorded(cards: list[Card]) -> Sequence[Card]:
            if not owed:
                raise ValueError("a shuffle is missing")
            if header.seed is not None:
                live(cards)  # keeps a seeded table's later deals as they would have been
            return game.pack.read(owed.pop(0))

        try:
            game = find_game(header.game)
            record = cls(game, header.players, read_options(game.options, header.options), checked_shuffle(recorded))
        except ValueError as error:
            raise BadRecord(1, str(error)) from None
        record.header = header
        yield record
        for line, entry in enumerate(entries, 2):
            owed += entry.shuffles
            try:
                again = record.finish() if entry.seat is None else record.play(entry.seat, entry.move, bot=entry.bot)
            except ValueError as error:
                raise BadRecord(line, str(error)) from None
            if again != entry:
                raise BadRecord(line, "the move does not give what is recorded with it")
            yield record
        record._chance = live

    def _note_bot_events(self, seat: int, before: int | None) -> None:
        """`before` is the last event before a bot's move for `seat`, or None if its owner moved."""
        view = self.match.view(None)
        events = {event.number: event for event in (*(view.last.events if view.last else ()), *view.events)}
        new = [event for number, event in events.items() if before is not None and number > before]
        own = [event.number for event in takewhile(lambda event: event.kind != "deal", new) if event.seat == seat]
        self.by_bot = (*(number for number in self.by_bot if number in events), *own)

    def _shuffle(self, cards: list[Card]) -> Sequence[Card]:
        order = self._chance(cards)
        self._shuffles.append(notation(order))
        return order

    def _add(self, entry: Entry) -> Entry:
        self._shuffles.clear()
        self.entries.append(entry)
        return entry


def match_shuffle(seed: int | None, match: int) -> Shuffle:
    """A seeded table's first match has the deals of `new_match(seed=seed)`, and each rematch has its own."""
    return random_shuffle(seed if seed is None or match == 1 else seed * 1_000_003 + match)
