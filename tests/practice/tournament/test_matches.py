from itertools import count
from types import SimpleNamespace

import pytest

from cardtable.core.cards import STANDARD
from cardtable.games import find_game
from cardtable.practice.tournament.matches import Tournament, play_deal, same_deals


def tournament(game, levels, matches):
    return Tournament.of(find_game(game), levels, {}, matches, seed=1)


def test_a_rebuilt_deck_does_not_change_the_later_deals():
    plain, rebuilding = same_deals("1", 52), same_deals("1", 52)
    first = plain(list(STANDARD.cards))
    assert rebuilding(list(STANDARD.cards)) == first
    rebuilding(list(STANDARD.cards[:30]))
    assert rebuilding(list(STANDARD.cards)) == plain(list(STANDARD.cards)) != first


@pytest.mark.parametrize(("game", "seats"), [("underten", 5), ("underdog", 2)])
def test_equal_bots_get_exactly_equal_luck_and_shared_wins_are_split(game, seats):
    for deal in range(3 if game == "underten" else 100):
        played = play_deal(tournament(game, ["easy"] * seats, 1000), deal)
        assert played.wins == pytest.approx([1] * seats)
        assert len(set(played.scores)) == 1


def test_the_last_deal_stops_at_the_number_of_matches():
    short = tournament("underdog", ["easy"] * 3, 7)
    assert [play_deal(short, deal).matches for deal in range(short.deals)] == [3, 3, 1]


def test_decisions_are_timed_on_windows_whose_cpu_clock_barely_moves(monkeypatch):
    tournament = Tournament("underten", ("normal", "normal"), {}, 2, 1)
    monkeypatch.setattr("cardtable.practice.tournament.matches.sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("time.process_time_ns", lambda: 0)
    monkeypatch.setattr("time.perf_counter_ns", count(step=7000).__next__)
    assert [set(times) for times in play_deal(tournament, 0).decisions] == [{7}, {7}]
