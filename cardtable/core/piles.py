"""The places where cards lie. Each is a list, because simulations move millions of cards."""

from collections.abc import Iterable, Sequence
from typing import Self

from cardtable.core.cards import Card, in_order


class Hand(list[Card]):
    """The cards that one player holds."""

    __slots__ = ()

    def sorted(self) -> tuple[Card, ...]:
        return in_order(self)

    def lacks(self, cards: Iterable[Card]) -> Card | None:
        """The first of `cards` that is not here, counting copies."""
        left = self.copy()
        for card in cards:
            if card not in left:
                return card
            left.remove(card)
        return None

    def give_up(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.remove(card)


class Pile(list[Card]):
    """Cards on top of each other; the last is on top."""

    __slots__ = ()

    def take_all_but_top(self) -> list[Card]:
        under = self[:-1]
        del self[:-1]
        return under


class Deck(list[Card]):
    """The face-down cards; the last is on top."""

    __slots__ = ()

    @classmethod
    def top_first(cls, cards: Sequence[Card]) -> Self:
        return cls(reversed(cards))

    def deal(self, each: int, to: Sequence[int], seats: int) -> list[Hand]:
        """One card at a time to the seats in `to`, in that order. Any other seat gets an empty hand."""
        count = each * len(to)
        dealt = self[: -count - 1 : -1]
        del self[-count:]
        hands = [Hand() for _ in range(seats)]
        for place, seat in enumerate(to):
            hands[seat] += dealt[place :: len(to)]
        return hands
