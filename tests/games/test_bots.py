"""What every game's bots and coach must do."""

import copy
import os
import random
import subprocess
import sys
from itertools import cycle, islice

import msgspec
import pytest

from cardtable import make_bot, new_match
from cardtable.core.bots import LEVELS, Grade, accuracy
from cardtable.core.phrases import written
from cardtable.games import GAMES
from cardtable.testing.pages import option_sets
from tests.games.stacking import NAMES

BRIEF = {"underten": {"limit": 10, "wins": 1}, "phase10": {"phases": "2"}}
MOST_MOVES = 20_000


@pytest.fixture
def hasty(monkeypatch):
    """Experts that take the same steps on fewer samples."""
    monkeypatch.setattr("cardtable.games.underten.expert.search.EFFORT", dict.fromkeys(range(2, 7), 6))
    monkeypatch.setattr("cardtable.games.underten.expert.search.BATCH", 3)
    monkeypatch.setattr("cardtable.games.underten.expert.deals.SETTLING", 20)
    monkeypatch.setattr("cardtable.games.underdog.expert.EFFORT", 60)


def decisions(game, levels, seed, **options):
    """Each seat's view, moves and choice through a whole match. `play` refuses an illegal one."""
    match = new_match(game.key, NAMES[: len(levels)], options=BRIEF.get(game.key, {}) | options, seed=seed)
    for _ in range(MOST_MOVES):
        seat = match.to_act[-1]
        view, moves = match.view(seat), match.legal_moves(seat)
        move = make_bot(game.key, levels[seat], seed=seed).choose(view, moves)
        match.play(seat, move)
        yield view, moves, move
        if match.winners:
            return
    pytest.fail("The match did not end.")


def tables():
    """Every option and every player count, though not every pairing of the two."""
    for game in GAMES.values():
        options = list(option_sets(game))
        pairs = islice(zip(cycle(game.seats), cycle(options)), max(len(game.seats), len(options)))
        for players, chosen in pairs:
            label = "-".join([game.key, str(players), *(f"{name}={value}" for name, value in chosen.items())])
            yield pytest.param(game, players, chosen, id=label)


every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.mark.parametrize(("game", "players", "options"), tables())
def test_bots_of_every_level_finish_a_match_with_legal_moves(hasty, game, players, options):
    levels = ["expert", "easy", "normal", "normal", "easy", "normal"][:players]
    assert {view.seat for view, _, _ in decisions(game, levels, players, **options)} == set(range(players))


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_two_bots_of_a_level_do_not_pass_a_card_for_ever(hasty, game, level):
    for seed in range(2):
        taken = []
        for view, _, move in decisions(game, [level, level], seed):
            if str(move).startswith("draw"):
                taken.append(view.pile[-1] if str(move) == "draw discard" else object())
            assert len(taken) < 4 or len(set(taken[-4:])) > 1


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_a_seeded_choice_depends_only_on_the_view_and_the_moves(hasty, game, level):
    played = list(decisions(game, [level] * 3, 5))
    veteran = make_bot(game.key, level, seed=5)
    for view, moves, move in reversed(played[:30]):
        assert veteran.choose(copy.deepcopy(view), copy.deepcopy(moves)) == move


def test_a_seed_gives_the_same_moves_in_another_process():
    program = (
        "from tests.games.test_bots import *\n"
        "for game in GAMES.values():\n"
        "    print(*[move for _, _, move in islice(decisions(game, LEVELS, 1), 24)])\n"
    )
    here = [[str(move) for _, _, move in islice(decisions(game, LEVELS, 1), 24)] for game in GAMES.values()]
    environment = os.environ | {"PYTHONHASHSEED": "77", "PYTHONPATH": os.pathsep.join(sys.path)}
    there = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, text=True, check=True)
    assert there.stdout.splitlines() == [" ".join(moves) for moves in here]


@every_game
def test_a_seat_with_no_move_is_told_so(game):
    view = new_match(game.key, NAMES[:2], seed=1).view(1)
    with pytest.raises(ValueError, match="not this seat's turn"):
        make_bot(game.key, "expert").choose(view, [])
    with pytest.raises(ValueError, match="not this seat's turn"):
        game.coach().advise(view, [])


@every_game
def test_advice_is_one_short_line_and_is_never_called_a_mistake(hasty, monkeypatch, game):
    monkeypatch.setattr("cardtable.games.underten.coach.study.DEALS", 120)
    monkeypatch.setattr("cardtable.games.underdog.coach.study.DEALS", 40)
    coach = game.coach()
    for view, moves, played in islice(decisions(game, ["easy", "normal", "easy"], 2), 80):
        view = msgspec.structs.replace(view, players=tuple(name.ljust(16, "x") for name in view.players))
        advice = coach.advise(view, moves)
        line = written(advice.reason, view, game.pack)
        assert len(line) <= 78 and "\n" not in line, line
        assert coach.advise(view, moves) == advice
        assert coach.judge(view, moves, advice.move) is None
        if verdict := coach.judge(view, moves, played):
            assert verdict.better != played and verdict.cost > 0
            assert verdict.habit in coach.habits or not verdict.reason
            assert len(written(verdict.reason, view, game.pack)) <= 96  # a review has two rows for it


@every_game
def test_a_coach_ranks_the_expert_above_random_play(hasty, monkeypatch, game):
    monkeypatch.setattr("cardtable.games.underdog.coach.study.DEALS", 40)
    coach, chance = game.coach(), random.Random(1)
    seen = list(islice(decisions(game, ["expert", "expert"], 2), 30))
    expert = accuracy(coach.grade(*each) for each in seen)
    careless = accuracy(coach.grade(view, moves, chance.choice(moves)) for view, moves, _ in seen)
    assert expert > 70 and careless < 50


def test_an_accuracy_is_100_only_with_nothing_lost_and_none_with_nothing_at_stake():
    grades = [[Grade(0, 5)], [Grade(0.01, 5)], [Grade(1, 5), Grade(4, 5)], [Grade(9, 5)], [Grade(0, 0)], []]
    assert list(map(accuracy, grades)) == [100, 99, 50, 0, None, None]


@every_game
def test_habits_have_keys_of_their_own_and_one_line_of_advice(game):
    habits = game.coach().habits
    assert len({habit.key for habit in habits}) == len(habits)
    assert max(len(habit.advice) for habit in habits) <= 72
