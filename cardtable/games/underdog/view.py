"""What a seat may know in Underdog.

Events: deal, face-up, hide (without the card), guess (its detail is empty when calls are secret) and reveal.
"""

from cardtable.core.cards import Card
from cardtable.core.view import Result, View
from cardtable.games.underdog.options import HouseRules
from cardtable.games.underdog.scoring import Tally


class UnderdogResult(Result, frozen=True, kw_only=True):
    """Each of `hands` is that seat's Underdog, or empty if it had none."""

    face_up: tuple[tuple[Card, ...], ...]
    big_dog: tuple[Card, ...]
    bonus_suits: tuple[str, ...]
    tallies: tuple[Tally, ...]


class UnderdogView(View, frozen=True, kw_only=True):
    """`hand` is the cards to hide one of, so it is empty once this seat has hidden."""

    rules: HouseRules
    face_up: tuple[tuple[Card, ...], ...]
    big_dog: int  # how many cards it has once everyone has hidden
    underdog: Card | None  # this seat's own
    given: tuple[Card, ...]  # this seat's cards in the Big Dog
    guessed: tuple[bool, ...]
    guesses: tuple[str | None, ...]  # those made aloud, and this seat's own
    last: UnderdogResult | None

    @property
    def in_the_open(self) -> bool:
        return self.rules.calls == "aloud" and not any(self.counts)
