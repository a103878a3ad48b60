"""The finder against a search of every way to pick the groups, written without the rules' own code."""

from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from cardtable.games.phase10.cards import PACK, SKIP, WILD
from cardtable.games.phase10.finder import closest, find_lay
from cardtable.games.phase10.groups import PHASES, make_phase

COLOURS = ("red", "blue", "green", "yellow")


def is_group(kind, cards, one_colour):
    numbered = [card for card in cards if card is not WILD]
    if not numbered or SKIP in cards:
        return False
    numbers, colours = {card.rank for card in numbered}, {card.suit for card in numbered}
    if kind == "set":
        return len(numbers) == 1
    if kind == "colour":
        return len(colours) == 1
    in_line = len(numbers) == len(numbered) and max(numbers) - min(numbers) < len(cards)
    return in_line and (len(colours) == 1 or not one_colour)


def wilds_used(hand, needs, one_colour):
    """For every way to lay these groups, how many Wilds it takes."""
    if not needs:
        yield 0
        return
    for cards in set(combinations(hand, needs[0].size)):
        if is_group(needs[0].kind, cards, one_colour):
            left = list(hand)
            for card in cards:
                left.remove(card)
            yield from (cards.count(WILD) + more for more in wilds_used(left, needs[1:], one_colour))


@st.composite
def hands(draw):
    """Eleven cards from a narrow part of the pack, as hands from all of it seldom come near a phase."""
    low = draw(st.integers(1, 12))
    numbers = range(low, low + draw(st.sampled_from([2, 3, 5, 9, 12])))
    colours = COLOURS[: draw(st.integers(1, 4))]
    pool = [card for card in PACK.cards if card.rank in numbers and card.suit in colours] + [SKIP]
    draw(st.randoms(use_true_random=True)).shuffle(pool)
    return ([WILD] * draw(st.sampled_from([0, 0, 1, 1, 2, 2, 3, 4, 6, 8])) + pool)[:11]


@pytest.mark.parametrize("one_colour", [True, False])
@settings(max_examples=150)
@given(hand=hands())
@example(hand=PACK.read("R3 B3 G3 R4 R5 R6 Y9 Y11 S S B12"))
@example(hand=PACK.read("R3 B3 W W W W W W S S S"))
@example(hand=PACK.read("R3 W W W W W W W W S S"))
@example(hand=PACK.read("R3 R4 R5 R6 W W W S S S S"))
@example(hand=PACK.read("R3 R3 B3 B3 G3 G3 Y3 Y3 S S S"))
def test_a_lay_is_found_exactly_when_there_is_one_and_with_the_fewest_wilds(hand, one_colour):
    hand = sorted(hand, key=str)
    for phase, needs in PHASES.items():
        fewest = min(wilds_used(hand, needs, one_colour), default=None)
        lay = find_lay(hand, phase, one_colour)
        assert (lay is None) == (fewest is None), phase
        assert any(part.lacking for part in closest(hand, phase, one_colour)) == (lay is None), phase
        if lay:
            make_phase(phase, lay.groups, one_colour)
            cards = sum(lay.groups, ())
            assert all(cards.count(card) <= hand.count(card) for card in cards)
            assert cards.count(WILD) == fewest, phase
