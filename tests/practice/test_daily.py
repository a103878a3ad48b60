import random
from datetime import date, timedelta

import pytest

from cardtable.core.cards import notation
from cardtable.games import GAMES
from cardtable.play.daily import placing
from cardtable.practice.daily import Deal, daily_shuffle, days_running
from cardtable.practice.people import person_called
from cardtable.practice.store import Store

DAY = date(2027, 1, 4)


def deal(game="phase10", name="Mia", day=DAY):
    return Deal(Store(), person_called(name), GAMES[game], day)


@pytest.mark.parametrize(
    ("key", "top"),
    [("underten", "9D 6D 10C 3C QD KC"), ("underdog", "AD 2S 7H JH 8H 5C"), ("phase10", "Y1 R6 R9 R4 B9 Y11")],
)
def test_a_dates_deal_is_fixed_and_owes_nothing_to_the_random_module(key, top, monkeypatch):
    monkeypatch.delattr(random, "Random")
    monkeypatch.delattr(random, "shuffle")
    game = GAMES[key]
    assert notation(daily_shuffle(game, DAY)(list(game.pack.cards))[:6]) == top
    assert deal(key).record().header.shuffle == deal(key, "Raj").record().header.shuffle
    assert deal(key).record().header.shuffle != deal(key, day=DAY + timedelta(1)).record().header.shuffle


@pytest.mark.parametrize(
    ("key", "moves", "scores"),
    [("underten", 54, (0, 1, 3)), ("underdog", 6, (67, 73, 72)), ("phase10", 28, (10, 5, 0))],
)
def test_the_experts_round_on_a_date_is_the_same_on_any_python(key, moves, scores):
    """The bots use `random` and floats. These figures change only if a bot does."""
    experts = deal(key).by_the_expert()
    assert (len(experts.entries), experts.match.scores) == (moves, scores)


def test_a_shared_place_is_said_to_be_shared():
    record = deal("underdog").record()
    while not record.rounds:
        record.play(seat := record.match.to_act[0], record.match.legal_moves(seat)[0])
    assert record.match.scores.count(record.match.scores[0]) > 1 and placing(record) == "joint 1st"


def test_it_goes_on_where_it_was_left_and_only_for_that_person():
    record = deal().record()
    record.play(0, "draw deck")
    deal().keep(record)
    assert deal().record().match.view(0) == record.match.view(0)
    assert deal(name="Raj").record().entries == []


def test_the_expert_has_the_same_seat_and_cards_and_thinks_once():
    experts = deal().by_the_expert()
    assert (experts.header.shuffle, experts.rounds) == (deal().record().header.shuffle, 1)
    assert deal(name="Raj").by_the_expert(tell=lambda *_: pytest.fail("it is kept")).entries == experts.entries
    assert deal().record().entries == deal(name="Expert").record().entries == []


def test_days_running_count_finished_deals_up_to_yesterday():
    record = deal("underdog").record()
    deal("underdog").keep(record)
    while not record.rounds:
        record.play(seat := record.match.to_act[0], record.match.legal_moves(seat)[0])
    for ago in (1, 2, 4):
        deal("underdog", day=DAY - timedelta(ago)).keep(record)
    assert [days_running(Store(), person_called("Mia"), DAY + timedelta(on)) for on in (-1, 0, 1)] == [2, 2, 0]
