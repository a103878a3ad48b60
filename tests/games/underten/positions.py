"""UnderTen positions for the bots and the coach to think about."""

from cardtable import make_bot
from tests.games.stacking import deal, play, stacked
from tests.games.underten.scripted import round_ending

RIVAL = "2C 4C 6C 8C 10C JC QC"


def opening(hand, top, draws=""):
    return stacked("underten", 2, deal(hand, RIVAL, then=f"{top} {draws}"))


def holding(*hands, **options):
    """Seat 0 is to act, and everyone holds these cards."""
    order, moves = round_ending(*hands)
    match = stacked("underten", len(hands), order, **options)
    play(match, *moves)
    return match


def asked(match):
    seat = match.to_act[0]
    return match.view(seat), match.legal_moves(seat)


def choice(level, match):
    return str(make_bot("underten", level, seed=1).choose(*asked(match)))
