"""Which phase to go for, where they may be made in any order."""

import random
from collections.abc import Sequence
from functools import lru_cache

from cardtable.core.cards import Card
from cardtable.games.phase10.cards import PACK
from cardtable.games.phase10.finder import lacking
from cardtable.games.phase10.phases import Phase

_SAMPLE = 32  # hands


def nearest(hand: Sequence[Card], phases: Sequence[Phase]) -> list[Phase]:
    """The phases that lack the fewest cards. The hardest comes first, since a chance of it is the rarest."""
    if len(phases) == 1:
        return list(phases)
    short = {phase: lacking(hand, phase) for phase in phases}
    least = min(short.values())
    return sorted([phase for phase in phases if short[phase] == least], key=hardness, reverse=True)


def helped_by(card: Card, hand: Sequence[Card], phases: Sequence[Phase]) -> list[Phase]:
    """Those of the nearest phases that the card would bring nearer still."""
    return [phase for phase in nearest(hand, phases) if lacking((*hand, card), phase) < lacking(hand, phase)]


@lru_cache(64)
def hardness(phase: Phase) -> float:
    """How many cards a fresh hand lacks, on average. It is the same in every match and process."""
    chance = random.Random(0).random
    hands = [sorted(PACK.cards, key=lambda _: chance())[:10] for _ in range(_SAMPLE)]
    return sum([lacking(hand, phase) for hand in hands]) / _SAMPLE
