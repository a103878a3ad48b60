"""Thousands of ways in which the rest of a hand could go, all followed at once.

A future is the cards that come this player's way before the hand ends. A set of futures is an int with one bit for
each, so `a & b` asks "in which do both happen?" of all of them in one step.
"""

import math
import random
from collections.abc import Mapping
from functools import cache

from cardtable.core.cards import Card
from cardtable.games.phase10.cards import PACK

FUTURES = 4096
ALL = (1 << FUTURES) - 1

_SELDOM_MORE = 7  # cards of one kind that are waited for
_USUAL_UNSEEN = 80  # the futures are made once, for about this many unseen cards
_PASSED_ON = 0.35  # how often a card comes as a discard, for each time that it comes from the deck

Kind = tuple[Card, ...]
"""Cards that serve the same purpose, such as the 7s."""


class Futures:
    """Futures that last `horizon` turns on average, given the copies of each card that could still come."""

    def __init__(self, horizon: int, unseen: Mapping[Card, int], buried: Mapping[Card, int], deck: float) -> None:
        """`buried` cards come back after `deck` turns, when the pile is shuffled."""
        self._horizon, self._unseen, self._buried = horizon, unseen, buried
        self._turn = max(sum(unseen.values()), 1) / _USUAL_UNSEEN
        self._reshuffled = (1 << int(FUTURES * math.exp(-2 * deck / horizon))) - 1
        self._tallies: dict[Kind, list[int]] = {}

    def bring(self, kind: Kind, count: int) -> int:
        """The futures in which at least `count` cards of this kind come."""
        if count <= 0:
            return ALL
        if count > _SELDOM_MORE:
            tally = self._tally(kind, count)
        else:
            tally = self._tallies.get(kind) or self._tallies.setdefault(kind, self._tally(kind, _SELDOM_MORE))
        return tally[count] if count < len(tally) else 0

    def turns(self, good: float, hopeless: float) -> float:
        """About how long it takes until what happens in a number of `good` futures has happened.

        A share of futures well under `hopeless` counts as never, so that nothing is given up to chase it.
        """
        share = (good / FUTURES + hopeless) / (1 + hopeless)
        return -math.log(share) * self._horizon * self._turn

    def _tally(self, kind: Kind, most: int) -> list[int]:
        tally = [ALL]
        for card in kind:
            copies = _arrivals(self._horizon, card)
            unseen = self._unseen[card]
            late = [comes & self._reshuffled for comes in copies[unseen : unseen + self._buried.get(card, 0)]]
            for comes in copies[:unseen] + late:
                if len(tally) <= most:
                    tally.append(0)
                for count in range(len(tally) - 1, 0, -1):
                    tally[count] |= tally[count - 1] & comes
        return tally


@cache
def _arrivals(horizon: int, card: Card) -> list[int]:
    """For each copy of a card, the futures in which it comes. They are the same in every match and process."""
    chance = random.Random(card.text).random
    rate = (1 + _PASSED_ON if card.rank else 1) / _USUAL_UNSEEN  # nobody discards a Wild
    return [
        int("".join(["1" if chance() < length * rate else "0" for length in _lengths(horizon)]), 2)
        for _ in range(PACK.cards.count(card))
    ]


@cache
def _lengths(horizon: int) -> list[float]:
    """How many turns each future lasts, if the hand is as likely to end on any turn. The lowest bits last longest."""
    return [-horizon * math.log((FUTURES - index - 0.5) / FUTURES) for index in range(FUTURES)]
