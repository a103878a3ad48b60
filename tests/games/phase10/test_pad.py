import pytest

from cardtable.core.phrases import named
from tests.pad.keeping import correct, new_pad, score, typed


def phases(pad):
    return [pad.now.status(seat).text for seat in range(len(pad.players))]


def test_everyone_who_made_their_phase_moves_on():
    pad = new_pad("phase10", phases="4,8,1")
    assert named(pad.now.heading(), pad.players) == "Hand 1 · Lu deals · Mia starts"
    score(pad, "0|w s 11|y|=85|n")
    assert (pad.now.scores, phases(pad)) == ((0, 50, 85), ["phase 8", "phase 8", "phase 4"])
    assert named(pad.now.heading(), pad.players) == "Hand 2 · Mia deals · Raj starts"


@pytest.mark.parametrize(
    ("hand", "made"), [("w w w", "yes"), ("45", "yes"), ("50", "no"), ("1 2 3 4 5 6 7 8 9 9", "no")]
)
def test_a_short_hand_suggests_that_its_phase_was_made(hand, made):
    draft = new_pad("phase10").next_round()
    typed(draft, hand)
    assert (draft.question.key, draft.question.chosen) == ("made 0", made)


def test_only_one_player_can_go_out():
    draft = new_pad("phase10").next_round()
    typed(draft, "0|0")
    assert draft.question.problem == "Only one player can go out, and Mia has 0 already."


def test_a_blocked_hand_can_be_scored():
    draft = new_pad("phase10", 2).next_round()
    assert typed(draft, "5|y|10|y")
    assert "nobody went out" in draft.form.caution


def test_the_lowest_score_among_those_who_finish_wins():
    assert score(new_pad("phase10", phases="1"), "20|y|15|y|5|n").now.winners == (1,)


def test_a_tie_is_played_off_until_somebody_lays():
    pad = score(new_pad("phase10", phases="1,2"), "0|5|y|60|n", "5|y|0|60|n")
    assert pad.next_round().question.choices == ("Mia", "Raj", "nobody")
    assert not score(pad, "nobody").now.winners
    assert (score(pad, "raj").now.winners, pad.now.scores, pad.now.places) == ((1,), (5, 5, 120), (2, 1, 3))


def test_leaving_a_play_off_gives_it_up():
    pad = score(new_pad("phase10", phases="1"), "5|y|5|y|60|n")
    pad.leave(0)
    assert pad.now.winners == (1,)


def test_without_points_only_phases_are_asked_and_all_who_finish_together_play_off():
    pad = new_pad("phase10", phases="1,2", points="off")
    assert not typed(pad.next_round(), "|||"), "a held Enter must not score empty hands"
    score(pad, "y|y|n", "y|y|y")
    assert (pad.now.play_off, pad.now.playing, pad.now.scores) == (True, (0, 1), (0, 0, 0))


def test_ten_hands_asks_only_for_cards_and_shares_a_tie():
    assert score(new_pad("phase10", phases="1,2", advance="always"), "0|5|60", "5|0|60").now.winners == (0, 1)


def test_ten_hands_needs_its_points():
    with pytest.raises(ValueError, match="won on points"):
        new_pad("phase10", advance="always", points="off")


def test_in_any_order_each_phase_is_named_and_made_once():
    pad = score(new_pad("phase10", 2, phases="4,10,1", order="any"), "0|1|20|10")
    for answer, problem in [("1", "Mia has made phase 1 already."), ("2", "not one of"), ("n", "not one of")]:
        assert not typed(draft := pad.next_round(), f"0|{answer}")
        assert problem in draft.question.problem
    score(pad, "0|4|60|", "0||60|n")
    assert (pad.now.phases, pad.now.winners) == (((1, 4, 10), (10,)), (0,))


def test_a_correction_that_makes_a_later_phase_a_repeat_keeps_that_hands_points():
    pad = score(new_pad("phase10", 2, order="any"), "0|1|60|n", "0|4|70|n")
    correct(pad, 1, {"made 0": "4"})
    assert (pad.now.phases[0], pad.now.scores) == ((4,), (0, 130))
