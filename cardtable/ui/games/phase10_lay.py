"""Laying a phase: a suggestion that can be accepted as it is, or changed card by card."""

from collections.abc import Hashable, Sequence
from functools import partial

from cardtable.core.cards import Card
from cardtable.core.match import IllegalMove
from cardtable.games.phase10.cards import HIGHEST, WILD
from cardtable.games.phase10.groups import PHASES, make_group, make_phase
from cardtable.games.phase10.moves import Lay, group_letter
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import draw_face, draw_gap
from cardtable.ui.games.board import CardSize
from cardtable.ui.games.hand import PICK_KEYS, HeldCards
from cardtable.ui.games.steps import Play, Step
from cardtable.ui.kit.keys import Key


class Laying(Step):
    def __init__(self, hand: HeldCards, phase: int, one_colour: bool, start: Sequence[Sequence[Card]], play: Play):
        self._hand, self._phase, self._one_colour, self._play = hand, phase, one_colour, play
        self._needs = PHASES[phase]
        places = iter(hand.places_of([card for group in start for card in group]))
        self.groups = [[next(places) for _ in group] for group in start]  # places in the hand

    @property
    def lay(self) -> Lay:
        return Lay(tuple(self._cards(group) for group in self.groups))

    def group_of(self, place: int | None) -> int | None:
        return next((index for index, group in enumerate(self.groups) if place in group), None)

    def prompt(self) -> str:
        try:
            make_phase(self._phase, self.lay.groups, self._one_colour)
        except IllegalMove as refusal:
            return str(refusal)
        return "Lay these? Space or a tap moves a card in or out."

    def keys(self) -> list[Key]:
        hand = self._hand
        keys = [
            Key("enter", "Lay", lambda: self._play(self.lay)),
            Key("left", "", partial(hand.move_cursor, -1)),
            Key("right", "", partial(hand.move_cursor, 1)),
            *[Key(PICK_KEYS[place], "", partial(self._pick, place)) for place in range(len(hand.cards))],
        ]
        if hand.cursor is not None:
            keys.append(Key("space", "In or out", partial(self._regroup, hand.cursor)))
        if (index := self.group_of(hand.cursor)) is not None and self._needs[index].kind == "run":
            keys += [
                Key("< , shift+left", "Lower", partial(self._shift, index, -1)),
                Key("> . shift+right", "Higher", partial(self._shift, index, 1)),
            ]
        return keys

    def click(self, spot: Hashable) -> bool:
        match spot:
            case ("card", int(place)):
                self._pick(place)
                self._regroup(place)
            case ("laying", int(place)):
                self._pick(place)
        return True

    def draw(self, canvas: Canvas, area: Area, size: CardSize) -> None:
        slots = [max(len(group), need.size) for group, need in zip(self.groups, self._needs, strict=True)]
        step = max(min(size.width + 1, (area.width - 1) // sum(slots)), 3)
        x = area.middle(sum(slots) * step + 2 * len(slots) - 3, 1).x
        for index, count in enumerate(slots):
            self._draw_group(canvas, Area(x, area.y, count * step - 1, size.height), index, step)
            x += count * step + 2

    def _draw_group(self, canvas: Canvas, area: Area, index: int, step: int) -> None:
        palette, need, group = canvas.palette, self._needs[index], self.groups[index]
        try:
            made = make_group(need, self._cards(group), self._one_colour)
        except IllegalMove:
            made = None
        for slot, place in enumerate(self._slots(index)):
            at = area.columns(slot * step, step - 1)
            if place is None:
                draw_gap(canvas, at)
                continue
            card = self._hand.cards[place]
            draw_face(canvas, at, card, marked=place == self._hand.cursor)
            canvas.spot(("laying", place), at)
            if card is WILD and made and made.kind == "run":
                canvas.write(at.rows(at.height - 1), [(f"={made.number + slot}", palette.bands["wild"])])
        words = f"{group_letter(index)}: {need}{' ✓' if made else ''}"
        canvas.write(
            area.inset(-2).rows(area.height), [(words, palette.pleased if made else palette.alarmed)], "centre"
        )

    def _slots(self, index: int) -> list[int | None]:
        """The group's places, with None where a card is lacking: in a run, at its number."""
        need, slots = self._needs[index], list[int | None]()
        lacking, number = need.size - len(self.groups[index]), 0
        for place in self.groups[index]:
            rank = self._hand.cards[place].rank
            gap = max(min(rank - number - 1, lacking), 0) if need.kind == "run" and rank and number else 0
            slots += [*[None] * gap, place]
            lacking, number = lacking - gap, rank or (number and number + 1)
        below = max(number + lacking - HIGHEST, 0) if need.kind == "run" else 0
        return [*[None] * min(below, lacking), *slots, *[None] * (lacking - below)]

    def _cards(self, places: Sequence[int]) -> tuple[Card, ...]:
        return tuple(self._hand.cards[place] for place in places)

    def _pick(self, place: int) -> None:
        self._hand.cursor = place

    def _regroup(self, place: int) -> None:
        """On to the next group that could use the card, and from the last back to the hand."""
        was = self.group_of(place)
        if was is not None:
            self.groups[was].remove(place)
        homes = [index for index in range(len(self.groups)) if self._could_use(index, self._hand.cards[place])]
        if was is None:
            wanting = [index for index in homes if len(self.groups[index]) < self._needs[index].size]
            homes = wanting or homes or [0]
        if later := [index for index in homes if was is None or index > was]:
            self._insert(later[0], place)

    def _could_use(self, index: int, card: Card) -> bool:
        ranks = {each.rank for each in self._cards(self.groups[index]) if each.rank}
        return self._needs[index].kind != "set" or not card.rank or ranks <= {card.rank}

    def _insert(self, index: int, place: int) -> None:
        """As high as makes a good group; failing that, in order of number."""
        group, rank = self.groups[index], self._hand.cards[place].rank
        for at in range(len(group), -1, -1):
            try:
                make_group(self._needs[index], self._cards([*group[:at], place, *group[at:]]), self._one_colour)
            except IllegalMove:
                continue
            break
        else:
            at = next((at for at, card in enumerate(self._cards(group)) if card.rank > rank > 0), len(group))
        group.insert(at, place)

    def _shift(self, index: int, step: int) -> None:
        group = self.groups[index]
        at = group.index(self._hand.cursor or 0)
        to = (at + step) % len(group)
        group.insert(to, group.pop(at))
