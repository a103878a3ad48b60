import re

import pytest

from cardtable.core.phrases import written
from cardtable.games import find_game
from cardtable.games.phase10.cards import PACK
from cardtable.games.phase10.moves import read_move
from tests.games.phase10.positions import (
    after_a_lay,
    after_a_take,
    careless_match,
    choice,
    facing,
    moment,
    skip_at_a_table_of_three,
)
from tests.games.phase10.scripted import TWO_SETS, drawn
from tests.games.stacking import play

COACH = find_game("phase10").coach()
ONE_SHORT = "R3 B3 G3 R7 B7 R1 B2 G5 B9 R11"
PAIRS = "R3 B3 R7 B7 R9 B9 R10 B10 R5 B5"


def hint(match):
    view, moves = moment(match)
    return written(COACH.advise(view, moves).reason, view, PACK)


def verdict(match, played):
    return COACH.judge(*moment(match), read_move(played))


def test_hints_for_drawing():
    assert hint(facing(ONE_SHORT, "G7")) == "Take G7: it completes phase 1"
    assert hint(facing(PAIRS, "G7")) == "Take G7: it leaves your phase 1 card short"
    # Six more 7s and eight Wilds.
    assert hint(facing(ONE_SHORT, "R12")) == "Draw from the deck: 14 of the 97 unseen cards would help you"
    assert hint(facing(TWO_SETS, "R12")) == "Draw from the deck: you already have all of phase 1"


def test_hints_through_a_turn_that_goes_out():
    match, hints = drawn(TWO_SETS), []
    while not match.sheet:
        hints.append(hint(match))
        play(match, choice("expert", match))
    assert hints[0] == "Lay phase 1: it sheds 30 points, and you can go out"
    assert re.fullmatch(r"Hit [RBG][37] on your set: you can go out, for 0 points", hints[1])
    assert hints[-1] == "Discard B12: you go out, for 0 points"


def test_hints_for_ending_the_turn():
    assert hint(drawn(PAIRS, "B12")) == "Discard B12: you can spare it; your phase is 2 cards short"
    assert hint(skip_at_a_table_of_three()) == "Skip Mia: they have only 4 cards left"


def test_a_close_call_is_no_slip():
    assert verdict(drawn("R3 B3 G3 R7 B7 R1 B2 G5 B9 R11", "R12"), "discard R11") is None


def test_slips_are_ranked_across_kinds_of_move():
    small = verdict(facing(PAIRS, "R12"), "draw discard")
    large = verdict(drawn("R3 R4 R5 R6 R7 R8 B1 B12 G12 Y11", "G3", phases="5"), "discard R6")
    assert small.reason == "Draw from the deck: taking {R12} costs about 1 turn"
    assert re.fullmatch(r"Discard \{\w+\}: keeping \{R6\} saves about \d+ turns", large.reason)
    assert large.cost > 2 * small.cost > 0


def test_a_missed_way_out_is_named():
    assert verdict(drawn(TWO_SETS), "discard B12").reason == "Lay phase 1: you could go out, for 0 points"


def test_feeding_the_next_player_is_named():
    slip = verdict(after_a_take("R3 B3 G3 R7 B7 R5 B5 R4 B4 R9", "R1"), "discard R9")
    assert slip.reason == "Discard {R1}: keep {R9}, about 8 in 10 that {@0} wants it"
    slip = verdict(after_a_lay("R5 B5 G5 R9 B9 G3 G7 Y3 Y7 R1", "B11"), "discard G7")
    assert slip.reason == "Discard {B11}: keep {G7}, which {@0} could hit"


def test_a_lay_in_the_players_own_arrangement_is_judged():
    match = drawn("R3 B3 G3 R7 B7 G7 W W R1 B2", "G5")
    assert verdict(match, "lay W R3 B3 G3 / R7 W B7 G7") is None


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"phases": "2,4,8,9"}),
        (3, {"phases": "3,6,10", "runs": "any-colour", "advance": "always"}),
        (6, {"phases": "2,1", "runs": "any-colour", "skips": "next"}),
    ],
)
def test_every_line_of_a_careless_match_is_short_and_the_hint_is_the_experts_move(players, options):
    slips = 0
    for match, played in careless_match(players, seed=1, **options):
        view, moves = moment(match)
        advice, slip = COACH.advise(view, moves), COACH.judge(view, moves, played)
        assert str(advice.move) == choice("expert", match)
        assert COACH.judge(view, moves, advice.move) is None
        assert re.search(r"\d", advice.reason)
        if slip:
            slips += 1
            assert slip.better == advice.move != played
        for line in (advice, slip or advice):
            assert len(written(line.reason, view, PACK)) <= 72
    assert slips
