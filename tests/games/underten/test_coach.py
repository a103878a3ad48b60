import re

import pytest
from msgspec.structs import replace

from cardtable import make_bot, new_match
from cardtable.core.cards import STANDARD
from cardtable.core.study import two_chances
from cardtable.games.underten.coach import UnderTenCoach
from cardtable.games.underten.coach.hints import why_declare_or_not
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
        "Take {7D}: it makes a pair, so you can shed 14 points": opening("7S AS 2S 3S 4S 5S 6S", "7D"),
        "Draw from the deck: 21 of the 44 unseen cards would pair with yours": opening("AS 2S 3S 4S 5S 6S 7S", "KD"),
        "Throw {KS} {KH} {KD} {KC}: it sheds 40 points and leaves you 6": four_kings(),
        "Declare: your 3 is lowest more than 9 times in 10": holding("AS 2S", "4H 5H 6H 7H 8H 9H 10H"),
    }
    assert [coach.advise(*asked(match)).reason for match in reasons.values()] == list(reasons)


def test_a_take_promises_the_throw_that_the_next_hint_gives_and_a_surprise_is_explained():
    match, bot, said = new_match("underten", ["Mia", "Raj", "Lu"], seed=11), make_bot("underten", "normal", seed=11), []
    while len(said) < 4:
        view, moves = asked(match)
        advice = coach.advise(view, moves) if view.seat == 0 else None
        said += [advice.reason] if advice else []
        match.play(view.seat, advice.move if advice else bot.choose(view, moves))
    assert said[:2] == [
        "Take {4H}: it makes a pair for later; throw {10H} {10C} first",
        "Throw {10H} {10C}: it sheds 20 points and leaves you 29",
    ]
    assert said[3] == "Throw {4S} {4H}, not {QH}: {QH} may yet pair, with 3 more unseen"


def test_the_obvious_throw_is_advised_where_it_is_about_as_good():
    match = opening("2S 3S 5S 7S 8S 9S JS", "KD", "AD")
    play(match, "draw deck")
    assert str(coach.advise(*asked(match)).move) == "throw JS"


def test_long_odds_read_as_english():
    view = holding("AS 6S", "AH").view(0)
    assert [why_declare_or_not(view, read_move("draw deck"), chance) for chance in (0.01, 0.1, 0.99)] == [
        "Draw and do not declare: your 7 is lowest less than 1 time in 10",
        "Draw and do not declare: your 7 is lowest about 1 time in 10",
        "Draw: your 7 is lowest more than 9 times in 10, but waiting pays more",
    ]


def test_two_chances_never_read_as_their_opposite_or_as_the_same_figure():
    assert [two_chances(*pair, "to win") for pair in [(0.35, 0.32), (0.08, 0.001), (0.501, 0.499), (1, 0.995)]] == [
        "35% to win, not 32%",
        "8% to win instead of under 1%",
        *["a slightly better chance to win"] * 2,
    ]


def test_a_picked_card_is_set_beside_the_experts():
    match = holding("JS QS AS", "2H 3H")
    play(match, "draw deck")
    advice = coach.advise(*asked(match))
    other = next(card for card in STANDARD.read("JS QS") if (card,) != advice.move.cards)
    alike, worse = (coach.compare(*asked(match), [card]) for card in (other, STANDARD.card("AS")))
    assert alike.move.cards == (other,) and "is about as good as the expert's" in alike.reason
    assert worse.move == advice.move and " beats {AS}: " in worse.reason
    for no_other_move in (advice.move.cards, STANDARD.read("AS 3S")):
        assert coach.compare(*asked(match), no_other_move) == advice


@pytest.mark.parametrize(
    ("match", "move", "habit"),
    [
        (four_kings(), "throw KS KH", "split"),
        (four_kings(), "throw AS AH", "set"),
        (opening("KS KH 2S 3S 4S 5S 6S", "KD"), "draw deck", "pair"),
        (opening("KS KH KD KC AS AH AD", "QD"), "draw discard", "take"),
        (holding("4S 5S", "AH"), "declare", "rash"),
    ],
)
def test_a_mistake_names_its_habit(match, move, habit):
    assert judged(match, move).habit.key == habit


def test_a_blunder_counts_in_a_match_that_is_lost():
    view, moves = asked(four_kings())
    lost = replace(view, rules=replace(view.rules, limit=500), scores=(480, 0))
    grade = coach.grade(lost, moves, read_move("throw AS"))
    assert grade.lost > 0 and grade.mistake.points > 3 and "points on the others" in grade.mistake.reason


def test_an_answer_is_clear_only_if_every_other_move_is_a_mistake():
    assert str(coach.clear_answer(*asked(opening("KS KH 2S 3S 4S 5S 6S", "KD")))) == "draw discard"
    match = opening("10S JS QS KS AS 3S 5S", "9D", "2D")
    play(match, "draw deck")
    assert coach.clear_answer(*asked(match)) is None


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
