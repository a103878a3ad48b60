"""The plans by which a hand could make its phase, and the futures in which one of them comes off."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product

from msgspec import Struct

from cardtable.core.cards import Card
from cardtable.games.phase10.cards import COLOURS, HIGHEST, NUMBERED, WILD
from cardtable.games.phase10.expert.futures import Futures, Kind
from cardtable.games.phase10.groups import PHASES, Need
from cardtable.games.phase10.moves import Lay

# A hand has no room to follow every plan, so only those near the best are counted.
_SLACK = 2
_MOST_PLANS = 24
_WILDS_TO_COME = 3


class Aim(Struct, frozen=True, eq=False):
    """One group to aim at."""

    need: Need
    number: int  # a set's number, or a run's lowest
    colour: str
    slots: tuple[Kind, ...]  # what each of its places takes


Plan = tuple[Aim, ...]


@cache
def kind_of(number: int, colour: str) -> Kind:
    """The cards of this number and colour. 0 is any number, and the empty string any colour."""
    return tuple([card for card in NUMBERED.values() if number in (0, card.rank) and colour in ("", card.suit)])


@cache
def _aims(need: Need, one_colour: bool) -> list[Aim]:
    if need.kind == "set":
        return [Aim(need, number, "", (kind_of(number, ""),) * need.size) for number in range(1, HIGHEST + 1)]
    if need.kind == "colour":
        return [Aim(need, 0, colour, (kind_of(0, colour),) * need.size) for colour in COLOURS]
    return [
        Aim(need, low, colour, tuple([kind_of(number, colour) for number in range(low, low + need.size)]))
        for colour in (COLOURS if one_colour else ("",))
        for low in range(1, HIGHEST - need.size + 2)
    ]


@cache
def _kinds_with(card: Card) -> tuple[Kind, ...]:
    return kind_of(card.rank, ""), kind_of(0, card.suit), (card,)


class Plans:
    """A hand's likeliest ways to its phase, nearest first."""

    def __init__(self, hand: Sequence[Card], phase: int, one_colour: bool) -> None:
        self._hand = hand
        self._held = Counter([kind for card in hand if card.rank for kind in _kinds_with(card)])
        needs = PHASES[phase]
        near = [self._near(_aims(need, one_colour)) for need in needs]
        plans: list[Plan] = list(product(*near))
        if len(needs) == 1:
            plans.sort(key=lambda plan: near[0][plan[0]])
        else:
            if needs[0] == needs[1]:
                plans = [plan for plan in plans if plan[0].number <= plan[1].number]
            plans.sort(key=lambda plan: near[0][plan[0]] + near[1][plan[1]] + self._shared(*plan))
        self._plans = plans[:_MOST_PLANS]

    def _near(self, aims: list[Aim]) -> dict[Aim, int]:
        """The aims worth following, each with the number of cards that it lacks."""
        need, held = aims[0].need, self._held.get
        if need.kind == "run":
            lacks = [list(map(held, aim.slots)).count(None) for aim in aims]
        else:
            lacks = [max(need.size - held(aim.slots[0], 0), 0) for aim in aims]
        nearest = min(lacks)
        # An aim that the hand has not begun is followed only when it has begun none.
        limit = max(min(nearest + _SLACK, need.size - 1), nearest)
        return {aim: short for aim, short in zip(aims, lacks, strict=True) if short <= limit}

    def _shared(self, a_set: Aim, other: Aim) -> int:
        """How many of the hand's cards both groups count on."""
        held = self._held[a_set.slots[0]]
        if other.need.kind == "set":
            used = min(held, other.need.size) * (a_set.number == other.number)
        else:
            at = a_set.number - other.number
            used = 0 <= at < other.need.size and other.slots[at] in self._held
        return max(min(held, a_set.need.size) + used - held, 0)

    def good_futures(self, futures: Futures) -> dict[Card, int]:
        """For each card in the hand, the futures in which the phase is made without it."""
        wilds = self._hand.count(WILD)
        at_first = [futures.bring((WILD,), count - wilds) for count in range(wilds + _WILDS_TO_COME + 1)] + [0]
        good = dict.fromkeys(self._hand, 0)
        for plan in self._plans:
            gaps, next_gap = self._gaps(plan, futures)
            spare = at_first  # spare[n] is the futures that have n Wilds left after filling the gaps so far
            for comes in gaps:
                spare = [(these & comes) | more for these, more in pairwise(spare)] + [0]
            made, with_a_wild_over = spare[:2]
            for card in good:
                good[card] |= (made & next_gap[card]) | with_a_wild_over if card in next_gap else made
        return good

    def _gaps(self, plan: Plan, futures: Futures) -> tuple[list[int], dict[Card, int]]:
        """The futures that fill each gap in a plan, and that would fill the gap left by each card that it uses."""
        gaps: list[int] = []
        next_gap = {WILD: 0}
        for kind, size, run_card in _demands(plan):
            held = self._held.get(kind, 0)
            source = kind
            if run_card:
                # The run has first call on that card, whether it is here or still to come.
                if (run_card,) in self._held:
                    held -= 1
                else:
                    source = tuple([card for card in kind if card is not run_card])
            if held > size:
                continue
            for count in range(1, size - held + 1):
                gaps.append(futures.bring(source, count))
            if held:
                comes = futures.bring(source, size - held + 1)
                for card in kind:
                    next_gap[card] = comes
        return gaps, next_gap

    def lays(self, keep: frozenset[Card]) -> Iterator[Lay]:
        """Each plan that can be laid now, holding back the cards in `keep` where there is a choice."""
        for plan in self._plans:
            left = sorted(self._hand, key=lambda card: card in keep)
            # A run comes last in its phase, and chooses first.
            groups = [tuple([_pull(left, kind) for kind in aim.slots]) for aim in reversed(plan)][::-1]
            numbered = all(any(card.rank for card in group) for group in groups)
            if numbered and sum(groups, ()).count(WILD) <= self._hand.count(WILD):
                yield Lay(tuple(groups))


def _pull(cards: list[Card], kind: Kind) -> Card:
    """Takes a card of this kind out of `cards`. A Wild stands in if there is none."""
    for card in cards:
        if card in kind:
            cards.remove(card)
            return card
    return WILD


@cache
def _demands(plan: Plan) -> list[tuple[Kind, int, Card | None]]:
    """How many of each kind a plan needs, and any card of that kind that its one-colour run needs as well."""
    sizes = Counter([kind for aim in plan for kind in aim.slots])
    alone = {kind[0] for kind in sizes if len(kind) == 1}
    return [
        (kind, size, next((card for card in kind if card in alone and len(kind) > 1), None))
        for kind, size in sizes.items()
    ]
