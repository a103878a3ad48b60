import msgspec
import pytest
from msgspec.structs import replace

from cardtable import make_bot, new_match
from cardtable.core.bots import LEVELS
from cardtable.games.phase10.moves import Skip
from tests.games.phase10.positions import (
    after_a_lay,
    after_a_take,
    choice,
    facing,
    moment,
    skip_at_a_table_of_three,
    turn,
)
from tests.games.phase10.scripted import JUNK, OTHER_JUNK, TWO_SETS, drawn
from tests.games.stacking import NAMES, deal, kinds, play, stacked

CAREFUL = ("normal", "expert")
ONE_SHORT = "R3 B3 G3 R7 B7 R1 B2 G5 B9 R11"


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_takes_a_wild_and_leaves_a_useless_card(level):
    assert choice(level, facing(ONE_SHORT, "W")) == "draw discard"
    assert choice(level, facing(ONE_SHORT, "R12")) == "draw deck"


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_goes_out_when_all_its_cards_fit(level):
    match = drawn(TWO_SETS)
    turn(level, match)
    assert match.view(0).last.winners == (0,)


@pytest.mark.parametrize("level", LEVELS)
def test_every_bot_can_play_a_hand_of_only_wilds_and_skips(level):
    assert choice(level, drawn("W W W W W W W W S S", "S")) == "skip 2"


@pytest.mark.parametrize("level", CAREFUL)
def test_a_careful_bot_takes_the_card_that_makes_its_phase_and_lays(level):
    assert turn(level, facing(ONE_SHORT, "G7"))[:2] in (
        ["draw discard", f"lay {groups}"] for groups in ("R3 B3 G3 / R7 B7 G7", "R7 B7 G7 / R3 B3 G3")
    )


@pytest.mark.parametrize("level", CAREFUL)
def test_a_careful_bot_knows_whether_runs_may_mix_colours(level):
    hand = "R2 R3 R4 R6 R7 R8 B12 B12 G12 Y11"
    assert choice(level, facing(hand, "B5", phases="4", runs="any-colour")) == "draw discard"
    assert choice(level, facing(hand, "B5", phases="4", runs="one-colour")) == "draw deck"


@pytest.mark.parametrize("level", CAREFUL)
def test_a_careful_bot_keeps_its_pairs(level):
    assert choice(level, drawn("R3 B3 R7 B7 R9 B9 R10 B10 R5 B5", "B12")) == "discard B12"


@pytest.mark.parametrize("level", CAREFUL)
def test_a_careful_bot_keeps_cards_to_hit_later_and_sheds_points(level):
    assert choice(level, after_a_lay("R5 B5 G5 R9 B9 G3 G7 Y3 Y7 R1", "B11")) == "discard B11"


@pytest.mark.parametrize("level", CAREFUL)
def test_a_careful_bot_bridges_a_gap_in_a_run_with_a_wild(level):
    match = drawn("R3 R4 R5 R6 R7 R8 R9 R11 R12 W", "B1", phases="4")
    turn(level, match)
    assert match.view(0).last.winners == (0,)


@pytest.mark.parametrize("level", CAREFUL)
def test_a_careful_bot_skips_the_leader(level):
    view, moves = moment(stacked_with_a_skip())
    for leader in (1, 2):
        steps = tuple(3 * (seat == leader) for seat in range(3))
        ahead = msgspec.structs.replace(view, steps=steps, places=tuple(1 if step else 2 for step in steps))
        assert str(make_bot("phase10", level).choose(ahead, moves)) == f"skip {leader + 1}"


def stacked_with_a_skip():
    match = stacked("phase10", 3, deal(ONE_SHORT, JUNK, OTHER_JUNK, then="R12 S"))
    play(match, "draw deck")
    return match


def test_the_expert_skips_whoever_is_about_to_go_out():
    assert choice("expert", skip_at_a_table_of_three()) == "skip 1"


def test_the_expert_does_not_feed_a_number_that_the_next_player_took():
    assert choice("expert", after_a_take("R3 B3 G3 R7 B7 R5 B5 R4 B4 R9", "R8")) != "discard R9"
    assert choice("expert", after_a_take("R3 B3 G3 R7 B7 R5 B5 R4 B4 R9", "R1")) == "discard R1"


def test_the_expert_gives_up_a_number_whose_other_cards_are_gone():
    view, moves = moment(drawn("R3 B3 G3 R7 B7 R5 B5 R9 B9 R6", "B6"))
    pack = stacked("phase10", 2).pack
    for number in (5, 7):
        gone = pack.read(" ".join(f"{colour}{number}" for colour in "RBGGYY"))
        counted = msgspec.structs.replace(view, pile=gone + view.pile)
        assert make_bot("phase10", "expert").choose(counted, moves).card.rank == number


def test_the_expert_chooses_the_lay_that_lets_it_go_out():
    # The 7s can go on the other player's set, so the phase should be made of the 5s and 2s.
    match = after_a_lay("R5 B5 G5 R2 B2 G2 G7 Y7 Y7 G3", "R12")
    assert "7" in str(moment(match)[1][0])
    turn("expert", match)
    assert match.view(0).last.winners == (1,)


def test_the_expert_saves_a_wild_for_a_gap_while_nobody_else_has_laid():
    moves = turn("expert", drawn("R3 R4 R5 R6 R7 R8 R9 W B1 G12", "B12", phases="4"))
    assert [move.split()[0] for move in moves] == ["lay", "discard"]
    assert "W" not in " ".join(moves)


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (2, {"phases": "1,2,4,7,9"}),
        (2, {"phases": "3,5,6,8,10", "runs": "any-colour", "skips": "next"}),
        (3, {"phases": "6,3", "advance": "always"}),
        (4, {"phases": "2,4", "runs": "any-colour", "advance": "always", "skips": "next"}),
        (5, {"phases": "8,10", "skips": "next"}),
        (6, {"phases": "2,5"}),
    ],
)
@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_bots_finishes_its_match_and_never_passes_cards_round(level, players, options):
    match = new_match("phase10", NAMES[:players], options=options, seed=players)
    bot, takes = make_bot("phase10", level, seed=1), 0
    for _ in range(5000):
        move = bot.choose(*moment(match))
        takes = {"draw deck": 0, "draw discard": takes + 1}.get(str(move), takes)
        assert takes <= 4 * players
        play(match, move)
        if match.winners:
            break
    assert match.winners
    assert "out" in kinds(match.view(0).last.events) or match.view(0).last.play_off


@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("expert", "easy")])
def test_the_careful_bots_beat_the_beginner(stronger, weaker):
    bots, wins = [make_bot("phase10", level, seed=1) for level in (stronger, weaker)], 0
    for seed in range(5):
        for seats in (bots, bots[::-1]):
            match = new_match("phase10", NAMES[:2], options={"runs": "any-colour"}, seed=seed)
            while match.to_act:
                play(match, seats[match.to_act[0]].choose(*moment(match)))
            wins += seats[match.winners[0]] is bots[0]
    assert wins >= 8


@pytest.mark.parametrize(("cards", "stopped"), [(4, False), (1, True)])
def test_at_a_full_table_the_expert_skips_a_player_who_has_laid_only_if_they_are_about_to_go_out(cards, stopped):
    view, _ = moment(skip_at_a_table_of_three())
    by_seat = ("players", "scores", "places", "phases", "steps", "made", "groups")
    six = {field: getattr(view, field) + getattr(view, field)[2:] * 3 for field in by_seat}
    view = replace(view, playing=tuple(range(6)), counts=(cards, 11, 10, 10, 10, 10), **six)
    skips = [Skip(target) for target in (0, 2, 3, 4, 5)]
    assert (make_bot("phase10", "expert").choose(view, skips) == Skip(0)) == stopped
