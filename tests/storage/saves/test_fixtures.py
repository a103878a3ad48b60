"""Saves written by version 0.1. Every later version must open them, so they are never made again or edited."""

import shutil

import pytest

from cardtable.core.cards import notation
from cardtable.storage.saves import SaveFile, read_match, read_summary
from tests.storage.saves.saving import FIXTURES, play

# The scores, the winners, the rounds played and Mia's hand.
KNOWN = {
    "underten-finished": ((56, 54, 56), (1,), 6, ""),
    "underten-unfinished": ((22, 25, 28), (), 2, "2C 4H 5C 8C QD KC"),
    "underdog-finished": ((228, 206, 193), (0,), 3, ""),
    "underdog-unfinished": ((154, 158, 139), (), 2, ""),
    "phase10-finished": ((85, 10, 100), (1,), 3, "R8"),
    "phase10-unfinished": ((20, 0, 60), (), 2, "G4 G4 R7 B7 G7 B9 B9 W W W S"),
}


@pytest.mark.parametrize("name", KNOWN)
def test_an_old_save_is_listed_and_rebuilt(name):
    scores, winners, rounds, hand = KNOWN[name]
    summary = read_summary(FIXTURES / f"{name}.jsonl")
    assert (summary.scores, summary.winners, len(summary.totals)) == (scores, winners, rounds)
    match = read_match(summary.path).record.match
    assert (match.scores, match.winners, notation(match.view(0).hand)) == (scores, winners, hand)


@pytest.mark.parametrize("name", [name for name in KNOWN if name.endswith("unfinished")])
def test_an_old_save_plays_on(name, tmp_path):
    save, match = SaveFile.open(shutil.copyfile(FIXTURES / f"{name}.jsonl", tmp_path / "old.jsonl"))
    assert [player.bot_level for player in match.players] == ["", "easy", "normal"]
    play(save, match.record, rounds=3)
    save.close(keep=True)
    assert len(read_summary(save.path).totals) == 3
