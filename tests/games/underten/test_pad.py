from cardtable.core.phrases import named
from tests.pad.keeping import new_pad, score


def test_the_example_in_the_rules():
    pad = score(new_pad("underten", 4), "mia|a 3|12|k 9|=31", "m|7|2|8|4 5")
    assert pad.now.scores == (31, 14, 27, 40)
    assert named(pad.news, pad.players) == "Mia declared on 7 and got caught: +20. Raj wins the round."
    assert named(pad.now.heading(), pad.players) == "Round 3 · Lu starts"


def test_a_miscounted_declare_is_lost_even_if_it_is_lowest():
    pad = score(new_pad("underten"), "mia|14|20|30")
    assert pad.now.scores == (34, 20, 30)
    assert pad.now.sheet[0].notes == ("caught", "won", "")


def test_whoever_is_out_is_not_asked_and_does_not_start():
    pad = score(new_pad("underten"), "mia|3|51|50")
    assert [pad.now.status(seat).text for seat in range(3)] == ["", "out", ""]
    assert named(pad.now.heading(), pad.players) == "Round 2 · Lu starts"
    assert [question.key for question in pad.next_round().asked] == ["declarer", "hand 0", "hand 2"]


def test_all_going_out_together_on_a_tie_share_the_match():
    assert score(new_pad("underten", limit=10), "nobody|12|12|13").now.winners == (0, 1)


def test_the_turn_counter_stops_one_past_the_last_turn_and_starts_again():
    pad = new_pad("underten")
    pad.count_turn(-1)
    assert pad.turn == 1
    for _ in range(20):
        pad.count_turn(1)
    assert pad.turn == 13
    assert score(pad, "n|5|6|7").turn == 1
