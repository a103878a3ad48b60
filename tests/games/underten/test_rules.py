import pytest

from cardtable import new_match
from cardtable.core.cards import STANDARD
from tests.games.stacking import NAMES, Stack, deal, kinds, listed, play, refused, stacked, text
from tests.games.underten.scripted import declared, idle, played, round_ending

OPENING = deal("7H 7S 7D 10C KC 2S 3S", "AH 4H 5H 6H 8H 9H QH", then="7C 4S JD")


@pytest.fixture
def match():
    return stacked("underten", 2, OPENING)


def test_seven_are_dealt_one_at_a_time_and_the_next_is_turned_up():
    match = new_match("underten", NAMES[:2], shuffle=lambda cards: cards)
    assert text(match.view(0).hand) == "AS 3S 5S 7S 9S JS KS"
    assert text(match.view(1).hand) == "AH 2S 4S 6S 8S 10S QS"
    view = match.view(None)
    assert (text(view.pile), view.deck, view.counts, match.to_act) == ("2H", 37, (7, 7), (0,))


def test_a_turn_is_one_draw_and_then_one_throw(match):
    assert listed(match) == ["draw deck", "draw discard"]
    refused(match, "throw 2S", "Draw a card first")
    play(match, "draw deck")
    refused(match, "draw discard", "already drawn")
    refused(match, "throw AH", "You do not have AH")
    refused(match, "throw 7H 7H", "only 1 of 7H")
    play(match, "throw 2S")
    assert (match.to_act, text(match.view(0).hand)) == ((1,), "3S 4S 7S 7H 7D 10C KC")


@pytest.mark.parametrize("cards", ["10C KC", "2S 3S 4S", "7H 7S 2S"])
def test_a_set_is_of_one_rank_and_there_are_no_runs(match, cards):
    play(match, "draw deck")
    refused(match, f"throw {cards}", "no set")


def test_every_part_of_a_set_is_listed_once(match):
    play(match, "draw deck")
    sets = [move for move in listed(match) if move.count(" ") > 1]
    assert sorted(sets) == ["throw 7H 7D", "throw 7S 7D", "throw 7S 7H", "throw 7S 7H 7D"]


def test_the_last_card_named_lies_on_top_and_only_it_can_be_taken(match):
    play(match, "draw deck", "throw 7D 7S 7H")
    assert (text(match.view(1).pile), match.view(1).fan) == ("7C 7D 7S 7H", 3)
    play(match, "draw discard")
    assert (text(match.view(0).pile), str(match.view(0).taken)) == ("7C 7D 7S", "7H")


def test_a_taken_card_cannot_go_back_alone(match):
    play(match, "draw discard")
    refused(match, "throw 7C", "cannot throw it back alone")


@pytest.mark.parametrize("cards", ["7H 7C", "7C 7H", "7H"])
def test_a_taken_card_may_go_in_a_set_and_another_of_its_rank_alone(match, cards):
    play(match, "draw discard", f"throw {cards}")
    assert text(match.view(None).pile) == cards


def test_a_taken_card_may_go_alone_on_a_later_turn(match):
    play(match, "draw discard", "throw KC", "draw deck", "throw QH", "draw deck", "throw 7C")
    assert str(match.view(None).pile[-1]) == "7C"


def test_a_card_from_the_deck_may_go_at_once(match):
    play(match, "draw deck", "throw 4S")
    assert text(match.view(None).pile) == "7C 4S"


def test_others_see_a_taken_card_but_not_a_drawn_one(match):
    play(match, "draw deck")
    assert (str(match.view(0).drawn), match.view(1).drawn, match.view(1).events[-1].cards) == ("4S", None, ())
    play(match, "throw KC", "draw discard")
    assert text(match.view(0).events[-1].cards) == "KC"


def test_the_pile_can_be_empty_between_a_draw_and_a_throw(match):
    play(match, "draw discard")
    assert (match.view(None).pile, match.view(None).fan) == ((), 0)


def test_an_empty_deck_is_rebuilt_from_all_but_the_top_discard():
    shuffle = Stack("underten")
    match = new_match("underten", NAMES, shuffle=shuffle)
    idle(match, 8)
    play(match, "draw deck")
    view = match.view(match.to_act[0])
    assert (view.deck, len(shuffle.calls)) == (0, 1)
    play(match, f"throw {view.drawn}")
    assert shuffle.calls[1:] == [list(view.pile)]
    assert (match.view(None).pile, match.view(None).deck) == ((view.drawn,), 9)
    assert kinds(match.view(None).events)[-1] == "reshuffle"
    play(match, "draw deck")
    assert match.view(match.to_act[0]).drawn is view.pile[0]


def test_declaring_needs_nine_or_less():
    refused(played(2, round_ending("JS", "5H")), "declare", "you hold 10")
    assert "declare" in listed(played(2, round_ending("9S", "5H")))


def test_declaring_comes_only_before_the_draw():
    match = played(2, round_ending("AS", "5H"))
    play(match, "draw deck")
    refused(match, "declare", "only before you draw")


@pytest.mark.parametrize(
    ("hands", "winners", "scores"),
    [
        (("4S", "5H", "KS QS"), (0,), (4, 5, 20)),
        (("4S", "4H", "9S"), (1,), (24, 4, 9)),
        (("4S", "3H", "2S"), (2,), (24, 3, 2)),
        (("4S", "4H", "AS 3S"), (1, 2), (24, 4, 4)),
    ],
    ids=["lowest", "tied", "beaten", "others tie"],
)
def test_a_declarer_wins_only_below_everyone_else(hands, winners, scores):
    match = played(3, declared(*hands))
    assert (match.view(None).last.winners, match.scores) == (winners, scores)


def test_an_empty_hand_declares_by_itself_after_the_others_have_played():
    order, moves = round_ending("", "5H")
    match = stacked("underten", 2, order)
    play(match, *moves[:-2])
    assert (match.view(None).counts[0], match.to_act, match.view(None).last) == (0, (1,), None)
    play(match, *moves[-2:])
    last = match.view(None).last
    assert (kinds(last.events)[-1], last.declarer, last.winners, match.scores) == ("auto-declare", 0, (0,), (0, 5))


def test_an_automatic_declare_is_caught_by_another_empty_hand():
    match = played(2, round_ending("", ""))
    assert (match.view(None).last.winners, match.scores) == ((1,), (20, 0))


def test_somebody_may_declare_before_an_empty_hand_does():
    order = deal("KS KH KD QS QH QD 2S", "JS JH JD 9S 9H 9D 5H", then="3C KC JC QC 9C 2H")
    match = stacked("underten", 2, order)
    for cards in ("KS KH KD KC", "JS JH JD JC", "QS QH QD QC", "9S 9H 9D 9C", "2S 2H"):
        play(match, "draw deck", f"throw {cards}")
    play(match, "declare")
    assert (match.view(None).last.winners, match.scores) == ((0,), (0, 25))


def test_no_deck_is_rebuilt_for_an_automatic_declare():
    hands = ["KS KH KD QS QH QD JS", *(text(STANDARD.cards[at : at + 7]) for at in (0, 13, 26, 39))]
    idlers = ["8S", "9S", "10S", "8H", "9H", "10H", "8D", "9D", "10D", "8C", "9C", "10C"]
    top = ["JD", "JC", "KC", *idlers[:4], "QC", *idlers[4:8], "JH", *idlers[8:]]
    shuffle = Stack("underten", deal(*hands[1:2], hands[0], *hands[2:], then=" ".join(top)))
    match = new_match("underten", NAMES[:5], shuffle=shuffle)
    idle(match, 1)
    for cards in ("KS KH KD KC", "QS QH QD QC"):
        play(match, "draw deck", f"throw {cards}")
        idle(match, 4)
    play(match, "draw deck", "throw JS JH")
    idle(match, 3)
    assert match.view(None).deck == 1
    idle(match, 1)
    assert kinds(match.view(None).last.events)[-2:] == ["throw", "auto-declare"]
    assert [len(cards) for cards in shuffle.calls] == [52, 52]


def test_after_twelve_turns_each_the_lowest_hands_share_the_round():
    match = stacked("underten", 3, deal("AS 2S 3S 4S 5S 6S 7S", "AH 2H 3H 4H 5H 6H 8H", "AD 2D 3D 4D 5D 6D 7D"))
    idle(match, 35)
    assert (match.view(None).turn, match.view(None).last) == (12, None)
    idle(match, 1)
    last = match.view(None).last
    assert (last.declarer, last.winners, match.scores) == (None, (0, 2), (28, 29, 28))


def test_at_the_turn_limit_not_even_an_empty_hand_declares():
    order, moves = round_ending("", "")
    cards = order.split()
    idlers = [str(card) for card in STANDARD.cards if str(card) not in cards][:18]
    match = stacked("underten", 2, " ".join([*cards[:15], *idlers, *cards[15:]]))
    idle(match, 18)
    play(match, *moves)
    last = match.view(None).last
    assert (last.declarer, last.winners, match.scores) == (None, (0, 1), (0, 0))


def test_the_example_of_mia_raj_lu_and_tom():
    first = declared("4S", "2H KS", "9S QS", "AS JS 10S KH")
    assert played(4, first).scores == (4, 12, 19, 31)
    match = played(4, first, declared("2S", "8S", "9S", "7S", by=3))  # Raj goes first in round two
    assert (match.view(None).last.winners, match.scores) == ((1,), (31, 14, 27, 40))


def test_exactly_the_limit_is_still_in_and_over_it_is_dealt_no_more():
    match = played(3, declared("AS", "AH KS KH KD QS QH", "KC QD QC JS JH"))
    view = match.view(None)
    assert (match.scores, view.playing, view.counts) == ((1, 51, 50), (0, 2), (7, 0, 7))
    assert match.to_act == (2,), "the seat after the last first player is out"
    refused(match, "draw deck", "not in this round", seat=1)
    idle(match, 1)
    assert match.to_act == (0,)
    idle(match, 23)
    assert match.view(None).last.round == 2, "the turn limit counts only those still in"
    assert match.scores[1] == 51


def test_the_last_player_in_wins_even_after_losing_the_round():
    match = played(2, declared("AS", "9H"), declared("2S", "8H"), limit=10)
    assert (match.scores, match.view(None).last.winners) == ((9, 11), (1,))
    assert (match.winners, match.to_act, match.view(None).places) == ((0,), (), (1, 2))


@pytest.mark.parametrize(("hand", "winners"), [("9H", (1,)), ("8H", (0, 1)), ("7H", (0,))])
def test_if_all_go_out_together_the_lowest_score_wins(hand, winners):
    match = played(2, declared("6S", "9D"), declared("5S", hand), limit=10)
    assert match.winners == winners


def test_somebody_who_went_out_earlier_cannot_win_on_a_lower_score():
    match = played(3, declared("8S", "9D", "AS KS"), declared("5S", "9H"), limit=10)
    assert (match.scores, match.winners, match.view(None).places) == ((17, 14, 11), (1,), (2, 1, 3))


def test_a_single_round_goes_to_its_winners():
    match = played(3, declared("4S", "4H", "4D"), mode="round")
    assert (match.scores, match.winners, match.to_act) == ((24, 4, 4), (1, 2), ())


def test_wins_count_rounds_and_a_shared_round_counts_for_each():
    shared = declared("4S", "4H", "4D")
    assert played(3, shared, mode="wins", wins=1).winners == (1, 2)
    match = played(3, shared, mode="wins", wins=2)
    assert (match.scores, match.winners) == ((0, 1, 1), ())
    match = played(3, shared, declared("AS", "KS", "QS"), mode="wins", wins=2)
    assert (match.scores, match.winners) == ((0, 2, 1), (1,))


def test_the_limit_puts_nobody_out_when_playing_for_wins():
    match = played(2, declared("AS", "KS KH KD QS QH QD"), mode="wins", limit=10)
    assert match.view(None).playing == (0, 1)


def test_the_next_round_is_dealt_from_the_next_seat():
    match = played(2, declared("AS", "5H"), (OPENING, []))
    assert (match.to_act, text(match.view(1).hand)) == ((1,), "2S 3S 7S 7H 7D 10C KC")
    assert text(match.view(None).last.hands[1]) == "5H"
