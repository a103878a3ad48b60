"""A match is its record: the options, the outcome of each shuffle and the entries rebuild it exactly."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import Any, Self

from msgspec.structs import replace

from cardtable.core.bots import LEVELS
from cardtable.core.cards import Card, notation
from cardtable.core.game import Game
from cardtable.core.legs import check_leg
from cardtable.core.match import IllegalMove, Match, Shuffle, checked_shuffle, random_shuffle
from cardtable.core.moves import Move
from cardtable.core.options import Value, read_options
from cardtable.core.text import check_name, check_names
from cardtable.core.view import Leg
from cardtable.games import find_game
from cardtable.table.lines import FINISH, LEG, RENAME, SEATS, SETTINGS, UNDO, Entry, Header, TableSettings, time_now
from cardtable.table.players import Player
from cardtable.table.roster import Roster
from cardtable.table.undo import Played, Round
from cardtable.table.upgrade import with_ids

USUAL_SETTINGS = TableSettings()


class BadRecord(ValueError):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
        self.line = line  # the header is 1, and the first entry 2
        self.cause = cause


class Record:
    """A match, together with the lines that would rebuild it. Entries are only ever added, by an undo too."""

    match: Match[Any]
    round: Round
    roster: Roster

    def __init__(
        self,
        game: Game[Any],
        players: Sequence[Player] | Roster,
        options: dict[str, Value],
        chance: Shuffle,
        *,
        leg: Leg | None = None,
        settings: TableSettings = USUAL_SETTINGS,
        **table: Any,
    ) -> None:
        """Deal a match. `table` is the rest of its header."""
        self.game = game
        self.entries: list[Entry] = []
        self.played: list[Played] = []  # every move, whether it stands or not
        self.people: dict[int, str] = {}  # everyone who has had a seat: their latest name, by id
        self.legs = 1
        self.options = options  # all of them: an older header lacks those added since
        self.settings = settings
        self._chance = chance
        self._shuffles: list[str] = []
        self._deal(Roster.of(players), leg)
        self.header = Header(
            game=game.key,
            rules=game.rules_version,
            options=options,
            players=self.roster.seated,
            shuffle=self._shuffles.pop(),
            started=time_now(),
            hints=settings.hints,
            undo=settings.undo,
            leg=leg,
            timer=settings.timer,
            left=self.roster.left,
            last_id=self.roster.last_id,
            **table,
        )

    @property
    def players(self) -> tuple[Player, ...]:
        """By seat."""
        return self.roster.seated

    @property
    def rounds(self) -> int:
        """How many are finished, in all legs."""
        return len(self.match.sheet) + (len(self.match.leg.rows) if self.match.leg else 0)

    @property
    def notes_progress(self) -> bool:
        """Whether its results hold more than scores, which the first format's did not."""
        return any(entry.made for entry in self.entries)

    # Entries. Each raises ValueError, recording nothing, if it is refused.

    def play(self, seat: int, move: Move | str, *, bot: bool = False, hinted: bool = False) -> Entry:
        match = self.match
        rounds, before = len(match.sheet), match.last_event
        match.play(seat, move)
        move = match.as_recorded(self.game.read_move(move) if isinstance(move, str) else move)
        scores = match.scores if len(match.sheet) > rounds else ()
        if bot or (scores and self.by_bot):
            self._note_bot_events(seat, before if bot else None)
        self.roster = self.roster.prompted([seat])
        player = self.players[seat]
        person = player.id if player.is_person else 0
        self.played.append(Played(len(self.entries), seat, move, person, before, bot, hinted))
        self.round.add(self.played[-1], shuffled=bool(self._shuffles))
        self.at_result = bool(scores)
        made: tuple[tuple[int, ...], ...] = ()
        if scores:
            self.round, view = Round(match, self.players), match.view(None)
            made = tuple([view.standing(each).phases for each in range(len(scores)) if view.track(each)])
        return self._add(Entry(seat, str(move), tuple(self._shuffles), scores, match.winners, made, bot, hinted))

    def undo(self, seat: int) -> Entry:
        seats = range(len(self.players))
        if seat not in seats:
            raise IllegalMove("There is no such seat.")
        self.round.undo(self.players, seat)
        self.roster = self.roster.prompted(seats)
        return self._add(Entry(seat, UNDO))

    def finish(self) -> Entry:
        if not self.match.to_act:
            raise IllegalMove("The match is over.")
        self.match.stop()
        return self._add(Entry(None, FINISH, (), self.match.scores, self.match.winners))

    def change_settings(self, settings: TableSettings) -> Entry:
        self.settings = settings
        return self._add(Entry(None, SETTINGS, settings=settings))

    def reseat(self, roster: Roster) -> Entry:
        """Change who has the seats, who is joining and who has left, with no new deal."""
        if len(roster.seated) != len(self.players):
            raise ValueError("the number of players changes")
        names = {each.id: each.name for each in self.roster.everyone}
        renamed = any(names.get(each.id, each.name) != each.name for each in roster.everyone)
        self._seat(roster)
        self.round.note_players(self.players)
        return self._add(self._roster_entry(RENAME if renamed else SEATS))

    def new_leg(self, roster: Roster, leg: Leg) -> Entry:
        """Deal the round in play again, to other players."""
        if not self.match.to_act:
            raise IllegalMove("The match is over.")
        before, abandoned = self.match, self.round
        self._deal(roster, leg)
        self.match.announce_changes(before)
        for each in abandoned.moves:
            each.undone = True
        self.legs += 1
        return self._add(replace(self._roster_entry(LEG), shuffles=tuple(self._shuffles), leg=leg))

    # Rebuilding

    @classmethod
    def rebuild(cls, header: Header, entries: Sequence[Entry]) -> Self:
        """Rebuild the match as it stood after the last entry, ready to be played on. Raises BadRecord."""
        *_, record = cls.steps(header, entries)
        return record

    @classmethod
    def steps(cls, header: Header, entries: Sequence[Entry]) -> Iterator[Self]:
        """Rebuild one record, yielding it after the deal and again after each entry. Raises BadRecord."""
        header, entries = with_ids(header, entries)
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
            options = read_options(game.options, header.options)
            roster = Roster(header.players, (), header.left, header.last_id)
            settings = TableSettings(header.hints, header.undo, header.timer)
            record = cls(game, roster, options, checked_shuffle(recorded), leg=header.leg, settings=settings)
        except ValueError as error:
            raise BadRecord(1, str(error)) from None
        record.header = header
        yield record
        for line, entry in enumerate(entries, 2):
            owed += entry.shuffles
            try:
                again = record._repeat(entry)
            except ValueError as error:
                raise BadRecord(line, str(error)) from None
            again.ended = entry.ended
            if again != entry:
                raise BadRecord(line, "the move does not give what is recorded with it")
            yield record
        record._chance = live

    def _repeat(self, entry: Entry) -> Entry:
        if entry.players is not None:
            roster = Roster(entry.players, entry.joining, entry.left, self.roster.last_id)
            again = self.new_leg(roster, entry.leg) if entry.leg else self.reseat(roster)
            # Names are tidied on the way in, and a rename may have changed nothing.
            again.players, again.joining, again.left = entry.players, entry.joining, entry.left
            if entry.move == RENAME and again.move == SEATS:
                again.move = RENAME
            return again
        if entry.settings:
            return self.change_settings(entry.settings)
        if entry.seat is None:
            again = self.finish()
            if not self.rounds:
                again.winners = entry.winners  # version 0.1 named winners here, and they do not count
            return again
        if entry.move == UNDO:
            return self.undo(entry.seat)
        again = self.play(entry.seat, entry.move, bot=entry.bot, hinted=entry.hinted)
        if not entry.made:  # the first format has none
            again.made = ()
        return again

    def _deal(self, roster: Roster, leg: Leg | None) -> None:
        game, options = self.game, self.options
        names = game.check_players([player.name for player in roster.seated], typed=False)
        if leg:
            check_leg(leg, len(names), game.scoring(options))
            self.match = game.start(names, options, list)  # a deal that nobody sees
            self.match.shuffle = self._shuffle
            self.match.begin_leg(leg)
        else:
            self.match = game.start(names, options, self._shuffle)
        self._seat(roster)
        self.round = Round(self.match, self.players)
        self.at_result = False  # a round has ended, and nothing has been played since
        self.by_bot: tuple[int, ...] = ()  # the events, of this round and the last, of a bot that played for a person

    def _seat(self, roster: Roster) -> None:
        self._check(roster)
        roster = roster.mapped(lambda player: replace(player, name=check_name(player.name, typed=False)))
        self.roster = replace(roster, last_id=max(roster.last_id, *[each.id for each in roster.known]))
        self.people |= {each.id: each.name for each in self.players if each.is_person}
        self.match.players = tuple([each.name for each in self.players])
        if self.match.to_act:
            self.match.leaving = tuple([seat for seat, each in enumerate(self.players) if each.leaving])

    def _check(self, roster: Roster) -> None:
        everyone = [*roster.seated, *roster.joining]
        known = [*everyone, *roster.left]
        if any(level not in ("", *LEVELS) for each in known for level in (each.level, each.substitute)):
            raise ValueError("a bot has an unknown level")
        check_names([each.name for each in everyone], typed=False)
        if len({each.id for each in known if each.id > 0}) != len(known):
            raise ValueError("its players do not each have an id of their own")
        if self.match.to_act:
            self.game.check_players([each.name for each in everyone if not each.leaving], typed=False)
        for each in everyone:
            if each.start:
                self.game.scoring(self.options).check(each.start)

    def _roster_entry(self, move: str) -> Entry:
        return Entry(None, move, players=self.players, joining=self.roster.joining, left=self.roster.left)

    def _note_bot_events(self, seat: int, before: int | None) -> None:
        """Keep `by_bot` up to date. `before` is the last event before a bot's move, or None if the owner moved."""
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
    """Make a match's shuffle. A seeded table's first has the deals of `new_match(seed=seed)`, and a rematch its own."""
    return random_shuffle(seed if seed is None or match == 1 else seed * 1_000_003 + match)
