"""What an attentive player remembers of a round, worked out from the view's events."""

from cardtable.core.cards import Card
from cardtable.games.underten.view import UnderTenView


def rivals(view: UnderTenView) -> list[int]:
    """The others in this round, beginning with the next to play."""
    assert view.seat is not None
    place = view.playing.index(view.seat)
    return [*view.playing[place + 1 :], *view.playing[:place]]


def seen_in_hands(view: UnderTenView) -> list[list[Card]]:
    """By seat, the cards taken from the discard pile and not thrown since."""
    held: list[list[Card]] = [[] for _ in view.players]
    for event in view.events:
        if event.seat is None:
            continue
        if event.kind == "take":
            held[event.seat] += event.cards
        elif event.kind == "throw":
            held[event.seat] = [card for card in held[event.seat] if card not in event.cards]
    return held
