"""The one authority over a match. Hot-seat, practice and LAN play are this table with different occupants."""

import os
from collections.abc import Callable, Mapping, Sequence
from copy import copy
from typing import Any, Self

from msgspec.structs import replace

from cardtable.core.game import Game
from cardtable.core.match import IllegalMove, Match, Shuffle
from cardtable.core.moves import Move
from cardtable.core.options import Options, read_options
from cardtable.core.text import clean
from cardtable.core.view import Leg
from cardtable.games import find_game
from cardtable.table import changes, commands, seating
from cardtable.table.bot_turns import BotTurns
from cardtable.table.messages import Chat, Presence, Refusal, SeatInfo, State, TableInfo
from cardtable.table.players import Player
from cardtable.table.record import Entry, Record, Recorder, match_shuffle
from cardtable.table.roster import Roster
from cardtable.table.seat import RECENT_CHATS, Seat

CHAT_LENGTH = 200
LONGEST_TIMER = 3600

_MINDED = "A bot is playing this seat for now."
_NO_MATCH = "No match is being played."


class Table(Roster):
    """Takes one move at a time, records it, and only then tells the seats. Use it from a running event loop."""

    def __init__(
        self,
        game: Game[Any],
        players: Sequence[Player],
        options: Mapping[str, object] | None = None,
        *,
        seed: int | None = None,
        recorder: Recorder | None = None,
        pace: float = 1.0,
        hints: bool = True,
        undo: bool = True,
    ) -> None:
        super().__init__(game, players, options)
        self.id = os.urandom(6).hex()
        self.number = 1  # goes up with each match and each leg
        self.seed = seed
        self.recorder = recorder
        self.hints = hints
        self.leader: Player | None = None  # the guest whom a LAN host has put in charge
        self.check_rules: Callable[[Game[Any], Options], None] = lambda game, options: None  # a LAN host's veto
        self.deal_in: Callable[[commands.DealIn], None] | None = None  # a LAN host's, since it knows the watchers
        self.asking: tuple[str, ...] = ()
        self.undo_allowed = undo
        self.timer = 0  # seconds allowed for a move. The table only announces it; a LAN host keeps the time.
        self.paused = False
        self.chats: list[Chat] = []  # the recent remarks, oldest first
        self.bots = BotTurns(self, pace)
        self._ready: set[Player] = set()
        self._seats: list[LocalSeat] = []
        self._published: TableInfo | None = None
        self._closed = False

    @classmethod
    def resume(
        cls,
        record: Record,
        players: Sequence[Player] | None = None,
        *,
        recorder: Recorder | None = None,
        pace: float = 1.0,
        hints: bool | None = None,
        undo: bool | None = None,
    ) -> Self:
        """The table as its record left it, but for what is given. `players` is by seat."""
        header = record.header
        given = zip(players or record.players, record.players, strict=True)
        record.seat([replace(each, prompt=recorded.prompt) for each, recorded in given], record.joining)
        table = cls(record.game, [*map(copy, record.players)], header.options, recorder=recorder, pace=pace)
        table.id, table.number, table.seed = header.table or table.id, header.match + record.legs - 1, header.seed
        table.record, table.joining = record, [*map(copy, record.joining)]
        table.hints = header.hints if hints is None else hints
        table.undo_allowed = header.undo if undo is None else undo
        table.paused = record.at_result and table.in_play
        return table

    @property
    def match(self) -> Match[Any]:
        assert self.record is not None, "nothing is dealt yet"
        return self.record.match

    @property
    def in_play(self) -> bool:
        return self.record is not None and bool(self.record.match.to_act)

    # Coming and going

    def connect(self, player: Player | None, name: str = "", *, in_charge: bool = False) -> "LocalSeat":
        """A seat for `player`, or for a spectator who chats as `name`. It comes with the table as it stands."""
        seat = LocalSeat(self, player, name)
        seat.in_charge = in_charge
        self._seats.append(seat)
        self.publish()
        return seat

    def disconnect(self, seat: "LocalSeat") -> None:
        if seat in self._seats:
            self._seats.remove(seat)
            self.publish()

    def presence(self, player: Player) -> Presence:
        if not player.name:
            return Presence.OPEN
        if player.bot_level:
            return Presence.BOT
        return Presence.HERE if self._connected(player) else Presence.AWAY

    @property
    def connected(self) -> list[Player]:
        return [player for player in self.everyone if self._connected(player)]

    def close(self, *, keep: bool = True) -> None:
        self._closed = True
        self._seats.clear()
        self.bots.stop()
        if self.recorder:
            self.recorder.close(keep=keep)

    # What the players do

    def play(self, player: Player, move: Move | str, *, hinted: bool = False) -> None:
        """Raises IllegalMove, changing nothing, if the move is refused."""
        if player.bot_level:
            raise IllegalMove(_MINDED)
        self.play_for(player, move, hinted=hinted)

    def play_for(self, player: Player, move: Move | str, *, hinted: bool = False) -> None:
        if self.record is None or self._closed:
            raise IllegalMove(_NO_MATCH)
        if self.paused:
            raise IllegalMove("Wait until everyone has seen the result.")
        minded = player.is_person and bool(player.bot_level)
        entry = self.record.play(self.players.index(player), move, bot=minded, hinted=hinted)
        player.prompt += 1
        self._save_and_publish(entry)

    def undo(self, player: Player) -> None:
        """Take back a person's last move, and the bots' since. Raises IllegalMove, changing nothing, if refused."""
        if reason := self._why_not_undo(player):
            raise IllegalMove(reason)
        assert self.record is not None
        entry = self.record.undo(self.players.index(player))
        for each in self.players:
            each.prompt += 1  # so a move on its way from a guest, or from a thinking bot, is stale
        self._save_and_publish(entry)

    def _why_not_undo(self, player: Player) -> str:
        if not self.undo_allowed:
            return "Undo is off at this table."
        if self.record is None or self._closed:
            return _NO_MATCH
        if player.bot_level:
            return _MINDED
        return self.record.round.why_not_undo(self.record.players, self.players.index(player))

    def ready(self, player: Player) -> None:
        if self.paused and player not in self._ready:
            self._ready.add(player)
            self.publish()

    def chat(self, name: str, text: str) -> None:
        if text := clean(text)[:CHAT_LENGTH]:
            number = self.chats[-1].number + 1 if self.chats else 1
            chat = Chat(text, name, number, self.match.last_event if self.record else 0)
            self.chats = [*self.chats, chat][-RECENT_CHATS:]
            for seat in self._seats.copy():
                seat.receive(chat)

    # What whoever is in charge does

    def command(self, command: commands.Command, by: Seat) -> None:
        """Raises ValueError, changing nothing, if it is refused."""
        by.check_may(command)
        if self._closed:
            raise ValueError("The table has closed.")
        match command:
            case commands.SetRules(hints, timer, undo):
                if timer is not None and not 0 <= timer <= LONGEST_TIMER:
                    raise ValueError(f"The timer takes 0 to {LONGEST_TIMER} seconds.")
                self.hints = self.hints if hints is None else hints
                self.timer = self.timer if timer is None else timer
                self.undo_allowed = self.undo_allowed if undo is None else undo
            case commands.SetPace(seconds):
                self.bots.pace = seconds
            case commands.AddBot(level, start):
                self.add("", level or "normal", start)
            case commands.AddPerson(name, start):
                self.add(name, start=start)
            case commands.DealIn():
                if self.deal_in is None:
                    raise ValueError("Nobody is watching this table.")
                self.deal_in(command)
            case commands.Rename(name, to):
                self.rename(self.player_called(name), to)
            case commands.SetLevel(name, level):
                self.set_level(self.player_called(name), level)
            case commands.SetHints(name, allowed):
                self.set_hints(self.player_called(name), allowed=allowed)
            case commands.SetStart(name, start):
                self.set_start(self.player_called(name), start)
            case commands.HandOver(name, to):
                self.hand_over(self.player_called(name), to)
            case commands.Hurry():
                self.bots.hurry()
                return  # nothing has changed, and any key may send it
            case _ if self.record:
                self._run(command)
            case _:
                self._arrange(command)
        self.publish()

    def _arrange(self, command: commands.Command) -> None:
        match command:
            case commands.Vacate(name):
                seating.vacate(self.players, self.player_called(name))
            case commands.Shift(name, step):
                seating.shift(self.players, self.player_called(name), step)
            case commands.SetGame(key, options):
                game = find_game(key)
                chosen = read_options(game.options, options)
                self.check_rules(game, chosen)
                seating.fit(self.players, self.game, game)
                self._choose_game(game, chosen)
            case commands.Start():
                seating.close_up(self.players, self.game)
                self.start()
            case _:
                raise ValueError("Nothing is dealt yet.")

    def _run(self, command: commands.Command) -> None:
        match command:
            case commands.Drop(name):
                self.drop(self.player_called(name))
            case commands.ComeBack(name, start):
                self.come_back(name, start)
            case commands.GiveToBot(name, level):
                self.give_to_bot(self.player_called(name), level)
            case commands.TakeBack(name):
                self.take_back(self.player_called(name))
            case commands.Race():
                self.race_to_result()
            case commands.DealNow():
                self.end_pause()
            case commands.Finish():
                self.finish_now()
            case commands.Rematch() if self.in_play:
                raise ValueError("This match is not over yet.")
            case commands.Rematch(key, options):
                self.rematch(find_game(key) if key else None, options)
            case _:
                raise ValueError("The cards have been dealt.")

    # What commands, and a LAN host's clocks and guests, do

    def start(self, shuffle: Shuffle | None = None, *, leg: Leg | None = None) -> None:
        """Deal, from `leg`'s standings if given. Raises ValueError if these players cannot play this game."""
        self.record = Record(
            self.game,
            self.players,
            self.options,
            shuffle or match_shuffle(self.seed, self.number),
            leg=leg or changes.head_starts(self.terms, self.players),
            table=self.id,
            match=self.number,
            seed=self.seed,
            hints=self.hints,
            undo=self.undo_allowed,
        )
        self.paused = self.bots.racing = False
        self.chats = [replace(chat, after=0) for chat in self.chats]
        if self.recorder:
            self.recorder.begin(self.record.header)
        self.publish()

    def rematch(self, game: Game[Any] | None = None, options: Mapping[str, object] | None = None) -> None:
        """Those who stay, moved round by one, and any who are joining. Raises ValueError if they cannot play `game`."""
        cast = [each for each in (*self.players[1:], self.players[0], *self.joining) if not each.leaving]
        (game or self.game).check_players([player.name for player in cast], typed=False)
        if game:
            self.check_rules(game, chosen := read_options(game.options, options))
            self._choose_game(game, chosen)
        self.players, self.joining = cast, []
        self.number += 1
        self.start()

    def end_pause(self) -> None:
        if self.paused:
            self.paused = False
            self._begin_leg()
        self.publish()

    def finish_now(self) -> None:
        if self.record and self.in_play:
            self._save_and_publish(self.record.finish())

    def race_to_result(self) -> None:
        """With only bots left, play the match out at once."""
        if self.only_bots_left:
            self.bots.racing = True
            self.bots.hurry()
            self.end_pause()

    # Whose turn it is

    @property
    def only_bots_left(self) -> bool:
        return self.in_play and all(self.players[seat].bot_level for seat in self.match.playing)

    @property
    def deserted(self) -> bool:
        """Every person has gone, so the table waits."""
        people = [player for player in self.players if player.is_person]
        return bool(people) and not any(map(self._connected, people))

    @property
    def somebody_ready(self) -> bool:
        return bool(self._ready)

    def bot_to_act(self) -> Player | None:
        if not self.in_play or self.paused or self.deserted or self._closed:
            return None
        return next((self.players[seat] for seat in self.match.to_act if self.players[seat].bot_level), None)

    def publish(self) -> None:
        """Bring every seat up to date. Call it after changing the players or options before the deal."""
        if self.paused and self._ready and not self._waiting():
            self.paused = False
            self._begin_leg()
        info = self._published = self._info()
        watching = None
        for seat in self._seats.copy():
            # A released guest knows only of hints for the whole table.
            told = replace(info, hints=False) if seat.player and not seat.player.hints else info
            if seat.info != told:
                seat.receive(told)
            if self._published is not info:
                return  # a listener changed the table, and everyone has heard of that
        # The players first, so that a crowd of spectators does not hold them up.
        for seat in sorted(self._seats, key=lambda seat: seat.player is None) if self.record else ():
            if seat.player in self.players:
                state = self._state(seat.player)
            else:
                state = watching = watching or self._state(None)
            if state != seat.state:
                seat.receive(state)
        self.bots.wake()

    def _save(self, entry: Entry) -> None:
        if self.recorder:
            self.recorder.append(entry)

    def _save_and_publish(self, entry: Entry) -> None:
        self._save(entry)
        self.paused = bool(entry.scores) and self.in_play and not self.bots.racing
        self._ready.clear()
        if entry.scores:
            self._begin_leg()
        self.publish()

    def _roster_changed(self, *, renamed: bool = False) -> None:
        self.bots.racing = False
        self.timed_out = {player for player in self.timed_out if player.minder}
        if self.record:
            self._save(self.record.reseat(self._as_saved(), self.joining, renamed=renamed))
        self.publish()

    def _cast_changed(self) -> None:
        self.bots.racing = False
        if self._begin_leg():
            self.publish()
        else:
            self._roster_changed()

    def _begin_leg(self) -> bool:
        """Whether the round was dealt again for those who come and go. A result on show holds that up."""
        entries = self._change_cast() if self.in_play and not self.paused else []
        for entry in entries:
            self._save(entry)
            self.number += bool(entry.leg)
        self.bots.racing &= self.only_bots_left
        return bool(entries)

    def _connected(self, player: Player) -> bool:
        return any(seat.player is player for seat in self._seats)

    def _waiting(self) -> tuple[int, ...]:
        """The seats that a pause is waiting for."""
        here = [seat for seat in self.match.playing if self.presence(self.players[seat]) is Presence.HERE]
        return tuple(seat for seat in here if self.players[seat] not in self._ready)

    def _seat_info(self, player: Player) -> SeatInfo:
        minded = player.is_person and bool(player.bot_level)
        return SeatInfo(
            player.name, self.presence(player), player.bot_level, minded, player.leaving, player.hints, player.start
        )

    def _info(self) -> TableInfo:
        return TableInfo(
            self.id,
            self.number,
            self.game.key,
            dict(self.options),
            tuple(map(self._seat_info, self.players)),
            hints=self.hints,
            seeded=self.seed is not None,
            warning=self.recorder.trouble if self.recorder else "",
            watchers=self.watchers,
            timer=self.timer,
            leader=self.leader.name if self.leader else "",
            undo=self.undo_allowed,
            leg=self.record.legs if self.record else 1,
            asking=self.asking,
            joining=tuple(map(self._seat_info, self.joining)),
        )

    def _state(self, player: Player | None) -> State:
        match = self.match
        seat = self.players.index(player) if player else None
        may_move = seat is not None and not self.paused and not self.players[seat].bot_level
        return State(
            seat=seat,
            prompt=player.prompt if player else 0,
            to_act=match.to_act,
            moves=tuple(map(str, match.legal_moves(seat))) if may_move and seat is not None else (),
            paused=self.paused,
            scores=match.scores,
            winners=match.winners,
            view=match.view(seat),
            waiting=self._waiting() if self.paused else (),
            by_bot=self.record.by_bot if self.record else (),
            undo=player is not None and not self._why_not_undo(player),
        )


class LocalSeat(Seat):
    """A seat in the table's own process. The LAN host holds one for each guest."""

    def __init__(self, table: Table, player: Player | None, name: str) -> None:
        super().__init__()
        self.player = player
        self.chats = table.chats.copy()
        self._table = table
        self._name = name

    def move(self, move: Move | str, *, hinted: bool = False) -> None:
        self._ask(lambda player: self._table.play(player, move, hinted=hinted))

    def undo(self) -> None:
        self._ask(self._table.undo)

    def _ask(self, request: Callable[[Player], None]) -> None:
        try:
            if self.player is None or self.player not in self._table.players:
                raise IllegalMove("You are watching, so you cannot move.")
            request(self.player)
        except IllegalMove as refusal:
            self.receive(Refusal("illegal-move", str(refusal)))

    def ready(self) -> None:
        if self.player:
            self._table.ready(self.player)

    def chat(self, text: str) -> None:
        self._table.chat(self.player.name if self.player else self._name, text)

    def command(self, command: commands.Command) -> None:
        self._table.command(command, self)

    def take_back(self) -> None:
        if self.player:
            self._table.take_back(self.player)

    def close(self) -> None:
        self._table.disconnect(self)
