"""Ticking who is here, among the family's people."""

from collections.abc import Callable, Sequence
from functools import partial

from cardtable.core.questions import MOST_ROWS, TICKED, UNTICKED, Answer, Question, TextQuestion, fold
from cardtable.core.text import listed, name_key
from cardtable.play.people import SOMEBODY_NEW, check_unclaimed, read_names
from cardtable.storage.people import family, is_stand_in, remember_people
from cardtable.table.players import Player


class Ticks:
    """Who is ticked, in the order in which they play. `done` is called when the page is closed."""

    def __init__(
        self, text: str, players: Sequence[Player], most: int, done: Callable[["Ticks"], object] | None = None
    ) -> None:
        self.text, self.players, self.most, self._done = text, list(players), most, done
        self._listed: list[Player] = []  # keeps its order while the page is open, so that no row moves when ticked

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.players]

    @property
    def named(self) -> bool:
        """Whether anybody is ticked under a name of their own."""
        return any(each.is_person and not is_stand_in(each.name) for each in self.players)

    def question(self) -> Question:
        self.list_again()
        return self._page()

    def list_again(self) -> None:
        """Put those who are ticked first, and the rest of the family after them."""
        self._listed = [*self.players, *[Player(name) for name in family() if not self.find(name)]]

    def find(self, name: str) -> Player | None:
        return next((each for each in self.players if name_key(each.name) == name_key(name)), None)

    def add(self, player: Player) -> None:
        """Tick somebody. Raises ValueError if there is no room."""
        if len(self.players) >= self.most:
            raise ValueError(f"There is room for {self.most}. Untick somebody first.")
        self.players.append(player)

    def more_rows(self) -> list[Answer]:
        return [Answer("add", SOMEBODY_NEW, self.ask_names)]

    def ask_names(self, *, one_by_one: bool = False) -> TextQuestion:
        """Ask for new people's names. `one_by_one` goes on asking until a line is left empty."""

        def submit(text: str) -> TextQuestion | None:
            names = read_names(text)
            self._add_all(names)
            people = sum(each.is_person for each in self.players)
            return self.ask_names(one_by_one=True) if one_by_one and names and people < self.most else None

        if one_by_one and self.named:
            so_far = listed([each.name for each in self.players if each.is_person])
            return TextQuestion(f"{so_far}. Who else?", submit, note="Leave it empty when that is everyone.")
        return TextQuestion(f"{self.text} Type a name.", submit, note="Or several, with commas between them.")

    def _add_all(self, names: Sequence[str]) -> None:
        """Tick all of these people or, raising ValueError, none."""
        before = self.players.copy()
        known = {name_key(name): name for name in family()}
        try:
            for name in names:
                check_unclaimed(name)
                if (there := self.find(name)) and there.is_person:
                    raise ValueError(f"{there.name} is playing already. For another {there.name}, add an initial.")
                self.add(Player(known.get(name_key(name), name)))
        except ValueError:
            self.players = before
            raise
        remember_people([known.get(name_key(name), name) for name in names])
        self.list_again()

    def _page(self) -> Question:
        more = self.more_rows()
        ticks = fold(self._ticks, MOST_ROWS - 1 - len(more), "More people", stays=True)
        done = Answer("back", "Done", partial(self._done, self) if self._done else None)
        note = listed(self.names) or "Nobody is ticked."
        return Question.page(self.text, [*ticks, *more, done], self._page, note)

    def _ticks(self) -> list[Answer]:
        rows = []
        for each in self._listed:
            playing = self.find(each.name)
            player = playing or each
            label = f"{TICKED if playing else UNTICKED}{with_level(player)}"
            rows.append(Answer(f"tick-{each.name}", label, partial(self._toggle, player)))
        return rows

    def _toggle(self, player: Player) -> None:
        if playing := self.find(player.name):
            self.players.remove(playing)
            self._listed = [playing if each.name == playing.name else each for each in self._listed]
        else:
            self.add(player)


def who_shares(
    text: str, names: Sequence[str], most: int, then: Callable[[Sequence[str]], object]
) -> Question | TextQuestion:
    """Ask who plays at this computer at a LAN table. With nobody on the family's list, the names are typed."""
    if not family():
        note = "Sharing it? Put commas between your names. Leave it empty if nobody does."
        return TextQuestion(text, lambda typed: then(read_names(typed)), note=note)
    ticks = Ticks(text, [Player(name) for name in names], most, lambda ticks: then(ticks.names))
    return ticks.question()._replace(at="back" if names else "")


def with_level(player: Player) -> str:
    return f"{player.name} ({player.level} bot)" if player.level else player.name
