"""Finds the cards in a hand that come closest to a phase."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from cardtable.core.cards import Card, by_order
from cardtable.games.phase10.cards import COLOURS, HIGHEST, WILD
from cardtable.games.phase10.groups import PHASES, Need
from cardtable.games.phase10.moves import Lay


class Part(Struct, frozen=True):
    """One group of a phase, as far as a hand has got with it."""

    need: Need
    slots: tuple[Card | None, ...]  # None where a card is lacking
    number: int  # a set's number, or a run's lowest
    colour: str

    @property
    def lacking(self) -> int:
        return self.slots.count(None)


def find_lay(hand: Sequence[Card], phase: int, one_colour: bool) -> Lay | None:
    """A way to lay the phase with the fewest Wilds, or None if there is none."""
    if not _worth_a_look(hand, PHASES[phase], one_colour):
        return None
    parts = closest(hand, phase, one_colour)
    if any(part.lacking for part in parts):
        return None
    return Lay(tuple(tuple(card for card in part.slots if card) for part in parts))


def lacking(hand: Sequence[Card], phase: int, one_colour: bool) -> int:
    """How many more cards the phase needs, at the least."""
    return sum([part.lacking for part in closest(hand, phase, one_colour)])


def closest(hand: Sequence[Card], phase: int, one_colour: bool) -> tuple[Part, ...]:
    """The phase's groups, filled as far as this hand can fill them."""
    needs = PHASES[phase]
    numbered = sorted([card for card in hand if card.rank], key=by_order, reverse=True)
    # A run chooses first: a set can use any card of its number that the run leaves.
    run_last = needs[-1].kind == "run"
    lead, *second = reversed(needs) if run_last else needs
    ways = [_with_set(part, second[0], numbered) if second else [part] for part in _tries(lead, numbered, one_colour)]
    best = min(ways, key=lambda parts: sum([part.lacking for part in parts]))
    return _with_wilds(best[::-1] if run_last else best, hand.count(WILD))


def _tries(need: Need, numbered: list[Card], one_colour: bool) -> Iterator[Part]:
    """Each group worth aiming at. High numbers come first, so that a tie sheds the most points."""
    if not numbered:
        yield Part(need, (None,) * need.size, 0, "")
    elif need.kind == "set":
        for number in dict.fromkeys([card.rank for card in numbered]):
            yield _filled(need, [card for card in numbered if card.rank == number], number, "")
    elif need.kind == "colour":
        for colour in COLOURS:
            yield _filled(need, [card for card in numbered if card.suit == colour], 0, colour)
    else:
        for colour in COLOURS if one_colour else ("",):
            held = {card.rank: card for card in numbered if colour in ("", card.suit)}
            line = [held.get(number) for number in range(HIGHEST + 1)]
            for low in range(HIGHEST - need.size + 1, 0, -1):
                if any(slots := line[low : low + need.size]):
                    yield Part(need, tuple(slots), low, colour)


def _filled(need: Need, cards: list[Card], number: int, colour: str) -> Part:
    used = cards[: need.size][::-1]
    return Part(need, (*used, *[None] * (need.size - len(used))), number, colour)


def _with_set(lead: Part, need: Need, numbered: list[Card]) -> list[Part]:
    """`lead`, and the best set among the cards that it leaves."""
    left = numbered.copy()
    used = [card for card in lead.slots if card]
    for card in used:
        left.remove(card)
    if not left and len(used) > 1:
        # Wilds alone are no group, so the set borrows a numbered card.
        left, at = [used[-1]], lead.slots.index(used[-1])
        lead = Part(lead.need, (*lead.slots[:at], None, *lead.slots[at + 1 :]), lead.number, lead.colour)
    numbers = [card.rank for card in left]
    number = max(numbers, key=numbers.count, default=0)
    return [lead, _filled(need, [card for card in left if card.rank == number], number, "")]


def _with_wilds(parts: list[Part], wilds: int) -> tuple[Part, ...]:
    filled = []
    for part in parts:
        slots = list(part.slots)
        room = part.lacking if any(slots) else part.lacking - 1
        for _ in range(min(wilds, room)):
            slots[slots.index(None)] = WILD
            wilds -= 1
        filled.append(Part(part.need, tuple(slots), part.number, part.colour))
    return tuple(filled)


def _worth_a_look(hand: Sequence[Card], needs: tuple[Need, ...], one_colour: bool) -> bool:
    """False for most hands that cannot lay, far faster than `closest`; never False for one that can."""
    wilds = hand.count(WILD)
    numbers = [card.rank for card in hand if card.rank]
    for need in needs:
        if need.kind == "set":
            number = max(numbers, key=numbers.count, default=0)
            held = min(numbers.count(number), need.size)
            for _ in range(held):
                numbers.remove(number)
        elif need.kind == "colour":
            held = max(map([card.suit for card in hand].count, COLOURS))
        else:
            lines: dict[str, int] = {}
            for card in hand:
                colour = card.suit if one_colour else ""
                lines[colour] = lines.get(colour, 0) | 1 << card.rank
            held = max([_most_in_a_run(line, need.size) for line in lines.values()], default=0)
        wilds -= max(need.size - held, 0)
        if wilds < 0:
            return False
    return True


@cache
def _most_in_a_run(line: int, size: int) -> int:
    """`line` has bit n set for each number n that is held."""
    window = (1 << size) - 1
    return max((line >> low & window).bit_count() for low in range(1, HIGHEST - size + 2))
