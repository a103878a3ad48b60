"""What a seat may know in UnderTen.

Events: deal, turn-up, reshuffle, draw (from the deck), take (the top discard), throw, declare, auto-declare and
turn-limit.
"""

from cardtable.core.cards import Card
from cardtable.core.view import Result, View
from cardtable.games.underten.options import HouseRules
from cardtable.games.underten.scoring import is_out


class UnderTenResult(Result, frozen=True, kw_only=True):
    declarer: int | None  # None at the turn limit
    pile: tuple[Card, ...]


class UnderTenView(View, frozen=True, kw_only=True):
    rules: HouseRules
    turn: int  # which of their 12 turns the player to act is on
    has_drawn: bool  # the player to act must now throw
    drawn: Card | None  # the card that this seat just drew or took
    taken: Card | None  # the discard that the player to act just took
    deck: int
    pile: tuple[Card, ...]  # the last is on top
    fan: int  # how many of the top discards were thrown together
    last: UnderTenResult | None

    def is_out(self, score: int) -> bool:
        return is_out(self.rules, score)
