"""Rounds of UnderTen that end on chosen hands, played through the real rules."""

from cardtable.core.cards import STANDARD
from tests.games.stacking import deal, play, stacked, text


def round_ending(*hands, declarer=0):
    """A deal and its moves, after which the players hold `hands` and `declarer` is to act.

    Both count from the round's first player. The other cards dealt are sets, each thrown with a drawn card.
    """
    kept = [STANDARD.read(hand) for hand in hands]
    spare = [card for card in STANDARD.cards if not any(card in hand for hand in kept)]

    def take_set(size):
        by_rank = [[card for card in spare if card.rank == rank] for rank in range(1, 14)]
        cards = min((cards for cards in by_rank if len(cards) >= size), key=len)[:size]
        spare[:] = [card for card in spare if card not in cards]
        return cards

    sheds = [[min(left, 3) for left in range(7 - len(hand), 0, -3)] for hand in kept]
    sets = [[take_set(size + 1) for size in sizes] for sizes in sheds]
    turns = max(map(len, sets))
    sets = [[take_set(1) for _ in range(turns - len(own))] + own for own in sets]
    throws = [own[turn] for turn in range(turns) for own in sets] + [take_set(1) for _ in range(declarer)]
    dealt = [[*hand, *(card for cards in own for card in cards[1:])] for hand, own in zip(kept, sets, strict=True)]
    order = deal(*map(text, dealt), then=text([*take_set(1), *(cards[0] for cards in throws)]))
    return order, [move for cards in throws for move in ("draw deck", f"throw {text(cards)}")]


def declared(*hands, by=0):
    order, moves = round_ending(*hands, declarer=by)
    return order, [*moves, "declare"]


def played(players, *rounds, **options):
    match = stacked("underten", players, *(order for order, _ in rounds), **options)
    for _, moves in rounds:
        play(match, *moves)
    return match


def idle(match, turns):
    """Turns that change no hand."""
    for _ in range(turns):
        play(match, "draw deck")
        play(match, f"throw {match.view(match.to_act[0]).drawn}")
