import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardtable.games import GAMES

ODD = "019abrstw/, -♠ßİ٣²\x00\x1b\n\u202e\ud800"


@pytest.mark.parametrize(
    ("game", "typed", "written"),
    [
        ("underten", "  Draw   DECK ", "draw deck"),
        ("underten", "draw\tdiscard\n", "draw discard"),
        ("underten", "DECLARE", "declare"),
        ("underten", "throw 7s,7h, 7D", "throw 7S 7H 7D"),
        ("underten", "throw th Tc 10d", "throw 10H 10C 10D"),
        ("underten", "throw A♠ a♥ A♦ A♣", "throw AS AH AD AC"),
        ("underten", "throw T♡ 10♠\ufe0f", "throw 10H 10S"),
        ("underdog", "Hide 5♥", "hide 5H"),
        ("underdog", "GUESS  Little", "guess little"),
        ("phase10", "lay r3,b3,w/g5 w g7 , g8", "lay R3 B3 W / G5 W G7 G8"),
        ("phase10", "lay R10 R11 R12 W", "lay R10 R11 R12 W"),
        ("phase10", "HIT g9 2B", "hit G9 2b"),
        ("phase10", "hit w 2b  LOW", "hit W 2b low"),
        ("phase10", "discard gt", "discard G10"),
        ("phase10", "Skip 3", "skip 3"),
    ],
)
def test_reading_is_forgiving_and_writing_is_exact(game, typed, written):
    assert str(GAMES[game].read_move(typed)) == written


def test_notation_counts_players_from_one():
    read = GAMES["phase10"].read_move
    assert (read("hit G9 2b").owner, read("hit G9 2b").group, read("skip 3").target) == (1, 1, 2)


@pytest.mark.parametrize(
    ("game", "typed", "reason"),
    [
        ("underten", "", "Moves look like"),
        ("underten", "draw", "Moves look like"),
        ("underten", "draw deck now", "Moves look like"),
        ("underten", "throw", "Moves look like"),
        ("underten", "declare 7", "Moves look like"),
        ("underten", "hide 5H", "Moves look like"),
        ("underten", "throw 1H", "is not a card"),
        ("underten", "throw R7", "is not a card"),
        ("underdog", "hide 5H 6H", "is not a card"),
        ("underdog", "guess medium", "Moves look like"),
        ("phase10", "discard R13", "is not a card"),
        ("phase10", "discard 7H", "is not a card"),
        ("phase10", "hit G9", "Moves look like"),
        ("phase10", "hit G9 0a", "Moves look like"),
        ("phase10", "hit W 2b middle", "Moves look like"),
        ("phase10", "skip 0", "Moves look like"),
        ("phase10", "skip -1", "Moves look like"),
    ],
)
def test_what_is_not_notation_is_refused_with_an_example(game, typed, reason):
    with pytest.raises(ValueError, match=reason):
        GAMES[game].read_move(typed)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_card_round_trips(game):
    for card in game.pack.cards:
        assert game.pack.card(str(card)) is game.pack.card(str(card).lower()) is card


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@given(data=st.data())
def test_any_text_is_a_move_that_round_trips_or_gets_a_short_safe_refusal(game, data):
    examples = game.move_examples.split(", ")
    words = st.sampled_from(" ".join(examples).split()) | st.lists(st.sampled_from(ODD), max_size=60).map("".join)
    verb = data.draw(st.sampled_from(examples)).split()[0]
    try:
        move = game.read_move(" ".join([verb, *data.draw(st.lists(words, max_size=4))]))
    except ValueError as refusal:
        assert len(str(refusal)) < 250
        assert "\x1b" not in str(refusal)
    else:
        assert game.read_move(str(move)) == move
