import random
from collections import Counter

import pytest

from cardtable.games import find_game
from cardtable.practice.tournament.figures import Totals, interval, percentile
from cardtable.practice.tournament.matches import Played, Tournament


def test_rotations_that_always_agree_count_as_one_trial():
    """Wilson's interval for 60 of 100, not for 120 of 200."""
    assert interval({(2, 2): 60, (0, 2): 40}) == pytest.approx((0.502, 0.6906), abs=0.001)


def test_deals_whose_luck_cancels_give_a_narrower_interval():
    low, high = interval({(1, 2): 80, (2, 2): 20})
    assert 0.55 < low < 0.6 < high < 0.65


@pytest.mark.parametrize("outcome", [(0, 2), (1, 2), (2, 2), (0.5, 1)])
def test_a_few_like_deals_prove_little(outcome):
    low, high = interval({outcome: 3})
    assert 0 <= low <= outcome[0] / outcome[1] <= high <= 1
    assert high - low > 0.5


@pytest.mark.parametrize("deals", [5, 30, 200])
@pytest.mark.parametrize("odds", [(4, 0, 6), (1, 8, 1), (0, 9, 1), (9, 1, 0), (2, 4, 4)])
def test_the_interval_holds_the_truth_about_95_times_in_100(deals, odds):
    chance, truth, held = random.Random(1), (odds[1] / 2 + odds[2]) / 10, 0
    for _ in range(400):
        low, high = interval(Counter(chance.choices([(0, 2), (1, 2), (2, 2)], odds, k=deals)))
        held += low <= truth <= high
    assert held >= 0.92 * 400


def test_percentile():
    assert percentile(Counter({1: 99, 500: 1}), 99) == 1
    assert percentile(Counter({1: 98, 500: 2}), 99) == 500


def test_totals():
    totals = Totals(Tournament.of(find_game("underdog"), ["easy", "normal"], {}, 3, 1))
    totals.add(Played([1.5, 0.5], [100, 80], [Counter({1000: 3}), Counter()], matches=2, rounds=6, moves=24))
    totals.add(Played([0, 1], [20, 70], [Counter({5000: 1}), Counter()], matches=1, rounds=3, moves=9))
    figures = totals.figures()
    assert (figures.matches, figures.deals, figures.mean_rounds, figures.mean_moves) == (3, 2, 3, 11)
    assert [(bot.win_share, bot.mean_score, bot.decision_ms_mean, bot.decision_ms_p99) for bot in figures.bots] == [
        (0.5, 40, 2, 5),
        (0.5, 50, 0, 0),
    ]
