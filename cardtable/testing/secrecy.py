"""Checks that a view tells nothing of the cards that its seat has not seen.

What a seat has seen is worked out from the play, and never from the view that is being checked.
"""

import random
import re
from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec.structs import replace

from cardtable.core.cards import Card, Pack
from cardtable.core.match import Match
from cardtable.core.view import View
from cardtable.testing.state import leaves, twin_of

MaySee = Callable[[Any, int | None], Iterable[Card]]
"""Given the match and a seat, or None for a spectator: any more cards that it is meant to know."""

_CURE = "If it is meant to be seen, name its event in `face_up`, or give it in `may_see`."


class Secrets:
    """Follows who has seen which card. Call `follow` after every move."""

    def __init__(self, match: Match[Any], face_up: Collection[str], may_see: MaySee | None) -> None:
        self._match, self._face_up, self._may_see = match, {"turn-up", *face_up}, may_see
        self._round = 0
        self._held: list[set[Card]] = []
        self.follow()

    def follow(self) -> None:
        if self._round != self._match.round:
            self._round, self._held = self._match.round, [set() for _ in self._match.players]
        for held, hand in zip(self._held, self._match.hands(), strict=True):
            held.update(hand)

    def check(self, seat: int | None, chance: random.Random) -> None:
        match, whose = self._match, "A spectator's" if seat is None else f"Seat {seat}'s"
        if not match.to_act:
            return  # the last round is over, and its cards are turned up
        view = match.view(seat)
        allowed = set(self._may_see(match, seat)) if self._may_see else set()
        seen = {card for event in view.events if event.kind in self._face_up for card in event.cards}
        seen |= allowed | (set() if seat is None else self._held[seat])
        hidden = {card.text for card in match.pack.cards if card not in seen}

        for event in view.events:
            assert seen.issuperset(event.cards), f'The event "{event.kind}" shows everyone {event.cards}. {_CURE}'
        for path, value in leaves(replace(view, last=None, leg=None, sheet=(), players=()), "view"):
            told = hidden.intersection(re.findall(r"\w{2,}", value) if isinstance(value, str) else [str(value)])
            assert not told, f"{whose} {path} shows {min(told)}, which they have not seen. {_CURE}"

        twin = with_other_cards(match, seat, seen, chance, keep=allowed)
        other = twin.view(seat)
        assert other == view, f"{whose} {_first_difference(view, other)} changes with cards that they cannot see."
        if seat is not None:
            same = twin.legal_moves(seat) == match.legal_moves(seat)
            assert same, f"{whose} legal moves change with cards that they cannot see."


def _first_difference(view: View, other: View) -> str:
    """The path to where two views first differ."""
    pairs = zip(leaves(view, "view"), leaves(other, "view"), strict=False)
    return next((path for (path, one), (_, another) in pairs if one != another), "view")


def with_other_cards(
    match: Match[Any], seat: int | None, seen: Collection[Card], chance: random.Random, keep: Collection[Card] = ()
) -> Match[Any]:
    """A twin in which the cards that are not `seen` have changed places, wherever they are kept.

    The deck and the other hands are then replaced, but for `keep`, since where a seen card has got to is secret too.
    """
    pack: Pack = match.pack
    hidden = [card for card in dict.fromkeys(pack.cards) if card not in seen]
    swapped = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    twin = twin_of(match, lambda card: swapped.get(card, card))
    deck, _, hands = twin.usual_places()
    for cards in (deck, *(hand for owner, hand in enumerate(hands) if owner != seat)):
        cards[:] = [card if card in keep else chance.choice(pack.cards) for card in cards]
    return twin
