import re

import pytest

from cardtable.core.phrases import written
from cardtable.games import find_game, new_match
from cardtable.games.phase10.cards import PACK
from cardtable.games.phase10.moves import Discard, Lay, read_move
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
    assert hint(facing(PAIRS, "G7")) == "Take G7: phase 1 is then 1 card short"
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
    assert hint(drawn(PAIRS, "B12")) == "Discard B12: phase 1 is 2 cards short, waiting for a 3, 5, 7, 9 or 10"
    assert hint(skip_at_a_table_of_three()) == "Skip Mia: they have only 4 cards left"


def test_a_hint_that_keeps_the_obvious_discard_says_why():
    match = after_a_take("R3 B3 G3 R7 B7 R5 B5 R4 B4 R11", "R1", taken="Y11")
    assert hint(match) == "Discard R1, not R11: Mia would want R11 about 8 times in 10"


def test_a_picked_card_is_set_beside_the_experts():
    view, moves = moment(drawn(ONE_SHORT, "R12"))
    advised = COACH.advise(view, moves)
    spare, needed = (COACH.compare(view, moves, PACK.read(card)) for card in ("B2", "R7"))
    assert str(spare.move) == "discard B2" and "about as good as the expert's" in spare.reason
    assert needed.move == advised.move and "keeping {R7} saves" in needed.reason


@pytest.mark.parametrize(
    ("match", "move", "habit"),
    [
        (facing(ONE_SHORT, "G7"), "draw deck", "pass"),
        (facing(PAIRS, "R12"), "draw discard", "take"),
        (drawn(TWO_SETS), "discard B12", "wait"),
        (drawn(PAIRS, "W"), "discard W", "wild"),
        (drawn(ONE_SHORT, "R12"), "discard R7", "break"),
    ],
)
def test_a_mistake_names_its_habit(match, move, habit):
    assert verdict(match, move).habit.key == habit


def test_a_close_call_is_no_slip():
    assert verdict(drawn("R3 B3 G3 R7 B7 R1 B2 G5 B9 R11", "R12"), "discard R11") is None


def test_slips_are_ranked_across_kinds_of_move():
    small = verdict(facing(PAIRS, "R12"), "draw discard")
    large = verdict(drawn("R3 R4 R5 R6 R7 R8 B1 B12 G12 Y11", "G3", phases="5"), "discard R6")
    assert small.reason == "Draw from the deck: taking {R12} costs about 1 turn"
    assert re.fullmatch(r"Discard \{\w+\}: keeping \{R6\} saves about \d+ turns", large.reason)
    assert large.cost > 2 * small.cost > 0


def test_a_discard_that_was_passed_up_is_said_to_be_good_for_something():
    assert verdict(facing(ONE_SHORT, "G7"), "draw deck").reason == "Take {G7}: it completes phase 1"


def test_a_missed_way_out_is_named():
    assert verdict(drawn(TWO_SETS), "discard B12").reason == "Lay phase 1: you could go out, for 0 points"


def test_feeding_the_next_player_is_named():
    slip = verdict(after_a_take("R3 B3 G3 R7 B7 R5 B5 R4 B4 R9", "R1"), "discard R9")
    assert slip.reason == "Discard {R1}, not {R9}: {@0} would want {R9} about 8 times in 10"
    slip = verdict(after_a_lay("R5 B5 G5 R9 B9 G3 G7 Y3 Y7 R1", "B11"), "discard G7")
    assert slip.reason == "Discard {B11}, not {G7}: {@0} could hit {G7}"


def test_a_lay_in_the_players_own_arrangement_is_judged():
    match = drawn("R3 B3 G3 R7 B7 G7 W W R1 B2", "G5")
    assert verdict(match, "lay W R3 B3 G3 / R7 W B7 G7") is None


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"phases": "2,4,8,9"}),
        (3, {"phases": "3,6,10", "runs": "any-colour", "advance": "always"}),
        (2, {"phases": "1,4,8", "order": "any"}),
        (3, {"phases": "set2+set2+set2+set2,run3+colour4"}),
        (6, {"phases": "2,1", "runs": "any-colour", "skips": "next"}),
    ],
)
def test_every_line_of_a_careless_match_is_short_and_no_offered_lay_is_blamed(players, options):
    slips = 0
    for match, played in careless_match(players, seed=1, **options):
        view, moves = moment(match)
        advice, slip = COACH.advise(view, moves), COACH.judge(view, moves, played)
        for lay in [move for move in moves if isinstance(move, Lay)]:
            assert COACH.judge(view, moves, lay) is None
            assert str(advice.move) == choice("expert", match)
        assert COACH.judge(view, moves, advice.move) is None
        if slip:
            slips += 1
            assert slip.better == advice.move != played
        for line in (advice, slip or advice):
            assert len(written(line.reason, view, PACK)) <= 78, line.reason
    assert slips


@pytest.mark.parametrize("options", [{"phases": "2,5"}, {"phases": "1,3,8", "order": "any"}])
def test_the_hints_of_one_turn_agree(options):
    match, take, takes = new_match("phase10", ["Mia", "Raj"], options=options, seed=3), None, 0
    while match.to_act:
        view, moves = moment(match)
        advice = COACH.advise(view, moves)
        if take:
            takes += 1
            assert advice.move != Discard(view.drawn)
            if promised := re.search(r"completes (phase \d+)", take.reason):
                assert advice.reason.startswith(f"Lay {promised[1]}:")
        take = advice if str(advice.move) == "draw discard" else None
        play(match, advice.move)
    assert takes > 3
