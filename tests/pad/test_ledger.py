"""Corrections, and all that follows from them."""

import random
from contextlib import suppress

import pytest

from cardtable.core.phrases import named
from cardtable.pad.ledger import Joining
from cardtable.pad.pad import Pad
from cardtable.storage.saves import read_summary
from tests.core.test_sheet import assert_adds_up
from tests.pad.keeping import NAMES, correct, new_pad, score, state


def test_the_totals_follow_a_correction():
    pad = score(new_pad("underten"), "mia|4|12|19", "raj|8|2|9")
    correct(pad, 1, {"hand 1": "3"})
    assert [row.totals for row in pad.now.sheet] == [(24, 3, 19), (32, 5, 28)]
    assert named(pad.news, pad.players) == "Round 1 is corrected. Mia: 12 to 32. Raj: 14 to 5."


def test_whoever_a_correction_puts_out_scores_no_more_but_the_showdown_stands():
    pad = score(new_pad("underten"), "mia|4|12|19", "mia|5|9|2")
    correct(pad, 1, {"hand 2": "59"})
    assert pad.now.sheet[1].points == (25, 9, None)
    assert "Lu: 21 to 59, now out." in named(pad.news, pad.players)
    correct(pad, 1, {"hand 2": "19"})
    assert pad.now.scores == (29, 21, 21)


def test_whoever_a_correction_brings_back_plays_on_and_can_be_given_the_rounds_they_missed():
    pad = score(new_pad("underten"), "mia|4|12|59", "mia|5|9")
    correct(pad, 1, {"hand 2": "19"})
    assert "Lu: 59 to 19, now back in. Lu missed round 2; correct it to add a score." in named(pad.news, pad.players)
    assert (pad.now.playing, pad.now.scores) == ((0, 1, 2), (9, 21, 19))
    correct(pad, 2, {"hand 1": "8"})
    assert pad.now.sheet[1].notes[2] == "missed"
    correct(pad, 2, {"hand 2": "3"})
    assert pad.now.scores == (29, 20, 22)


def test_rounds_after_a_corrected_end_are_kept_and_can_count_again():
    pad = score(new_pad("underten", 2), "mia|4|12", "mia|5|9", "raj|7|1")
    correct(pad, 1, {"hand 1": "51"})
    assert (pad.now.winners, pad.now.scores, pad.reopen(1)) == ((0,), (4, 51), None)
    assert "2 later rounds no longer count." in named(pad.news, pad.players)
    correct(pad, 1, {"hand 1": "12"})
    assert (pad.now.winners, pad.now.scores) == ((), (16, 22))
    assert "The match goes on." in named(pad.news, pad.players)


def test_later_phases_follow_a_corrected_tick():
    pad = score(new_pad("phase10", 2), "0|60|n", "0|5|y")
    correct(pad, 1, {"made 1": "y"})
    assert pad.now.sheet[1].notes == ("made 2", "made 2")
    assert named(pad.news, pad.players) == "Hand 1 is corrected. Raj: now phase 3."


def test_a_correction_can_undo_a_play_off_or_call_for_one():
    pad = score(new_pad("phase10", phases="1"), "5|y|5|y|5|n", "raj")
    correct(pad, 1, {"hand 1": "10"})
    assert (pad.now.winners, len(pad.now.sheet)) == ((0,), 1)
    correct(pad, 1, {"hand 1": "5", "made 2": "y"})
    assert pad.next_round().question.choices == ("Mia", "Raj", "Lu", "nobody")
    assert score(pad, "lu").now.winners == (2,)


def test_a_leaver_keeps_their_scores_and_the_last_one_left_wins():
    pad = score(new_pad("underten"), "mia|4|12|19")
    pad.leave(0)
    assert score(pad, "lu|9|2").now.scores == (4, 21, 21)
    pad.leave(1)
    assert (pad.now.winners, pad.now.places[2]) == ((2,), 1)


def test_leaving_finishing_and_a_round_entered_twice_can_be_struck_out():
    pad = score(new_pad("underten"), "mia|4|12|19", "mia|4|12|19")
    pad.leave(0)
    pad.finish()
    assert pad.now.winners == (1,)
    for index in (3, 2, 1):
        pad.strike_out(index)
    assert (pad.now.winners, pad.now.playing, pad.now.scores) == ((), (0, 1, 2), (4, 12, 19))


def answer_at_random(draft, rng):
    for _ in range(500):
        question = draft.question
        draft.type(rng.choice(question.choices or ("0", "5", "5", "=10", "=20", "=60")))
        if draft.enter():
            return draft
    pytest.fail(f"a dead end at {draft.question}")


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("underten", {}),
        ("underten", {"mode": "wins", "wins": 3}),
        ("underten", {"mode": "round"}),
        ("underdog", {}),
        ("phase10", {"phases": "1,2"}),
        ("phase10", {"phases": "1,2", "points": "off"}),
        ("phase10", {"phases": "1,run3,set2", "order": "any"}),
        ("phase10", {"phases": "to-5", "advance": "always"}),
    ],
)
def test_no_run_of_changes_is_a_dead_end_or_reopens_differently(game, options, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda file: None)
    for seed in range(6):
        rng = random.Random(seed)
        pad = new_pad(game, 2 + seed % 4, saved=True, **options)
        for _ in range(25):
            luck = rng.random()
            if pad.ledger_lines and (pad.now.winners or luck < 0.35):
                index = rng.randrange(len(pad.ledger_lines))
                draft = pad.reopen(index) if rng.random() < 0.7 else None
                if draft:
                    pad.score(answer_at_random(draft, rng))
                else:
                    with suppress(ValueError):  # somebody who joined has played since
                        pad.strike_out(index)
            elif luck < 0.5:
                name = rng.choice([*NAMES, "Nobody", *[pad.players[seat] for seat in pad.now.left] * 9])
                with suppress(ValueError):  # the name is taken, or the table is full
                    pad.join(name, later=rng.random() < 0.5) if luck < 0.46 else pad.rename(0, name)
            elif luck > 0.9:
                pad.finish() if luck > 0.98 else pad.leave(rng.choice(pad.now.playing))
            else:
                pad.score(answer_at_random(pad.next_round(), rng))
            now = pad.now
            joined = {line.entry.seat for line in pad.ledger_lines if isinstance(line.entry, Joining)}
            for seat in {*range(len(pad.players))} - joined:
                assert now.scores[seat] == sum(row.points[seat] or 0 for row in now.sheet)
            assert_adds_up(now.whole_sheet)
            assert now.winners or len(now.playing) > 1
            assert not set(now.winners) & {*now.left, *now.absent}
        pad.close()
        again, summary = Pad.open(pad.path), read_summary(pad.path)
        again.close()
        assert state(again) == state(pad)
        assert (summary.players, summary.scores) == (pad.players, now.scores)
        assert list(summary.adjustments) == now.board.adjustments()
        assert (summary.totals, summary.winners) == (tuple(row.totals for row in now.sheet), now.winners)
