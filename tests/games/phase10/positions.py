"""Moments of Phase 10 to put to a bot or the coach."""

import random

from cardtable import make_bot, new_match
from tests.games.phase10.scripted import JUNK, OTHER_JUNK
from tests.games.stacking import NAMES, deal, play, stacked

LAYS_FIRST = "R3 R3 B3 R7 R7 B7 G4 G5 B10 B2"  # phase 1 and four cards that fit nowhere


def facing(hand, top, **options):
    """The first player is to draw, with `top` turned up."""
    return stacked("phase10", 2, deal(hand, JUNK, then=top), **options)


def after_a_lay(hand, card, top="R12"):
    """The first player has laid 3s and 7s and thrown `top`. The second holds `hand`, and has drawn `card` if any."""
    match = stacked("phase10", 2, deal(LAYS_FIRST, hand, then=f"Y11 {top} {card}"))
    play(match, "draw deck", "lay R3 R3 B3 / R7 R7 B7", f"discard {top}", *["draw deck"] * bool(card))
    return match


def after_a_take(hand, card, taken="Y9"):
    """The first player took a card for phase 1. The second holds `hand`, and has drawn `card`."""
    match = stacked("phase10", 2, deal(JUNK, hand, then=f"{taken} {card}"))
    play(match, "draw discard", "discard Y1", "draw deck")
    return match


def skip_at_a_table_of_three():
    """The first player has laid, and the second has drawn a Skip."""
    match = stacked("phase10", 3, deal(LAYS_FIRST, JUNK, OTHER_JUNK, then="Y11 R12 S"))
    play(match, "draw deck", "lay R3 R3 B3 / R7 R7 B7", "discard R12", "draw deck")
    return match


def moment(match):
    seat = match.to_act[0]
    return match.view(seat), match.legal_moves(seat)


def choice(level, match):
    return str(make_bot("phase10", level, seed=1).choose(*moment(match)))


def turn(level, match):
    """Plays until the turn or the hand is over, and gives the moves."""
    seat, hands, moves = match.to_act, len(match.sheet), []
    while (match.to_act, len(match.sheet)) == (seat, hands):
        moves.append(choice(level, match))
        play(match, moves[-1])
    return moves


def careless_match(players, seed, **options):
    """The match and the move about to be played, at each decision of a match in which one move in five is random."""
    chance, bot = random.Random(seed), make_bot("phase10", "easy", seed=seed)
    match = new_match("phase10", [name.ljust(16, "x") for name in NAMES[:players]], options=options, seed=seed)
    while match.to_act:
        view, moves = moment(match)
        move = chance.choice(moves) if chance.random() < 0.2 else bot.choose(view, moves)
        yield match, move
        play(match, move)
