import re

import pytest

from cardtable import make_bot
from cardtable.core.bots import COACH_SEED
from cardtable.games.underten.coach import UnderTenCoach
from cardtable.games.underten.moves import read_move
from tests.games.stacking import play
from tests.games.underten.positions import asked, holding, opening

coach = UnderTenCoach()


def judged(match, move):
    return coach.judge(*asked(match), read_move(move))


def four_kings():
    match = opening("KS KH KD AS AH 2S 2H", "9D", "KC")
    play(match, "draw deck")
    return match


def test_reasons_carry_their_numbers():
    reasons = {
        "Take {7D}: it pairs, and you can throw 14": opening("7S AS 2S 3S 4S 5S 6S", "7D"),
        "Draw from the deck: 21 of the 44 unseen cards pair with yours": opening("AS 2S 3S 4S 5S 6S 7S", "KD"),
        "Throw {KS} {KH} {KD} {KC}: it sheds 40 and leaves you 6": four_kings(),
        "Declare: better than 9 in 10 that your 3 is lowest": holding("AS 2S", "4H 5H 6H 7H 8H 9H 10H"),
    }
    assert [coach.advise(*asked(match)).reason for match in reasons.values()] == list(reasons)


def test_the_advice_is_the_experts_move():
    view, moves = asked(opening("3S 5S 7S 8S 9S JS QS", "2D"))
    assert coach.advise(view, moves).move == make_bot("underten", "expert", seed=COACH_SEED).choose(view, moves)


def test_the_worse_the_move_the_more_it_costs():
    match = holding("KS 5S AS", "AH 2H")
    play(match, "draw deck")
    bad, worse = judged(match, "throw 5S"), judged(match, "throw AS")
    assert worse.cost > bad.cost > 0


def test_a_verdict_names_the_better_move_and_both_chances():
    verdict = judged(four_kings(), "throw KS KH KD")
    assert verdict.better == read_move("throw KS KH KD KC")
    could, did = re.fullmatch(r"Throwing .* was better: (\d+)% to win the match, not (\d+)%", verdict.reason).groups()
    assert int(could) - int(did) == pytest.approx(verdict.cost, abs=1)


def test_the_order_of_a_set_is_no_mistake():
    assert judged(four_kings(), "throw KC KS KD KH") is None


def test_moves_of_equal_worth_are_never_called_mistakes():
    for drawn in ("2D", "4D", "6D", "8D"):
        match = opening("10S JS QS KS AS 3S 5S", "9D", drawn)
        play(match, "draw deck")
        tens = [read_move(f"throw {card}") for card in ("10S", "JS", "QS", "KS")]
        assert [coach.judge(match.view(0), tens, throw) for throw in tens] == [None] * 4
