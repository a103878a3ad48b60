"""Which cards a hand can do without."""

from collections.abc import Sequence

from cardtable.core.cards import Card
from cardtable.core.moves import Move
from cardtable.games.phase10.aiming import helped_by, nearest
from cardtable.games.phase10.expert.going_out import fitting
from cardtable.games.phase10.finder import closest
from cardtable.games.phase10.groups import make_group
from cardtable.games.phase10.moves import Discard, Hit, Lay
from cardtable.games.phase10.view import Phase10View


def spare_card(view: Phase10View, moves: Sequence[Move]) -> Card | None:
    """The card that one key may discard, because a slip of the finger would not set the phase back.

    Until the phase is down that is the card just drawn, if it is of no use. Afterwards it is one that counts most.
    It is never a Wild or a Skip, and there is none while anything can be laid or hit.
    """
    kinds = set(map(type, moves))
    if view.seat is None or Discard not in kinds or kinds & {Lay, Hit}:
        return None
    drawn = view.drawn
    if view.groups[view.seat]:
        highest = max(view.hand, key=lambda card: (card.points, card is drawn, card.rank))
        return highest if highest.rank else None
    if drawn is None or not drawn.rank or _was_taken(view) or _is_of_use(view, view.seat, drawn):
        return None
    return drawn


def worth_keeping(view: Phase10View, card: Card) -> tuple[bool, int]:
    """A key that sorts cards of one number: whether the phase needs this one, then how many share its colour."""
    if view.seat is None or view.groups[view.seat]:
        return False, 0
    phase = nearest(view.hand, view.aims(view.seat))[0]
    needed = [held for part in closest(view.hand, phase) for held in part.slots]
    return needed.count(card) == view.hand.count(card), sum(held.suit == card.suit for held in view.hand)


def _is_of_use(view: Phase10View, seat: int, card: Card) -> bool:
    """Whether a card of the hand brings the phase nearer, or could be hit on a group that is down or ready."""
    others = list(view.hand)
    others.remove(card)
    if helped_by(card, others, view.aims(seat)) or card in fitting(view.groups):
        return True
    phase = nearest(others, view.aims(seat))[0]
    ready = [part for part in closest(others, phase) if not part.lacking]
    return any(card in make_group(part.need, [*filter(None, part.slots)], phase.one_colour).takes() for part in ready)


def _was_taken(view: Phase10View) -> bool:
    """Whether this turn began with the discard, which its taker must have wanted."""
    return next((event.kind == "take" for event in reversed(view.events) if event.kind in ("draw", "take")), False)
