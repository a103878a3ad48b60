"""The main menu. What it leads to is imported only when chosen, so that it opens quickly."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from cardtable.core.game import Game
from cardtable.core.questions import MOST_ROWS, Answer, Question, fold
from cardtable.core.text import clean, listed
from cardtable.games import GAMES
from cardtable.play.front_end import FrontEnd
from cardtable.play.saved_games import under_todays_names
from cardtable.storage.last_setup import recall
from cardtable.storage.saves import latest


class Unfinished(NamedTuple):
    """Something to continue."""

    line: str
    played: float  # when, in seconds since 1970
    go_on: Callable[[], object]


def main_menu(front: FrontEnd, seat: Unfinished | None = None, drills_due: str = "") -> Question:
    """Make the main menu. `seat` is one that waits at another computer's table."""
    rows = _continue(front, seat)
    others = [
        Answer("join", "Join a table", front.join, "Find one on this network"),
        Answer("score", "Keep score", partial(_keep_score, front), "A score pad for real cards"),
        Answer("history", "Family table", front.history, "Tonight's wins, champions and records"),
        Answer("practice", "Practice", front.practice, drills_due or "Challenges, drills and today's deal"),
    ]
    rows += [*_fitted(_games(front), MOST_ROWS - len(rows) - len(others) - 1), *others]  # and More
    learn = Answer("learn", "Learn", partial(ask_what_to_learn, front), "A guided round, rules and strategy")
    more = Answer("other", "More", partial(_more, front, learn), "Saved games, Settings, sheets to print")
    if len(rows) + 2 <= MOST_ROWS:
        return Question.of("cardtable", [*rows, learn, more])
    return Question.of("cardtable", [*rows, more._replace(detail="Saved games, Learn, Settings, sheets")])


def ask_what_to_learn(front: FrontEnd) -> Question:
    def which_game(label: str, games: list[Game[Any]], show: Callable[[Game[Any]], object]) -> Question:
        rows = [Answer(game.key, game.title, partial(show, game)) for game in games]
        return Question.of(f"{label}: which game?", fold(lambda: rows, label="Other games"))

    games = list(GAMES.values())
    ways = [
        ("lesson", "A guided round", [game for game in games if game.lesson()], front.lesson),
        ("rules", "The rules", games, front.rules),
        ("strategy", "Strategy", [game for game in games if game.strategy()], front.strategy),
    ]
    rows = [Answer(way, label, partial(which_game, label, some, show)) for way, label, some, show in ways]
    return Question.of("What would you like to learn?", rows)


def _continue(front: FrontEnd, seat: Unfinished | None) -> list[Answer]:
    """Make the row for whichever was played last, a save or a seat."""
    waiting = [seat] if seat else []
    if save := latest():
        line = under_todays_names([save])[0].line
        waiting.append(Unfinished(line, save.played.timestamp(), partial(front.resume, save)))
    if not waiting:
        return []
    last = max(waiting, key=lambda each: each.played)
    return [Answer("continue", "Continue", last.go_on, last.line)]


def _games(front: FrontEnd) -> list[Answer]:
    """Make a row for each game, the one that was set up last first."""
    last = recall().game
    games = sorted(GAMES.values(), key=lambda game: game.key != last)
    rows = [Answer(f"game-{game.key}", game.title, partial(_set_up, front, game), game.summary) for game in games]
    for key, fault in GAMES.faults.items():
        why = partial(front.tell, fault)
        rows.append(Answer(f"game-{key}", clean(key)[:14], why, "Cannot be loaded: choose it to see why"))
    return rows


def _fitted(games: list[Answer], room: int) -> list[Answer]:
    shown = fold(lambda: games, room, "Other games")
    if len(games) > room:
        shown[-1] = shown[-1]._replace(detail=listed([row.label for row in games[room - 1 :]]))
    return shown


def _set_up(front: FrontEnd, game: Game[Any]) -> Question:
    from cardtable.play.setup import Setup

    return Setup(game, front).question()


def _keep_score(front: FrontEnd) -> Question:
    from cardtable.play.pad_setup import which_pad

    return which_pad(front.pad)


def _more(front: FrontEnd, learn: Answer) -> Question:
    from cardtable.play.sheets import which_sheet

    rows = [
        Answer("saves", "Saved games", front.saves, "Go on with one, or watch it again"),
        learn,
        Answer("settings", "Settings", front.settings, "Colours, speed and sound"),
        Answer("sheets", "A score sheet to print", partial(which_sheet, front.tell), "For a game with real cards"),
    ]
    return Question.of("What would you like?", rows)
