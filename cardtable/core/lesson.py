"""A lesson is a stacked deck and a script, played through the real rules."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardtable.core.cards import Card, Pack
from cardtable.core.match import Shuffle
from cardtable.core.options import Options

LEARNER, TUTOR = 0, 1


class Beat(NamedTuple):
    seat: int
    move: str
    words: str  # shown until the move is made


class Lesson(NamedTuple):
    options: Options
    hands: tuple[str, str]
    deck: str  # from the top, after the hands
    beats: Sequence[Beat]
    moral: str  # shown with the result

    def shuffle(self, pack: Pack) -> Shuffle:
        hands = [pack.read(hand) for hand in self.hands]
        top = [card for pair in zip(*hands, strict=True) for card in pair] + list(pack.read(self.deck))

        def stacked(cards: list[Card]) -> list[Card]:
            return [*top, *(Counter(cards) - Counter(top)).elements()]

        return stacked
