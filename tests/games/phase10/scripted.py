"""Hands of Phase 10 to build tests from."""

from cardtable.games.phase10.cards import SKIP
from tests.games.stacking import deal, play, stacked

JUNK = "Y1 Y2 Y4 Y6 Y8 Y10 Y12 G1 G2 G11"  # 65 points, and no phase
OTHER_JUNK = "Y1 Y2 Y4 Y6 Y8 Y10 Y12 G1 G2 B11"
TWO_SETS = "R3 R3 B3 B3 G3 R7 R7 B7 B7 G7"
GO_OUT = ("draw deck", "lay R3 R3 B3 B3 G3 / R7 R7 B7 B7 G7", "discard R9")  # after dealing TWO_SETS, then R8 R9


def drawn(hand, card="B12", *, other=JUNK, **options):
    """A match for two in which the first player holds `hand` and has drawn `card`."""
    match = stacked("phase10", 2, deal(hand, other, then=f"G12 {card}"), **options)
    play(match, "draw deck")
    return match


def idle(match, turns):
    """Turns that change no hand."""
    for _ in range(turns):
        seat = match.to_act[0]
        play(match, "draw deck")
        card = match.view(seat).drawn
        play(match, match.legal_moves(seat)[-1] if card is SKIP else f"discard {card}")


def groups_of(match, seat):
    return [" ".join(map(str, group.cards)) for group in match.view(None).groups[seat]]
