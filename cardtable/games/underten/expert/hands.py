"""Cards as whole numbers. Suits never matter in UnderTen, so a card, a set and a hand are all just counts of ranks.

From the lowest bit: three bits for each rank's count, four for the number of cards, then the points. So adding two
numbers joins their cards, and of two hands the one with more points is the larger number.
"""

from collections.abc import Iterable

from cardtable.core.cards import Card

COUNT = 39  # hand >> COUNT & 15 is its number of cards
POINTS = 43  # hand >> POINTS is its total
WIDTH = 50  # the bits that a hand takes

ONE = {rank: 1 << 3 * (rank - 1) | 1 << COUNT | min(rank, 10) << POINTS for rank in range(1, 14)}
"""A card of each rank."""

SPREAD = {card * size: (card,) * size for card in ONE.values() for size in range(1, 5)}
"""Each set's cards."""


def packed(cards: Iterable[Card]) -> int:
    return sum([ONE[card.rank] for card in cards])


def rank_bits(ranks: Iterable[int]) -> int:
    """`hand & rank_bits(ranks)` is not 0 if the hand has any of them."""
    return sum([7 << 3 * (rank - 1) for rank in ranks])


def sets_in(hand: int) -> list[int]:
    """All its cards of each rank."""
    return [card * size for rank, card in ONE.items() if (size := hand >> 3 * (rank - 1) & 7)]
