import pytest

from cardtable.core.cards import total
from tests.games.stacking import deal, kinds, listed, play, refused, stacked, text

ANN, BOB, CY = "KS 9C 2H 3H 4H", "QS 3S 5H AD 2D", "10S 5D 8D 4S 6S"
EXAMPLE = deal(ANN, BOB, CY)
HIDES = ("hide 9C", "hide 3S", "hide 5D")


def example(*guesses, **options):
    match = stacked("underdog", 3, EXAMPLE, **options)
    play(match, *HIDES, *(f"guess {guess}" for guess in guesses))
    return match


def test_tens_and_court_cards_are_face_up_at_once():
    view = stacked("underdog", 3, EXAMPLE).view(1)
    assert [text(cards) for cards in view.face_up] == ["KS", "QS", "10S"]
    assert (text(view.hand), view.big_dog) == ("AD 2D 3S 5H", 9)


def test_everyone_hides_at_the_same_time_in_any_order():
    match = stacked("underdog", 3, EXAMPLE)
    assert match.to_act == (0, 1, 2)
    match.play(2, "hide 5D")
    assert match.to_act == (0, 1)
    refused(match, "guess big", "not your turn", seat=2)


def test_only_one_of_your_own_low_cards_can_be_hidden():
    match = stacked("underdog", 3, EXAMPLE)
    assert listed(match) == ["hide 2H", "hide 3H", "hide 4H", "hide 9C"]
    refused(match, "hide KS", "stays face up")
    refused(match, "hide 3S", "You do not have 3S")
    refused(match, "guess big", "Hide a card before")
    play(match, *HIDES)
    refused(match, "hide 2H", "already hidden")


def test_the_example_of_ann_bob_and_cy():
    match = example("little", "big", "big")
    last = match.view(None).last
    assert (total(last.big_dog), [tally.little for tally in last.tallies]) == (35, [39, 33, 35])
    assert match.scores == (39 + 15, 35 + 15, 0)


def test_the_example_with_the_overall_bonus():
    assert example("little", "big", "big", bonus="overall").scores == (39 + 15, 35, 0)


def test_a_wrong_guess_keeps_its_bonus_and_a_tie_wins_neither_way():
    assert example("big", "little", "little").scores == (15, 15, 0)


@pytest.mark.parametrize("bonus", ["present", "overall"])
def test_suits_tied_for_least_common_all_earn_the_bonus(bonus):
    match = stacked("underdog", 2, deal("AS 2S 2H 2D 3D", "AH 2C 3C 4C 4D"), bonus=bonus)
    play(match, "hide AS", "hide AH", "guess little", "guess little")
    assert match.scores == (10, 10)


def test_five_face_up_cards_hide_nothing_guess_and_get_no_bonus():
    match = stacked("underdog", 2, deal("10S JS QS KS KH", "AH 2C 3C 4C 5C"))
    assert (match.to_act, match.view(None).big_dog) == ((1,), 4)
    play(match, "hide AH")
    refused(match, "hide KH", "no card to hide")
    play(match, "guess little", "guess little")
    assert match.scores == (50, 51 + 10)


@pytest.mark.parametrize("calls", ["aloud", "secret"])
def test_a_round_in_which_every_card_is_face_up_goes_straight_to_the_guesses(calls):
    match = stacked("underdog", 2, deal("10S JS QS KS KH", "10H JH QH KD KC"), calls=calls)
    play(match, "guess little", "guess big")
    assert match.scores == (100, 0)


def test_the_only_low_card_is_hidden_and_an_empty_big_dog_lacks_every_suit():
    match = stacked("underdog", 2, deal("10S JS QS KS AS", "10H JH QH KH 2D"))
    play(match, "hide AS", "hide 2D", "guess little", "guess big")
    assert match.scores == (81 + 10, 10)


def test_aloud_guesses_go_round_from_the_first_player_and_are_heard():
    match = stacked("underdog", 3, EXAMPLE, deal(BOB, CY, ANN))
    play(match, *HIDES, "guess big", "guess big", "guess big", *HIDES)
    assert (match.to_act, match.view(None).in_the_open) == ((1,), True)
    play(match, "guess little")
    assert (match.to_act, match.view(None).guesses) == ((2,), (None, "little", None))
    play(match, "guess big")
    assert match.to_act == (0,)


def test_a_secret_guess_follows_the_hide_and_shows_at_the_reveal():
    match = stacked("underdog", 3, EXAMPLE, calls="secret")
    play(match, "hide 9C", "guess little")
    assert (match.to_act, match.view(0).guesses[0], match.view(1).guesses[0]) == ((1, 2), "little", None)
    play(match, "hide 3S", "guess big", "hide 5D")
    assert not match.view(None).in_the_open
    play(match, "guess big")
    assert [tally.guess for tally in match.view(None).last.tallies] == ["little", "big", "big"]


@pytest.mark.parametrize("seat", [1, None])
def test_nobody_else_can_tell_what_was_hidden_or_secretly_guessed(seat):
    one, other = (stacked("underdog", 3, EXAMPLE, calls="secret") for _ in range(2))
    play(one, "hide 9C", "guess little")
    play(other, "hide 2H", "guess big")
    assert one.view(seat) == other.view(seat)
    assert one.view(0) != other.view(0)


def test_nothing_is_scored_before_the_last_guess():
    match = example("little", "big")
    assert (match.scores, match.view(None).last) == ((0, 0, 0), None)
    play(match, "guess big")
    assert kinds(match.view(None).last.events)[-1] == "reveal"


@pytest.mark.parametrize(("rounds", "winners"), [(3, (0,)), (4, (0, 1))])
def test_the_highest_score_after_the_last_round_wins_and_a_tie_is_shared(rounds, winners):
    match = stacked("underdog", 2, *[deal("10S JS QS KS KH", "10H JH QH KD KC")] * rounds, rounds=rounds)
    for _ in range(rounds):
        assert match.winners == ()
        play(match, "guess little", "guess big")
    assert (match.winners, match.to_act) == (winners, ())
