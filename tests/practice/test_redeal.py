import random

import pytest

from cardtable.core.match import random_shuffle
from cardtable.core.options import read_options
from cardtable.games import find_game
from cardtable.practice.redeal import redeal
from cardtable.table.players import Player
from cardtable.table.record import Record
from tests.docs.high_card import HighCard


def positions(game, seats, moves):
    """A record after each of some random moves, which run through the deck and into later rounds."""
    chance = random.Random(1)
    players = [Player(name) for name in "ABCDEF"[:seats]]
    record = Record(game, players, read_options(game.options, {}), random_shuffle(1), seed=1)
    while record.match.to_act and len(record.entries) < moves:
        yield record
        seat = chance.choice(record.match.to_act)
        record.play(seat, chance.choice(record.match.legal_moves(seat)))


@pytest.mark.parametrize(
    ("key", "seats", "moves", "every"),
    [("underten", 6, 160, 7), ("underdog", 4, 24, 1), ("phase10", 6, 400, 23), ("highcard", 3, 6, 1)],
)
def test_a_seat_cannot_tell_a_redealt_match_from_the_real_one(key, seats, moves, every, monkeypatch):
    game = HighCard() if key == "highcard" else find_game(key)
    monkeypatch.setattr("cardtable.table.record.find_game", lambda _: game)
    changed, kinds = [], set()
    for record in positions(game, seats, moves):
        if len(record.entries) % every == 0:
            seat, real = record.match.to_act[0], record.match
            other = Record.rebuild(*redeal(record, seat, random.Random(2))).match
            assert other.view(seat) == real.view(seat)
            changed.append(any(other.view(each) != real.view(each) for each in range(seats)))
            kinds |= {event.kind for event in real.view(seat).events}
    assert sum(changed) > 0.7 * len(changed)
    assert ("reshuffle" in kinds) == (key in ("underten", "phase10"))


def test_a_finished_match_is_not_redealt():
    record = next(positions(find_game("underdog"), 2, 1))
    record.finish()
    with pytest.raises(ValueError, match="over"):
        redeal(record, 0, random.Random(1))
