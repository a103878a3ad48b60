import pytest

from tests.games.stacking import deal, play, stacked
from tests.games.underten.positions import choice, holding, opening

careful = pytest.mark.parametrize("level", ["normal", "expert"])


@careful
def test_takes_a_discard_that_makes_a_set(level):
    assert choice(level, opening("KS KH 3S 5S 7S 9S JS", "KD")) == "draw discard"


@careful
def test_leaves_a_high_stray(level):
    assert choice(level, opening("AS 2S 3S 4S 5S 6S 7S", "KD")) == "draw deck"


@careful
def test_throws_the_whole_set_that_leaves_a_hand_to_declare_on(level):
    match = opening("KS KH KD AS AH 2S 2H", "9D", "KC")
    play(match, "draw deck")
    assert choice(level, match) == "throw KS KH KD KC"


@careful
def test_declares_against_a_hand_that_cannot_be_lower(level):
    assert choice(level, holding("AS 2S", "4H 5H 6H 7H 8H 9H 10H")) == "declare"


@careful
def test_does_not_declare_against_a_card_that_it_saw_taken(level):
    match = stacked("underten", 2, deal("9S 9H 9D 9C AS 2S 3S", "KS KH KD KC QS QH QD", then="5C AH QC 6C 7C AD"))
    play(match, "draw deck", "throw 9S 9H 9D 9C", "draw deck", "throw QS QH QD QC")
    play(match, "draw deck", "throw 6C", "draw deck", "throw 7C")
    play(match, "draw deck", "throw AH", "draw discard", "throw KS KH KD KC")
    assert choice("easy", match) == "declare"
    assert choice(level, match) != "declare"


def test_normal_keeps_back_a_rank_that_the_next_player_collects():
    match = stacked("underten", 2, deal("KS KH 9S 2S 3S 4S 5S", "KD 2C 4C 6C 8C 10C JC", then="7D AS 6D"))
    play(match, "draw deck", "throw KS", "draw discard", "throw JC", "draw deck")
    assert choice("normal", match) == "throw 9S"
