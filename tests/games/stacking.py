"""Stacked decks, so that a test can say who is dealt what."""

from cardtable import IllegalMove, new_match
from cardtable.games import find_game

NAMES = ["Mia", "Raj", "Lu", "Tom", "Ada", "Kit"]


def deal(*hands, then=""):
    """One deal: the hands, beginning with the round's first player, `then` the next cards from the top."""
    dealt = [card for cards in zip(*(hand.split() for hand in hands), strict=True) for card in cards]
    return " ".join([*dealt, then])


class Stack:
    """A shuffle that puts each of `orders` on top in turn and leaves every other card as it came."""

    def __init__(self, game, *orders):
        self.pack = find_game(game).pack
        self.orders = list(orders)
        self.calls = []

    def __call__(self, cards):
        self.calls.append(list(cards))
        top = self.pack.read(self.orders.pop(0)) if self.orders else ()
        for card in top:
            assert card in cards, f"the stack uses {card} too often"
            cards.remove(card)
        return [*top, *cards]


def stacked(game, players, *orders, **options):
    return new_match(game, NAMES[:players], options=options, shuffle=Stack(game, *orders))


def play(match, *moves):
    """Each move, by the lowest seat that may move."""
    for move in moves:
        match.play(match.to_act[0], move)


def listed(match, seat=None):
    return [str(move) for move in match.legal_moves(match.to_act[0] if seat is None else seat)]


def text(cards):
    return " ".join(map(str, cards))


def kinds(events):
    return [event.kind for event in events]


def all_views(match):
    return [match.view(seat) for seat in [None, *range(len(match.scores))]]


def refused(match, move, reason, seat=None):
    """The move is refused for this reason, is not listed, and changes nothing."""
    seat = match.to_act[0] if seat is None else seat
    before = all_views(match), listed(match, seat)
    try:  # not `pytest.raises`, since the programs that tests start import this module, and pytest is slow to load
        match.play(seat, move)
    except IllegalMove as refusal:
        assert reason in str(refusal), refusal
    else:
        raise AssertionError(f"{move} was not refused")
    assert (all_views(match), listed(match, seat)) == before
    assert move not in before[1]
