import random
from collections import deque

import pytest

from cardtable import new_match
from cardtable.core.cards import STANDARD
from cardtable.games.underten.expert.hands import ONE, packed
from cardtable.games.underten.expert.rollouts import play_out, usual_throw
from tests.games.stacking import NAMES


def cards(text):
    return packed(STANDARD.read(text))


def rolled(hands, deck, top, played=0):
    hands = [cards(hand) for hand in hands]
    deck = deque(cards(card) for card in reversed(deck.split()))
    return play_out(hands, deck, [cards(top)], played, random.Random(1).random), hands


def test_a_set_goes_before_a_single_worth_a_little_more():
    assert usual_throw(cards("4S 4H KS")) == cards("4S 4H")
    assert usual_throw(cards("2S 2H KS")) == cards("KS")


def test_an_empty_hand_declares_when_its_turn_comes_back():
    assert rolled(["QS JS", "KS"], "3S 4S 5S", "KH")[0] == 1


def test_nobody_declares_at_the_turn_limit():
    assert rolled(["AS", "KS"], "3S 4S", "KH", played=23) == (None, [cards("AS"), 0])


@pytest.mark.parametrize("players", [2, 6])
def test_a_rollout_ends_with_real_hands_even_when_the_deck_runs_out(players):
    for seed in range(30):
        match = new_match("underten", NAMES[:players], seed=seed)
        dealt = [match.view(seat).hand for seat in range(players)]
        top = match.view(0).pile[-1]
        deck = deque(ONE[card.rank] for card in STANDARD.cards if card not in (top, *sum(dealt, ())))
        random.Random(seed).shuffle(deck)
        hands = list(map(packed, dealt))
        play_out(hands, deck, [ONE[top.rank]], 0, random.Random(seed).random)
        counts = [[hand >> 3 * (rank - 1) & 7 for rank in ONE] for hand in hands]
        assert hands == [sum(map(int.__mul__, count, ONE.values())) for count in counts]
        assert max(map(sum, zip(*counts, strict=True))) <= 4 and max(map(sum, counts)) <= 7
