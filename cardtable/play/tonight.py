"""What there is to say when a match ends: how the evening stands, and which titles and records it changed."""

from collections.abc import Collection, Sequence
from pathlib import Path

from cardtable.core.text import listed, plural
from cardtable.core.tonight import Tonight, Wins
from cardtable.games import GAMES
from cardtable.storage.history import (
    Best,
    FamilyHistory,
    Played,
    beats,
    careers,
    champions,
    of_game,
    of_month,
    read_history,
    records,
)
from cardtable.storage.saves import SaveFile
from cardtable.table.table import Table

_SHORTEST_STREAK = 3  # that is worth announcing


def report_at(table: Table) -> None:
    """Have a table whose matches are saved tell its seats of the evening after each."""
    if isinstance(save := table.recorder, SaveFile):
        table.report_with(lambda: after_match(save.path) if save.path else None)


def after_match(save: Path) -> tuple[Tonight, Tonight] | None:
    """Work out what this computer shows, and what its guests are sent. It reads every save, so call it in a thread."""
    return tonight(read_history(), save.name)


def tonight(history: FamilyHistory, save: str) -> tuple[Tonight, Tonight] | None:
    """Tell of the match in that save: in full, and naming only its own people. None if it does not count."""
    at = next((at for at, match in enumerate(history.family) if match.result.file == save), None)
    if at is None:
        return None
    match, before = history.family[at], history.family[:at]
    evening = careers([each for each in history.family if each.night == match.night])
    standings = [Wins(each.name, each.won, each.played) for each in evening]
    same_game = of_game(before, match.result.game)
    changes = _titles(match, same_game, GAMES[match.result.game].title)
    changes += [*_records(match, same_game), *_streak(match, before)]
    if len(same_game) < len(before):
        changes += _titles(match, before, "overall")
    return (
        Tonight(tuple(standings), tuple([each.sentence() for each in changes])),
        Tonight(
            tuple([each for each in standings if each.name in match.places]),
            tuple([each.sentence(naming=match.places) for each in changes]),
        ),
    )


class _Change:
    """A piece of news. Its `ending` names `others`, who may not be at the table."""

    def __init__(self, news: str, ending: str = "", others: Sequence[str] = ()) -> None:
        self._news, self._ending, self._others = news, ending, others

    def sentence(self, naming: Collection[str] | None = None) -> str:
        if self._others and (naming is None or all(name in naming for name in self._others)):
            return f"{self._news}{self._ending} {listed(self._others)}."
        return f"{self._news}."


def _titles(match: Played, earlier: Sequence[Played], contest: str) -> list[_Change]:
    if not earlier:
        return []  # the first match of a game takes nothing from anybody
    month = f"{match.night:%B}"
    monthly, ever = _holders(match, of_month(earlier, match.night)), _holders(match, earlier)
    titles = {f"{month} and of all time": ever} if monthly == ever else {month: monthly, "all time": ever}
    changes = []
    for period, (was, now) in titles.items():
        title = f"{contest} champion of {period}"
        if was == now:
            continue
        if level := [name for name in now if name not in match.winners]:
            risen = [name for name in now if name not in was]
            changes.append(_Change(f"{_they(risen, 'is', 'are')} now joint {title}", ", with", level))
        else:
            passed = [name for name in was if name not in now]
            joint = "joint " if len(now) > 1 else ""
            changes.append(_Change(f"{_they(now, 'is', 'are')} now {joint}{title}", ", ahead of", passed))
    return changes


def _holders(match: Played, earlier: Sequence[Played]) -> tuple[list[str], list[str]]:
    """Who held a title before the match, and who does after it."""
    return champions(earlier)[0], champions([*earlier, match])[0]


def _records(match: Played, earlier: Sequence[Played]) -> list[_Change]:
    standing, changes = records(earlier), []
    for attempt in match.result.attempts:
        if (old := standing.get(attempt.title)) and beats(attempt, old.attempt):
            holders = Best(attempt, match).holders
            news = f"Record for {listed(holders)}! {attempt.title}: {plural(attempt.figure, attempt.unit)}"
            changes.append(_Change(news, ", taken from", [name for name in old.holders if name not in holders]))
    return changes


def _streak(match: Played, before: Sequence[Played]) -> list[_Change]:
    people = careers(before)
    longest = max([each.best_streak for each in people], default=0)
    holders = [each.name for each in people if each.name in match.winners and each.streak == longest]
    if not holders or longest + 1 < _SHORTEST_STREAK:
        return []
    passed = [each.name for each in people if each.best_streak == longest and each.name not in holders]
    return [_Change(f"Record for {listed(holders)}! {longest + 1} wins in a row", ", taken from", passed)]


def _they(names: Sequence[str], one: str, several: str) -> str:
    return f"{listed(names)} {one if len(names) == 1 else several}"
