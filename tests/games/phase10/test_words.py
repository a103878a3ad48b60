import pytest

from cardtable.games.phase10.cards import PACK
from cardtable.games.phase10.finder import closest
from cardtable.games.phase10.words import lacks


@pytest.mark.parametrize(
    ("phase", "hand", "expected"),
    [
        (1, "R3 B3 G7 Y7 R7", {"needs a third 3", "ready"}),
        (7, "R3 B3 G3 Y7 R7", {"needs a fourth 3", "needs 2 more 7s"}),
        (9, "R3 B3 G3 Y3 R7", {"needs a fifth 3", "needs a second 7"}),
        (4, "R1 R2 R4 R5 R7", {"needs red 3, 6"}),
        (8, "G1 G2 G4 G5 R7", {"needs 3 more green"}),
    ],
)
def test_what_a_phase_lacks_never_confuses_a_number_with_a_count(phase, hand, expected):
    assert {lacks(part) for part in closest(PACK.read(hand), phase, True)} == expected
