"""The expert's counting, against plain arithmetic and the rules."""

import random
from collections import Counter

import pytest

from cardtable.games.phase10.cards import PACK, WILD
from cardtable.games.phase10.expert import going_out, reading
from cardtable.games.phase10.expert.futures import ALL, FUTURES, Futures
from cardtable.games.phase10.expert.laying import Plans, kind_of
from cardtable.games.phase10.finder import find_lay
from cardtable.games.phase10.groups import make_phase
from cardtable.games.phase10.phases import PHASES, Phase
from tests.games.phase10.positions import after_a_take, facing, moment
from tests.games.phase10.scripted import TWO_SETS
from tests.games.stacking import play


def futures_with(unseen, buried="", deck=40):
    return Futures(9, Counter(unseen), Counter(PACK.read(buried)), deck)


def cards_in(future, futures):
    """The cards that come in one future."""
    copies = [(card, count) for card in dict.fromkeys(PACK.cards) for count in range(1, 8)]
    return [card for card, count in copies if futures.bring((card,), count) >> future & 1]


def test_more_copies_unseen_means_a_shorter_wait():
    sevens, rest = kind_of(7, "") * 2, [card for card in PACK.cards if card.rank != 7]
    waits = [
        f.turns(f.bring(kind_of(7, ""), 1).bit_count(), 0)
        for n in (1, 2, 4, 8)
        for f in [futures_with([*rest, *sevens[:n]])]
    ]
    assert waits == sorted(set(waits), reverse=True)


def test_a_wild_takes_about_as_long_as_the_odds_say():
    futures = futures_with(PACK.cards[-80:])
    # Eight Wilds in 80 cards come once in ten draws. A hand that lasts nine turns on average sees one half the time.
    assert futures.bring((WILD,), 1).bit_count() / FUTURES == pytest.approx(0.9 / 1.9, abs=0.04)


def test_a_discarded_card_comes_again_only_after_a_reshuffle():
    card = PACK.read("R7")
    assert futures_with([]).bring(card, 1) == 0
    soon, late = (futures_with([], "R7", deck).bring(card, 1).bit_count() for deck in (1, 15))
    assert soon > late > 0


@pytest.mark.parametrize("one_colour", [True, False])
@pytest.mark.parametrize("phase", PHASES)
def test_the_phase_can_be_laid_in_every_future_counted_as_good(phase, one_colour):
    chance, checked, phase = random.Random(phase), 0, Phase(phase, PHASES[phase], one_colour)
    for _ in range(4):
        cards = chance.sample(PACK.cards, len(PACK.cards))
        hand, futures = cards[:11], futures_with(cards[11:])
        good = Plans(hand, phase).good_futures(futures)
        for future in chance.sample(range(FUTURES // 2), 12):
            coming = cards_in(future, futures)
            for card in [card for card in good if good[card] >> future & 1]:
                assert find_lay([*going_out.without(tuple(hand), card), *coming], phase)
                checked += 1
    assert checked


def test_a_hand_that_has_its_phase_has_it_in_every_future_unless_it_is_broken_up():
    hand = PACK.read("R3 B3 G3 R7 B7 G7 Y7 R1 R2 R4 R5")
    good = Plans(hand, Phase(1, PHASES[1], True)).good_futures(futures_with(Counter(PACK.cards) - Counter(hand)))
    assert [str(card) for card in hand if good[card] != ALL] == ["R3", "B3", "G3"]


def test_going_out_counts_on_a_wild_to_bridge_a_gap():
    groups = (make_phase(Phase(4, PHASES[4], True), [PACK.read("R3 R4 R5 R6 R7 R8 R9")]),)
    futures = futures_with(PACK.read("R10 B1"))
    assert going_out.good_futures(PACK.read("W R11"), groups, futures) == ALL
    assert going_out.good_futures(PACK.read("B5 R11"), groups, futures) == futures.bring(PACK.read("R10"), 1) > 0
    assert going_out.good_futures(PACK.read("B5 B6"), groups, futures) == 0


def test_the_unseen_cards_leave_out_what_was_taken_until_it_is_shown_again():
    match = after_a_take(TWO_SETS, "R1")
    nine = PACK.card("Y9")
    assert reading.unseen_cards(match.view(1))[nine] == 1
    play(match, "discard R1", "draw deck", "discard Y9")
    unseen = reading.unseen_cards(match.view(1))
    assert (unseen[nine], sum(unseen.values())) == (1, match.view(1).deck + 10)


def wanted(match, *cards):
    view, _ = moment(match)
    wants = reading.wants(view, 1 - view.seat, reading.unseen_cards(view), PACK.cards)
    return [wants[PACK.card(card)] for card in cards]


def test_a_player_wants_what_they_took_and_not_what_they_threw():
    taken, unknown, thrown = wanted(after_a_take(TWO_SETS, "R5"), "R9", "R8", "R1")
    assert taken > unknown > thrown


def test_a_card_is_going_round_when_it_comes_back_with_nobody_having_drawn():
    match = facing(TWO_SETS, "R9")
    play(match, "draw discard", "discard R9", "draw discard", "discard R9")
    assert reading.going_round(match.view(0))
    play(match, "draw discard", "discard R3", "draw discard", "discard Y1")
    assert not reading.going_round(match.view(0))
