import random

import pytest

from cardtable.games.underten import scoring
from cardtable.games.underten.expert.outlook import after_round
from cardtable.games.underten.options import HouseRules


@pytest.mark.parametrize("mode", ["match", "round", "wins"])
def test_the_outlook_agrees_with_the_rules(mode):
    rules, chance, endings = HouseRules(mode, limit=20, wins=3), random.Random(1), 0
    for _ in range(500):
        seats = range(chance.randint(2, 4))
        scores = [chance.randint(0, 2 if mode == "wins" else 20) for _ in seats]
        totals = {seat: chance.randint(0, 9) for seat in seats}
        declarer = chance.choice([None, *seats])
        end = scoring.showdown(totals, declarer)
        after = scoring.score_round(rules, scores, totals, end).totals
        winners = scoring.match_winners(rules, after, seats, end)
        outlook, _ = after_round(rules, scores, list(totals.values()), declarer)
        if winners:
            endings += 1
            assert outlook == (0 in winners) / len(winners)
        else:
            assert outlook == 0 if scoring.is_out(rules, after[0]) else 0 < outlook < 1
    assert endings > 50


def test_a_lead_counts_for_more_near_the_limit():
    rules = HouseRules("match", limit=50, wins=5)
    early, late = (after_round(rules, [score, score], [2, 9], 0)[0] for score in (0, 38))
    assert 0.5 < early < late < 1
