import random

import pytest

from cardtable import make_bot, new_match
from cardtable.core.cards import STANDARD, total
from cardtable.games.underten.expert.deals import Deals
from cardtable.games.underten.expert.hands import COUNT, ONE, POINTS, packed, rank_bits
from cardtable.games.underten.memory import rivals, seen_in_hands
from tests.games.stacking import NAMES, deal, play, stacked


def includes(hand, cards):
    return all(hand & rank_bits([rank]) >= cards & rank_bits([rank]) for rank in ONE)


@pytest.mark.parametrize("players", [2, 5, 6])
def test_imagined_deals_agree_with_all_that_is_known_whatever_was_played(players):
    chance, last_pile, rebuilt = random.Random(players), 0, False
    match = new_match("underten", NAMES[:players], options={"mode": "round"}, seed=players)
    while match.to_act:
        seat = match.to_act[0]
        view = match.view(seat)
        hands, deck = Deals(view, chance).another() if chance.random() < 0.4 else ([], None)
        if hands:
            assert [hand >> COUNT & 15 for hand in hands] == [view.counts[rival] for rival in rivals(view)]
            assert sum(hands) + sum(deck) + packed([*view.hand, *view.pile]) == packed(STANDARD.cards)
            for hand, rival in zip(hands, rivals(view), strict=True):
                assert includes(hand, packed(seen_in_hands(view)[rival]))
            if any(event.kind == "reshuffle" for event in view.events):
                assert includes(last_pile, sum(deck))
                rebuilt = True
        if view.has_drawn and not view.deck:
            move = chance.choice(match.legal_moves(seat))
            last_pile = packed([*view.pile, *move.cards[:-1]])
        else:
            move = chance.choice([move for move in match.legal_moves(seat) if str(move) != "declare"])
        match.play(seat, move)
    assert rebuilt == (players > 2)


def after_the_rival_threw(card):
    match = stacked("underten", 2, deal("AS 2S 3S 4S 5S 6S 7S", "AH 2H 3H 4H 5H 6H KH", then="9D 8D 5C"))
    play(match, "draw deck", "throw 8D", "draw deck", f"throw {card}")
    deals = Deals(match.view(0), random.Random(1))
    return [deals.another()[0][0] for _ in range(300)]


def test_a_rival_who_throws_low_is_thought_to_hold_low():
    low, high = (sum(hand >> POINTS for hand in after_the_rival_threw(card)) / 300 for card in ("6H", "KH"))
    assert low < high - 10


def test_a_rival_who_passes_a_card_is_thought_to_hold_none_of_its_rank():
    hands = after_the_rival_threw("KH")
    eights, nines = (sum(bool(hand & rank_bits([rank])) for hand in hands) for rank in (8, 9))
    assert eights < nines / 2


def test_the_imagined_totals_are_closer_to_the_truth_than_any_unseen_cards_would_be():
    error = blind_error = 0
    bot = make_bot("underten", "normal")
    for seed in range(40):
        match = new_match("underten", NAMES[:2], seed=seed)
        for _ in range(16):
            match.play(match.to_act[0], bot.choose(match.view(match.to_act[0]), match.legal_moves(match.to_act[0])))
        if match.round == 1:
            deals = Deals(match.view(0), random.Random(seed))
            imagined = sum(deals.another()[0][0] >> POINTS for _ in range(50)) / 50
            view, truth, taken = match.view(0), total(match.view(1).hand), seen_in_hands(match.view(0))[1]
            unseen = [card for card in STANDARD.cards if card not in (*view.hand, *view.pile, *taken)]
            blind = total(taken) + (view.counts[1] - len(taken)) * total(unseen) / len(unseen)
            error += abs(imagined - truth)
            blind_error += abs(blind - truth)
    assert error < 0.8 * blind_error
