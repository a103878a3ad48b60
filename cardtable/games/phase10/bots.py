"""Phase 10's bots, by level.

No bot takes a discard unless it gains by it, and none throws that gain away, so two cannot pass a card to and fro.
"""

import random
from collections.abc import Sequence

from cardtable.core.bots import Bot
from cardtable.core.cards import Card
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Move
from cardtable.games.phase10.cards import WILD
from cardtable.games.phase10.expert.weighing import Weighing
from cardtable.games.phase10.finder import closest, lacking
from cardtable.games.phase10.groups import PHASES
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.phase10.view import Phase10View


class Easy(Bot[Phase10View]):
    """A beginner, who overlooks useful discards, throws any spare card and skips anyone."""

    OVERLOOKS = 0.5

    def _choose(self, view: Phase10View, moves: Sequence[Move], chance: random.Random) -> Move:
        if not view.has_drawn:
            noticed = view.pile[-1] is WILD or chance.random() >= self.OVERLOOKS
            return DRAW_DISCARD if noticed and _wanted(view, view.pile[-1]) else DRAW_DECK
        if plays := [move for move in moves if isinstance(move, (Lay, Hit))]:
            return chance.choice(plays)
        spare = _spare(view)
        return chance.choice([move for move in moves if not isinstance(move, Discard) or move.card in spare] or moves)


class Normal(Bot[Phase10View]):
    """A club player, who keeps a second plan and cards to hit, sheds high cards and skips the leader."""

    def _choose(self, view: Phase10View, moves: Sequence[Move], chance: random.Random) -> Move:
        if not view.has_drawn:
            return DRAW_DISCARD if _wanted(view, view.pile[-1]) else DRAW_DECK
        if isinstance(moves[0], Lay):
            return moves[0]
        if hits := [move for move in moves if isinstance(move, Hit)]:
            return max(hits, key=lambda hit: (hit.card is not WILD, _opens_a_place(view, hit)))
        if skips := [move for move in moves if isinstance(move, Skip)]:
            return min(skips, key=lambda skip: (view.places[skip.target], view.counts[skip.target]))
        spare = _spare(view)
        chance.shuffle(spare)
        return Discard(min(spare, key=lambda card: (_promise(view, card), -card.points)))


class Expert(Bot[Phase10View]):
    """Counts the cards, reads the other players, and makes the move that costs the fewest turns."""

    def _choose(self, view: Phase10View, moves: Sequence[Move], chance: random.Random) -> Move:
        return Weighing(view).best(moves)


def _phase(view: Phase10View) -> int | None:
    """The phase still to lay, or None once it is down."""
    assert view.seat is not None
    return None if view.groups[view.seat] else view.phases[view.seat]


def _fits_the_table(view: Phase10View, card: Card) -> bool:
    return any(card in group.takes() for groups in view.groups for group in groups)


def _wanted(view: Phase10View, card: Card) -> bool:
    phase, one_colour = _phase(view), view.rules.one_colour
    if phase is None:
        return _fits_the_table(view, card)
    return card is WILD or lacking((*view.hand, card), phase, one_colour) < lacking(view.hand, phase, one_colour)


def _spare(view: Phase10View) -> list[Card]:
    """The cards that can be discarded without setting the phase back."""
    spare = list(view.hand)
    if phase := _phase(view):
        for part in closest(view.hand, phase, view.rules.one_colour):
            for card in filter(None, part.slots):
                spare.remove(card)
    return [card for card in spare if card.rank] or [card for card in view.hand if card.rank or card is WILD]


def _promise(view: Phase10View, card: Card) -> float:
    """How much a spare card may yet be worth: for a second plan, or for hitting."""
    phase = _phase(view)
    if phase is None:
        return 0
    others = [other for other in view.hand if other.rank]
    if card in others:
        others.remove(card)
    promise = 1.5 * _fits_the_table(view, card)
    kinds = {need.kind for need in PHASES[phase]}
    if "set" in kinds:
        promise += sum([other.rank == card.rank for other in others])
    if "colour" in kinds:
        promise += sum([other.suit == card.suit for other in others])
    if "run" in kinds:
        line = {other.rank for other in others if other.suit == card.suit or not view.rules.one_colour}
        reach = PHASES[phase][-1].size // 2
        if card.rank not in line:
            promise += sum([abs(rank - card.rank) <= reach for rank in line]) / 2
    return promise


def _opens_a_place(view: Phase10View, hit: Hit) -> bool:
    """Whether another card in the hand fits once this one is down."""
    group = view.groups[hit.owner][hit.group]
    return not (group.hit(hit.card, hit.end).takes() - group.takes()).isdisjoint(view.hand)


BOTS: dict[str, type[Bot[Phase10View]]] = {"easy": Easy, "normal": Normal, "expert": Expert}
