"""What an attentive player knows from the table: which cards are gone, and which ones the others are after."""

from collections import Counter
from collections.abc import Iterator, Mapping

from cardtable.core.cards import Card
from cardtable.games.phase10.cards import COLOURS, HIGHEST, NUMBERED, PACK, WILD
from cardtable.games.phase10.groups import PHASES
from cardtable.games.phase10.view import Phase10View

_COPIES = dict(Counter(PACK.cards))

# How much each sign multiplies the odds that a player collects that card's colour.
_COLOUR_SIGNS = {"take": 8.0, "discard": 0.2, "pass": 0.6}
# The chance that a player would take a number, by the last thing that they did with one like it.
_FOR_A_SET = {"take": 0.8, "discard": 0.01, "pass": 0.03, "": 0.3}
_FOR_A_RUN = {"take": 0.02, "discard": 0.02, "pass": 0.02, "": 0.48}


def unseen_cards(view: Phase10View) -> dict[Card, int]:
    """The copies of each card that are in the deck, or in another hand without having been seen to go there."""
    taken: list[list[Card]] = [[] for _ in view.players]
    for event in view.events:
        if event.cards and event.seat is not None and event.seat != view.seat:
            held = taken[event.seat]
            if event.kind == "take":
                held += event.cards
            elif held:
                for card in event.cards:
                    if card in held:
                        held.remove(card)
    unseen = _COPIES.copy()
    for cards in (view.hand, view.pile, *taken, *[group.cards for groups in view.groups for group in groups]):
        for card in cards:
            unseen[card] -= 1
    return unseen


def wants(view: Phase10View, seat: int, unseen: Mapping[Card, int]) -> dict[Card, float]:
    """For each card but the Skip, the chance that `seat` would take it from the pile."""
    if view.groups[seat]:
        fits = {card for groups in view.groups for group in groups for card in group.takes()}
        return {card: float(card in fits) for card in (*NUMBERED.values(), WILD)}
    odds = dict.fromkeys(COLOURS, 1.0)
    by_number = [""] * (HIGHEST + 1)
    met = set()
    sets_known = set()
    for sign, card in _signs(view, seat):
        odds[card.suit] *= _COLOUR_SIGNS[sign]
        by_number[card.rank] = sign
        met.add(card)
        if sign == "take":
            sets_known.add(card.rank)
    loose = [0] * (HIGHEST + 1)
    for card, copies in unseen.items():
        loose[card.rank] += copies
    all_odds = sum(odds.values())
    chances = dict.fromkeys(NUMBERED.values(), 0.0)
    needs = PHASES[view.phases[seat]]
    for need in needs:
        share = 1 / len(needs)
        for card in chances:
            if need.kind == "set":
                sign = by_number[card.rank]
                # A number is less likely when few of it could be in their hand, or when they have shown other ones.
                likely = 1 if sign else max(loose[card.rank] - 2, 0) / 5 * 0.7 ** len(sets_known)
                chances[card] += share * _FOR_A_SET[sign] * likely
            elif need.kind == "colour":
                chances[card] += odds[card.suit] / all_odds
            elif not view.rules.one_colour:
                chances[card] += share * _FOR_A_RUN[by_number[card.rank]] * _central(card.rank, need.size)
            elif card not in met:
                lacked = 0.8 - 0.15 * unseen[card]  # they may hold the other copy
                chances[card] += share * lacked * odds[card.suit] / all_odds * _central(card.rank, need.size)
    return chances | {WILD: 1.0}


def going_round(view: Phase10View) -> bool:
    """Whether this seat has already discarded the top card since anyone last drew from the deck."""
    for event in reversed(view.events):
        if event.kind == "draw":
            break
        if event.kind == "discard" and event.seat == view.seat and event.cards == view.pile[-1:]:
            return True
    return False


def _central(number: int, size: int) -> float:
    """1 for a number that is in as many runs of this size as any, and less toward the ends."""
    most = min(size, HIGHEST - size + 1)
    return min(number, HIGHEST + 1 - number, most) / most


def _signs(view: Phase10View, seat: int) -> Iterator[tuple[str, Card]]:
    """Each numbered card that `seat` took, discarded or passed over in this hand."""
    top = None
    for event in view.events:
        if event.seat == seat:
            if event.kind == "draw" and top and top.rank:
                yield "pass", top
            elif event.kind in ("take", "discard") and event.cards[0].rank:
                yield event.kind, event.cards[0]
        if event.kind in ("turn-up", "discard", "skip"):
            top = event.cards[0]
