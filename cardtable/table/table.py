"""The one authority over a match. Hot-seat, practice and LAN play are this table with different occupants."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from msgspec.structs import replace

from cardtable.core.bots import read_level
from cardtable.core.game import Game
from cardtable.core.match import IllegalMove, Match, Shuffle
from cardtable.core.moves import Move
from cardtable.core.options import Options, read_options
from cardtable.core.text import check_name, check_names, clean, name_key
from cardtable.games import find_game
from cardtable.table import commands, seating
from cardtable.table.bot_turns import BotTurns
from cardtable.table.messages import Chat, Presence, Refusal, SeatInfo, State, TableInfo
from cardtable.table.players import Player, bot_name
from cardtable.table.record import Entry, Record, Recorder, match_shuffle
from cardtable.table.seat import RECENT_CHATS, Seat

CHAT_LENGTH = 200
LONGEST_TIMER = 3600


class Table:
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
    ) -> None:
        self.id = os.urandom(6).hex()
        self.number = 1  # of the match
        self.game = game
        self.players = list(players)
        self.options = read_options(game.options, options)
        self.seed = seed
        self.recorder = recorder
        self.hints = hints
        self.watchers: tuple[str, ...] = ()
        self.leader: Player | None = None  # the guest whom a LAN host has put in charge
        self.check_rules: Callable[[Game[Any], Options], None] = lambda game, options: None  # a LAN host's veto
        self.timer = 0  # seconds allowed for a move. The table only announces it; a LAN host keeps the time.
        self.record: Record | None = None  # None until the deal
        self.paused = False
        self.chats: list[Chat] = []  # the recent remarks, oldest first
        self.timed_out: set[Player] = set()  # a bot minds their seats for this turn only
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
        hints: bool = True,
    ) -> Self:
        """The table as its record left it. `players` says who has each seat now, if that changed."""
        header = record.header
        seated = [Player(each.name, each.level, each.minder) for each in players or header.players]
        for seat, player in enumerate(seated):
            player.prompt = header.players[seat].prompt + sum(entry.seat == seat for entry in record.entries)
        table = cls(record.game, seated, header.options, seed=header.seed, recorder=recorder, pace=pace, hints=hints)
        table.id, table.number, table.record = header.table or table.id, header.match, record
        record.match.players = check_names((player.name for player in seated), typed=False)
        table.paused = bool(record.entries and record.entries[-1].scores and record.match.to_act)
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
        return [player for player in self.players if self._connected(player)]

    def close(self, *, keep: bool = True) -> None:
        self._closed = True
        self._seats.clear()
        self.bots.stop()
        if self.recorder:
            self.recorder.close(keep=keep)

    # What the players do

    def play(self, player: Player, move: Move | str) -> None:
        """Raises IllegalMove, changing nothing, if the move is refused."""
        if player.bot_level:
            raise IllegalMove("A bot is playing this seat for now.")
        self.play_for(player, move)

    def play_for(self, player: Player, move: Move | str) -> None:
        if self.record is None or self._closed:
            raise IllegalMove("No match is being played.")
        if self.paused:
            raise IllegalMove("Wait until everyone has seen the result.")
        entry = self.record.play(self.players.index(player), move, bot=bool(player.minder))
        player.prompt += 1
        self._save_and_publish(entry)

    def ready(self, player: Player) -> None:
        if self.paused and player not in self._ready:
            self._ready.add(player)
            self.publish()

    def chat(self, name: str, text: str) -> None:
        if text := clean(text)[:CHAT_LENGTH]:
            number = self.chats[-1].number + 1 if self.chats else 1
            chat = Chat(text, name, number, self.record.last_event if self.record else 0)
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
            case commands.SetRules(hints, timer):
                if timer is not None and not 0 <= timer <= LONGEST_TIMER:
                    raise ValueError(f"The timer takes 0 to {LONGEST_TIMER} seconds.")
                self.hints = self.hints if hints is None else hints
                self.timer = self.timer if timer is None else timer
            case commands.SetPace(seconds):
                self.bots.pace = seconds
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
            case commands.AddBot(level):
                self.replace_with_bot(seating.room(self.players)[-1], level)
            case commands.AddPerson(name):
                self.hand_over(seating.room(self.players)[0], name)
            case commands.Vacate(name):
                seating.vacate(self.players, self.player_called(name))
            case commands.Shift(name, step):
                seating.shift(self.players, self.player_called(name), step)
            case commands.SetLevel(name, level):
                if (player := self.player_called(name)).is_person:
                    raise ValueError(f"{player.name} is no bot.")
                player.level = read_level(level)
            case commands.SetGame(key, options):
                game = find_game(key)
                chosen = read_options(game.options, options)
                self.check_rules(game, chosen)
                seating.fit(self.players, self.game, game)
                self.game, self.options = game, chosen
            case commands.Start():
                seating.close_up(self.players, self.game)
                self.start()
            case _:
                raise ValueError("Nothing is dealt yet.")

    def _run(self, command: commands.Command) -> None:
        match command:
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

    def player_called(self, name: str) -> Player:
        for player in self.players:
            if name and name_key(player.name) == name_key(clean(name)):
                return player
        raise ValueError(f"{clean(name)} has left.")

    # What commands, and a LAN host's clocks and guests, do

    def start(self, shuffle: Shuffle | None = None) -> None:
        """Deal. Raises ValueError if these players cannot play this game."""
        chance = shuffle or match_shuffle(self.seed, self.number)
        self.record = Record(
            self.game, self.players, self.options, chance, table=self.id, match=self.number, seed=self.seed
        )
        self.paused = self.bots.racing = False
        self.chats = [replace(chat, after=0) for chat in self.chats]
        if self.recorder:
            self.recorder.begin(self.record.header)
        self.publish()

    def rematch(self, game: Game[Any] | None = None, options: Mapping[str, object] | None = None) -> None:
        """The same people again, each moved round by one. Raises ValueError if they cannot play `game`."""
        if game:
            game.check_players([player.name for player in self.players], typed=False)
            self.check_rules(game, chosen := read_options(game.options, options))
            self.game, self.options = game, chosen
        self.players.append(self.players.pop(0))
        self.number += 1
        self.start()

    def end_pause(self) -> None:
        self.paused = False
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

    def give_to_bot(self, player: Player, level: str = "normal", *, timed_out: bool = False) -> None:
        """A seat that has only `timed_out` is saved as its owner's, so that no resume leaves the bot in it."""
        if player.is_person:
            player.minder = read_level(level)
            self.timed_out = self.timed_out | {player} if timed_out else self.timed_out - {player}
            self._seat_changed_hands()

    def take_back(self, player: Player) -> None:
        if player.minder:
            player.minder = ""
            self._seat_changed_hands()

    def hand_over(self, player: Player, name: str) -> None:
        """Give any seat to the person called `name`. Raises ValueError if the name will not do."""
        name = check_name(name, typed=name not in (player.name, *self.watchers))
        others = [other.name for other in self.players if other is not player and other.name]
        check_names([*others, name], typed=False)
        player.name, player.level, player.minder = name, "", ""
        self._seat_changed_hands()

    def replace_with_bot(self, player: Player, level: str = "normal") -> None:
        """For good, unlike `give_to_bot`. The seat keeps its number, cards and score."""
        name = bot_name([*(each.name for each in self.players), *self.watchers])
        player.name, player.level, player.minder = name, read_level(level), ""
        self._seat_changed_hands()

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
        info = self._published = self._info()
        watching = None
        for seat in self._seats.copy():
            if seat.info != info:
                seat.receive(info)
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

    def _save_and_publish(self, entry: Entry) -> None:
        if self.recorder:
            self.recorder.append(entry)
        self.paused = bool(entry.scores) and self.in_play and not self.bots.racing
        self._ready.clear()
        self.publish()

    def _seat_changed_hands(self) -> None:
        self.bots.racing = False
        self.timed_out = {player for player in self.timed_out if player.minder}
        if self.record:
            self.match.players = tuple(each.name for each in self.players)
        if self.recorder and self.record:
            self.recorder.seated(
                [replace(each, minder="") if each in self.timed_out else each for each in self.players]
            )
        self.publish()

    def _connected(self, player: Player) -> bool:
        return any(seat.player is player for seat in self._seats)

    def _waiting(self) -> tuple[int, ...]:
        """The seats that a pause is waiting for."""
        here = [seat for seat in self.match.playing if self.presence(self.players[seat]) is Presence.HERE]
        return tuple(seat for seat in here if self.players[seat] not in self._ready)

    def _info(self) -> TableInfo:
        seats = [SeatInfo(each.name, self.presence(each), each.bot_level, bool(each.minder)) for each in self.players]
        return TableInfo(
            self.id,
            self.number,
            self.game.key,
            dict(self.options),
            tuple(seats),
            hints=self.hints,
            seeded=self.seed is not None,
            warning=self.recorder.trouble if self.recorder else "",
            watchers=self.watchers,
            timer=self.timer,
            leader=self.leader.name if self.leader else "",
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
        )


class LocalSeat(Seat):
    """A seat in the table's own process. The LAN host holds one for each guest."""

    def __init__(self, table: Table, player: Player | None, name: str) -> None:
        super().__init__()
        self.player = player
        self.chats = table.chats.copy()
        self._table = table
        self._name = name

    def move(self, move: Move | str) -> None:
        try:
            if self.player is None:
                raise IllegalMove("You are watching, so you cannot move.")
            self._table.play(self.player, move)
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
