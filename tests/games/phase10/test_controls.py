import pytest

from cardtable.core.cards import notation
from cardtable.games import find_game
from tests.games.handling import Handling, read
from tests.games.stacking import deal

OTHERS = ("B1 B2 B4 B6 B8 B10 B12 Y1 Y2 Y4", "G1 G2 G4 G6 G8 G10 G12 Y6 Y8 Y10")


def drawn(hand="R3 B3 G3 R5 R6 R7 R9 W W S", **more):
    """Mia has drawn Y12, and needs a set of 3 and a run of 4."""
    mia = Handling("phase10", 3, deal(hand, *OTHERS, then="Y11 Y12"), phases="2,3", **more)
    mia.act("draw")
    return mia


def laid(*hand, **more):
    mia = drawn(*hand, **more)
    mia.others_play("lay R3 B3 G3 / R6 R7 W R9")
    return mia


def tray(mia):
    return [" ".join(f"{slot.card or '_'}{slot.label}" for slot in zone.slots) for zone in mia.scene.tray]


def test_the_suggested_lay_is_accepted_with_one_action():
    mia = drawn()
    assert (read(mia.scene.goal), mia.note) == ("Your phase: set of 3 ✓ + run of 4 ✓", "ready to lay")
    advised = str(find_game("phase10").coach().advise(mia.match.view(0), mia.match.legal_moves(0)).move)
    mia.act("lay")
    assert tray(mia) == ["R3 B3 G3", "R5 R6 R7 W=8"]
    mia.act("play")
    assert mia.made[-1] == "lay R3 B3 G3 / R5 R6 R7 W" == advised


def test_a_lay_is_changed_card_by_card_and_a_wild_moves():
    mia = drawn()
    mia.act("lay")
    mia.pick(3)
    mia.act("regroup")
    assert "needs at least 4 cards" in mia.prompt
    assert "Back" in mia.labels
    mia.tap(mia.spot("R5"))
    assert tray(mia)[1] == "R5 R6 R7 W=8"
    mia.pick(8)
    mia.act("shift-left")
    assert tray(mia)[1] == "W=4 R5 R6 R7"
    mia.act("play")
    assert mia.made[-1] == "lay R3 B3 G3 / W R5 R6 R7"


def test_a_phase_that_is_not_ready_shows_its_gaps_and_is_refused():
    mia = drawn("R3 B3 Y7 R5 R6 R8 G9 G11 B11 S")
    assert "Lay" not in mia.labels
    mia.act("lay", "play")
    assert tray(mia)[1] == "R5 R6 _ R8"
    assert (mia.refusal, mia.made) == (mia.prompt, ["draw deck"])


def test_the_cards_that_can_be_hit_are_marked():
    assert notation(slot.card for slot in laid().scene.hand.slots if slot.fits) == "R5 W"


def test_a_wild_is_hit_on_the_end_that_is_chosen():
    mia = laid()
    mia.pick("W")
    assert [bool(group.glow) for group in mia.scene.places[0].groups] == [True, True]
    mia.tap(("group", 0, 1))
    assert "as 5 on your red run 6-9" in mia.prompt
    mia.act("next-way", "play")
    assert mia.made[-1] == "hit W 1b high"


def test_a_doubled_enter_does_not_hit_the_second_of_two_equal_cards():
    mia = drawn("R3 B3 G3 R5 R6 R7 R8 Y3 Y3 S")
    mia.match.play(0, "lay R3 B3 G3 / R5 R6 R7 R8")
    mia.others_play()
    mia.pick(0)
    mia.act("play", "play", "play", "play")
    assert mia.held == "Y3 Y12 S"


def test_a_card_tapped_onto_the_wrong_group_is_refused_by_the_rules():
    mia = laid()
    mia.tap(mia.spot("Y12"), ("group", 0, 0))
    assert "takes only 3s" in mia.refusal


def test_a_tap_on_something_that_is_not_there_does_nothing():
    mia = laid()
    mia.tap(mia.spot("R5"), ("group", -3, 1), ("group", 0, 7), ("card", 99), ("seat", 9), "big")
    assert (mia.picked, mia.refusal, len(mia.made)) == ("R5", "", 1)


def test_a_tap_on_a_group_with_no_card_picked_spells_it_out():
    mia = laid()
    mia.tap(("group", 0, 1))
    assert mia.prompt == "R6 R7 W R9"


def test_the_player_chooses_who_is_skipped():
    mia = laid()
    mia.pick("S")
    mia.act("play")
    assert mia.prompt == "Skip Raj? (1 of 2)"
    mia.act("next-way", "play")
    mia.act("yes")  # a card could still be hit
    assert mia.made[-1] == "skip 3"


@pytest.mark.parametrize("blunders", ["ask", "allow"])
@pytest.mark.parametrize(
    ("start", "card", "question"), [(drawn, "Y12", "Your phase is ready"), (laid, "W", "Discard a Wild?")]
)
def test_a_blunder_asks_once_unless_that_is_switched_off(start, card, question, blunders):
    mia = start()
    mia.settings.change("blunders", blunders)
    mia.tap(mia.spot(card), "discard")
    if blunders == "ask":
        mia.act("play")
        assert mia.prompt.startswith(question)
        mia.act("yes")
    assert mia.made[-1] == f"discard {card}"


def test_the_reference_lists_this_tables_phases():
    headings = [" ".join(read(heading).split()) for heading, _ in drawn().controls.reference().rows if heading]
    assert headings == ["2 set of 3 + run of 4", "3 set of 4 + run of 4"]


@pytest.mark.parametrize(
    ("hand", "asked"),
    [
        ("R3 B3 G3 R6 R7 R8 R9 Y3 G11 S", "You could hit Y3."),
        ("R3 B3 G3 R6 R7 R8 R9 Y3 Y3 R3", "You could go out, by hitting"),
    ],
)
def test_ending_a_turn_with_a_card_that_could_be_hit_asks_once(hand, asked):
    mia = drawn(hand)
    mia.controls.point_at(mia.controls.game.read_move("lay R3 B3 G3 / R6 R7 R8 R9"))
    mia.act("play")
    mia.pick("Y12")
    mia.act("play")
    assert mia.prompt.startswith(asked)
    mia.act("yes")
    assert mia.made[-1] == "discard Y12"


@pytest.mark.parametrize(
    ("keys", "picked"),
    [("1", "R1"), ("12", "Y12"), ("11", "B11"), ("1111", "G11"), ("0", "R10"), ("10", "R10"), ("13", "R3"), ("38", "")],
)
def test_a_typed_number_means_that_card(keys, picked):
    mia = drawn("R1 B2 R3 Y5 G7 R10 G11 B11 W S")
    mia.type(keys)
    assert mia.picked == picked


def test_a_number_hits_at_once_where_its_card_has_one_place():
    mia = laid()
    mia.type("5")
    assert mia.made[-1] == "hit R5 1b"
    mia.type("W")
    assert (mia.made[-1], mia.prompt) == ("hit R5 1b", "Hit W on your set of 3s? (1 of 4)")


def test_the_1_of_a_12_is_not_hit():
    mia = drawn("R1 B1 G1 Y1 R6 R7 R8 R9 G4 S")
    mia.others_play("lay R1 B1 G1 / R6 R7 R8 R9")
    mia.type("12")
    assert (mia.held, mia.picked) == ("Y1 G4 Y12 S", "Y12")


def test_no_one_key_ends_a_turn_that_could_go_on():
    for action in laid().scene.actions:
        mia = laid()
        mia.act(action.id)
        assert mia.match.to_act[0] == 0, action.id


@pytest.mark.parametrize(
    ("rest", "left"),
    [
        ("R5 R4 Y3", None),  # a chain, and the last card is discarded
        ("R4 W Y3", None),  # the Wild bridges a gap, since that goes out
        ("R5 W G8", "G8 Y12 W"),
    ],
)
def test_hit_all_follows_a_run_and_spends_a_wild_only_to_go_out(rest, left):
    mia = drawn(f"R3 B3 G3 R6 R7 R8 R9 {rest}")
    mia.others_play("lay R3 B3 G3 / R6 R7 R8 R9")
    mia.act("hit-all")
    assert (None if mia.match.sheet else mia.held, mia.refusal) == (left, "")


def test_hit_all_is_not_offered_for_a_wild_that_it_would_keep():
    mia = laid()
    mia.act("hit-all")
    assert (mia.held, mia.labels) == ("Y12 W S", [])


def test_enter_lays_what_the_prompt_spells_out():
    mia = drawn()
    assert mia.prompt.startswith("Lay R3 B3 G3 + R5 R6 R7 W?")
    mia.act("play", "play")
    assert mia.made[1:] == ["lay R3 B3 G3 / R5 R6 R7 W"]


def test_a_doubled_enter_on_the_deck_only_shows_the_lay():
    mia = Handling("phase10", 3, deal("R3 B3 G3 R5 R6 R7 R9 W W S", *OTHERS, then="Y11 Y12"), phases="2,3")
    mia.act("up", "play", "play")
    assert (mia.made, tray(mia)[0]) == (["draw deck"], "R3 B3 G3")


def test_enter_does_not_choose_between_two_phases():
    mia = drawn("R3 B3 G3 Y3 R5 R6 R7 R8 G1 S", order="any")
    mia.act("play")
    assert mia.made == ["draw deck"]


NOT_READY = "R3 B3 Y3 R5 R6 R8 G9 G11 B11 S"


@pytest.mark.parametrize(
    ("draw", "card", "discarded"),
    [
        ("draw", "Y12", True),
        ("draw", "R7", False),  # it helps the run
        ("draw", "G3", False),  # it goes with the set
        ("draw", "W", False),
        ("draw", "S", False),
        ("take", "Y12", False),  # whoever takes the discard wants it
    ],
)
def test_one_key_throws_back_only_a_drawn_card_that_is_of_no_use(draw, card, discarded):
    mia = Handling(
        "phase10", 3, deal(NOT_READY, *OTHERS, then=f"{card if draw == 'take' else 'Y11'} {card}"), phases="2"
    )
    mia.act(draw)
    assert (f"Discard {card}" in mia.labels) == discarded
    mia.act("discard")
    assert mia.made[1:] == ([f"discard {card}"] if discarded else [])


@pytest.mark.parametrize(
    ("rest", "made"),
    [
        ("G1 G5 B9", ["discard Y12"]),
        ("G1 G5 S", []),  # the Skip counts most, and is for its owner to aim
        ("G1 G5 Y3", []),  # the 3 can be hit
    ],
)
def test_with_the_phase_down_one_key_discards_what_counts_most(rest, made):
    mia = drawn(f"R3 B3 G3 R6 R7 R8 R9 {rest}")
    mia.others_play("lay R3 B3 G3 / R6 R7 R8 R9")
    mia.act("discard")
    assert mia.made[1:] == made


def test_the_discard_key_takes_a_picked_card_in_place_of_the_drawn_one():
    mia = drawn(NOT_READY)
    mia.type("9")
    mia.act("discard")
    assert mia.made[-1] == "discard G9"


def test_of_two_equal_numbers_the_lonelier_colour_is_picked_first():
    mia = drawn("R1 R2 R3 R10 B10 R5 G7 G7 Y7 S")
    mia.type("0")
    assert mia.picked == "B10"
