import pytest

from cardtable.core.phrases import named
from tests.pad.keeping import new_pad, score, typed

PILES = "k q 10|2h 3h 4h 5h ad 2d 8d 4s 6s"


@pytest.mark.parametrize(("bonus", "scores"), [("present", (54, 50, 0)), ("overall", (54, 35, 0))])
def test_the_example_in_the_rules_works_out_the_bonus(bonus, scores):
    assert score(new_pad("underdog", bonus=bonus), f"{PILES}|9c|l|3s|b|5d|b").now.scores == scores


def test_with_totals_the_bonus_is_ticked():
    assert score(new_pad("underdog"), "30|=35|9|little|y|3|big|y|5|big|").now.scores == (54, 50, 0)


def test_a_hidden_card_with_no_suit_is_asked_about_the_bonus_suits():
    draft = new_pad("underdog").next_round()
    typed(draft, f"{PILES}|9|l")
    assert named(draft.question.prompt, draft.before.players) == "Did Mia hide ♠ or ♣?"


def test_no_underdog_means_no_bonus_and_no_question():
    assert score(new_pad("underdog", 2), "60|12|0|l|4|l|y").now.scores == (60, 74)


def test_a_card_that_was_left_out_is_mentioned_but_stops_nobody():
    draft = new_pad("underdog").next_round()
    assert typed(draft, "k q|2h 3h 4h 5h ad 2d 8d 4s 6s|9c|l|3s|b|5d|b")
    assert draft.form.caution == "That is 14 cards, and 15 were dealt."


def test_the_bonus_follows_the_players_who_are_left_and_a_leaver_cannot_win():
    pad = score(new_pad("underdog"), "0|90|1|b|y|1|l|n|1|l|n")
    pad.leave(0)
    score(pad, "0|20|1|l|y|1|l|n", "0|20|1|l|n|1|l|y")
    assert (pad.now.scores, pad.now.winners) == ((105, 10, 10), (1, 2))
