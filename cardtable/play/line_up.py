"""Who plays a new match or pad: the people who are ticked, any bots, their order, and what evens them out."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from cardtable.core.game import Company
from cardtable.core.questions import BACK, MOST_ROWS, Answer, Question, TextQuestion, fold
from cardtable.core.standings import ScoringRules, Standing
from cardtable.core.text import check_name, check_names, listed, name_key
from cardtable.play.figures import ask_head_start, has_figures
from cardtable.play.people import EVERYWHERE, SOMEBODY_NEW, check_unclaimed, mend_name
from cardtable.play.ticks import Ticks, with_level
from cardtable.storage.people import family, forget_person, is_stand_in
from cardtable.table.players import USUAL_LEVEL, Player, bot_name


class LineUp(Ticks):
    """`levels` are the bots' and `has_hints` whether anybody could have hints. A pad has neither."""

    def __init__(
        self,
        text: str,
        players: Sequence[Player],
        seats: range,
        scoring: Callable[[], ScoringRules],
        levels: Sequence[str] = (),
        has_hints: Callable[[], bool] = bool,
    ) -> None:
        super().__init__(text, players, seats[-1])
        self._fewest, self._scoring, self._levels, self._has_hints = seats[0], scoring, levels, has_hints
        # Until somebody has a name, the bots are there only so that there is a game.
        self._spare_bots = [] if self.named else [each.name for each in players if each.level]

    @property
    def company(self) -> Company:
        people = sum(each.is_person for each in self.players)
        return Company(people, len(self.players) - people)

    @property
    def words(self) -> str:
        """Say who plays, in order, and what any of them starts on."""
        return listed([self._describe(each) for each in self.players])

    def ask(self) -> Question | TextQuestion:
        """Ask who is playing. A family with nobody on its list has only to type."""
        return self.question() if family() else self.ask_names(one_by_one=True)

    def seated(self) -> list[Player]:
        """Return the players to deal to. Raises ValueError if the rules have changed under a head start."""
        scoring, players = self._scoring(), []
        for each in self.players:
            try:
                start = scoring.check(each.start) if each.start and has_figures(scoring) else None
            except ValueError as error:
                raise ValueError(f"{each.name}'s head start: {error}") from None
            players.append(replace(each, start=start))
        return players

    def add(self, player: Player) -> None:
        """Tick somebody. A person goes in front of the bots at the end, and takes the place of a stand-in."""
        if player.level:
            super().add(player)
            return
        if not self.named and not is_stand_in(player.name):
            self.players = [each for each in self.players if not is_stand_in(each.name)]
        if namesake := self.find(player.name):
            self._change(namesake.name, name=bot_name(self.names))
        for name in reversed(self._spare_bots):
            if self.company.people and len(self.players) >= self._fewest and (bot := self.find(name)) and bot.level:
                self.players.remove(bot)
        super().add(player)
        behind = max((seat + 1 for seat, each in enumerate(self.players[:-1]) if each.is_person), default=0)
        self.players.insert(behind, self.players.pop())

    def more_rows(self) -> list[Answer]:
        if not self._levels:
            return [*super().more_rows(), Answer("seats", "Order, head starts and names", self._seats)]
        return [
            Answer("add", "Add a person or a bot", self._ask_whom_to_add),
            Answer("seats", "Order, levels, head starts and names", self._seats),
        ]

    def _ask_whom_to_add(self) -> Question:
        def add_bot(level: str) -> None:
            self.add(Player(bot_name([*self.names, *family()]), level))
            self.list_again()

        levels = sorted(self._levels, key=lambda level: level != USUAL_LEVEL)
        bots = [Answer(level, f"{level.title()} bot", partial(add_bot, level)) for level in levels]
        return Question.of("Who joins?", [Answer("person", SOMEBODY_NEW, self.ask_names), *bots, BACK])

    # One seat

    def _describe(self, player: Player) -> str:
        scoring = self._scoring()
        if player.start and has_figures(scoring) and scoring.fits(player.start):
            return f"{with_level(player)} on {scoring.words(player.start)}"
        return with_level(player)

    def _seats(self) -> Question:
        def seats() -> list[Answer]:
            return [
                Answer(f"seat-{each.name}", f"{number}. {self._describe(each)}", partial(self._seat, each))
                for number, each in enumerate(self.players, 1)
            ]

        rows = fold(seats, MOST_ROWS - 2, "More players", stays=True)
        if any(not self.find(name) for name in family()):
            rows.append(Answer("others", "Somebody who is not playing", self._ask_which_other))
        return Question.page("The first starts. Choose a player.", [*rows, Answer("back", "Done")], self._seats)

    def _seat(self, player: Player) -> Question:
        name, seat, scoring = player.name, self.players.index(player), self._scoring()
        rows = [BACK]
        if seat:
            rows.append(Answer("first", f"{name} starts", partial(self._start_with, seat)))
            rows.append(Answer("up", "Move up", partial(self._swap, seat, seat - 1)))
        if seat < len(self.players) - 1:
            rows.append(Answer("down", "Move down", partial(self._swap, seat, seat + 1)))
        rows.append(Answer("rename", "Rename", partial(self._ask_new_name, player)))
        if player.level and len(self._levels) > 1:
            levels = {f"{each.title()} bot": partial(self._change, name, level=each) for each in self._levels}
            rows.append(Answer("level", f"Level: {player.level}", lambda: Question(f"How good is {name}?", levels)))
        if player.is_person and self._has_hints():
            label = "No hints" if player.hints else "Allow hints"
            rows.append(Answer("hints", label, partial(self._change, name, hints=not player.hints)))
        if has_figures(scoring):
            start = player.start if player.start and scoring.fits(player.start) else None
            give = partial(self._give_start, name)
            rows.append(Answer("start", "Head start", partial(ask_head_start, scoring, name, start, give)))
        return Question.of(f"{name}'s seat", rows)

    def _change(self, called: str, **fields: Any) -> None:
        self.players = [replace(each, **fields) if each.name == called else each for each in self.players]

    def _give_start(self, name: str, start: Standing | None) -> None:
        self._change(name, start=start)

    def _start_with(self, seat: int) -> None:
        self.players = self.players[seat:] + self.players[:seat]

    def _swap(self, seat: int, other: int) -> None:
        self.players[seat], self.players[other] = self.players[other], self.players[seat]

    # Names

    def _ask_which_other(self) -> Question:
        def about(name: str) -> Question:
            rename = Answer("rename", "Rename", partial(self._ask_new_name, Player(name)))
            off = Answer("forget", "Take off the list", partial(forget, name))
            return Question.of(name, [BACK, rename, off], note="Somebody who is taken off keeps their wins.")

        def forget(name: str) -> None:
            forget_person(name)
            self.list_again()

        names = [name for name in family() if not self.find(name)]
        rows = [Answer(f"person-{name}", f"{name}: not playing", partial(about, name)) for name in names]
        return Question.of("Who?", [BACK, *fold(lambda: rows, MOST_ROWS - 1, "More people")])

    def _ask_new_name(self, player: Player) -> TextQuestion:
        def rename(typed: str) -> object:
            now = check_name(typed)
            if self.find(was) and name_key(now) != name_key(was):
                check_names([*self.names, now])
            if player.is_person:
                check_unclaimed(now, by=was)
            self._change(was, name=now)
            self.list_again()
            return mend_name(was, now, self.list_again) if player.is_person else None

        was = player.name
        note = EVERYWHERE if player.is_person and not is_stand_in(was) else ""
        return TextQuestion(f"A new name for {was}:", rename, was, note)
