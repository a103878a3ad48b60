"""Match saves that the release wrote. In each, a seat went to a bot and was taken back."""

import re

import pytest

from tests.release.programs import FIXTURES, assert_scores, fixture

SAVES = fixture("saves.json")


@pytest.mark.parametrize("name", SAVES["unfinished"])
def test_an_unfinished_match_goes_on_from_where_it_was_left(today, name):
    then = SAVES["unfinished"][name]
    today.put(FIXTURES / "saves" / f"{name}.jsonl", "saves")
    said = today.run("resume", "--plain", typed="scores\n1\nquit\n")
    assert_scores(said, then["scores"], you=then["mover"])
    assert f"Your move, {then['mover']}:" in said
    assert ", ".join(then["hand"]) in said

    # The old lines and the new one open together.
    said = today.run("resume", name, "--plain", typed="1\n" * 5000)
    assert len(re.findall(r"^Place \d\. ", said, re.M)) == len(then["scores"])


@pytest.mark.parametrize("name", [name for name, then in SAVES["finished"].items() if then["early"]])
def test_a_match_that_was_finished_early_stays_finished(today, name):
    then, source = SAVES["finished"][name], FIXTURES / "saves" / f"{name}.jsonl"
    save = today.put(source, "elsewhere")
    said = today.run("resume", save, "--plain", status=2)
    assert [player for player in then["scores"] if re.search(rf"\b{player}\b", said)] == then["winners"]
    assert save.read_bytes() == source.read_bytes()
