"""The Phase 10 table."""

from collections.abc import Hashable, Sequence
from functools import lru_cache, partial

from cardtable.core.cards import Card
from cardtable.core.match import seats_from
from cardtable.core.moves import Move
from cardtable.core.phrases import shown, who, whose
from cardtable.core.view import Event
from cardtable.games.phase10.cards import SKIP, WILD
from cardtable.games.phase10.finder import closest
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.phase10.view import Phase10View
from cardtable.games.phase10.words import group_words, lacks
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import chips
from cardtable.ui.drawing.lines import Line, joined
from cardtable.ui.drawing.palette import Palette
from cardtable.ui.games.board import CardSize, Trip
from cardtable.ui.games.drawing_game import DrawingBoard
from cardtable.ui.games.phase10_groups import draw_groups, group_lines, phase_card
from cardtable.ui.games.phase10_lay import Laying
from cardtable.ui.games.steps import Choose, Confirm, Way
from cardtable.ui.kit.keys import Key

_closest = lru_cache(4)(closest)


class Phase10Board(DrawingBoard[Phase10View]):
    most_cards = 11
    plate_width = 23
    laid_rows = 2
    suit_word = "colour"
    round_word = "hand"
    key_help = (
        ("d t", "draw from the deck, take the discard"),
        ("l", "lay your phase; Space changes it"),
        ("p", "the phases, and all groups in full"),
    )

    @property
    def drawn(self) -> Card | None:
        return self.view.drawn

    @property
    def deck(self) -> int:
        return self.view.deck

    @property
    def top(self) -> Sequence[Card]:
        return self.view.pile[-1:]

    @property
    def aside(self) -> str:
        return f"runs in {'one colour' if self.view.rules.one_colour else 'any colours'}"

    def facts(self, seat: int) -> str:
        return f"phase {self.view.phases[seat]}"

    def finish(self, seat: int) -> str:
        view = self.view
        if view.rules.advance == "always":
            return ""
        return (
            "all phases made"
            if view.steps[seat] >= len(view.rules.phases)
            else f"on phase {view.rules.phases[view.steps[seat]]}"
        )

    def move_words(self, move: Move) -> str:
        if isinstance(move, Skip):
            return f"skip {who(move.target)}"
        if isinstance(move, Hit):
            group = self.view.groups[move.owner][move.group]
            stands = {"low": f" as {group.number - 1}", "high": f" as {group.high + 1}"}.get(move.end, "")
            return f"hit {shown([move.card])}{stands} on {whose(self.view, move.owner)} {group_words(group)}"
        return super().move_words(move)

    def status(self, seat: int) -> str:
        return "skipped" if seat in self.view.skipped else super().status(seat)

    def laid(self, seat: int, palette: Palette, room: int) -> list[tuple[Hashable, Line]]:
        lines = group_lines(self.view.groups[seat], palette, room, lambda index: self.glow(("group", seat, index)))
        return [(("group", seat, index), line) for index, line in enumerate(lines)]

    def note(self, palette: Palette) -> Line:
        view = self.view
        if view.seat is None or not view.hand:
            return []
        for owner, groups in enumerate(view.groups):
            for index, group in enumerate(groups):
                if self.glow(("group", owner, index)) == 2:  # in full, since its row may have shrunk it
                    return chips(group.cards, palette)
        if view.groups[view.seat]:
            return [("Your phase is down. Hit cards on any group.", palette.pleased)]
        parts = [
            [
                (f"{part.need} ", palette.strong),
                (f"({lacks(part)})", palette.plain if part.lacking else palette.pleased),
            ]
            for part in _closest(view.hand, view.phases[view.seat], view.rules.one_colour)
        ]
        return [("Your phase: ", palette.plain), *joined(parts, (" + ", palette.plain))]

    def what_now(self) -> str:
        if self.drawing:
            return self.draw_prompt()
        card = self.hand.picked
        if card is SKIP:
            return self.either("Enter plays the Skip, and you choose who loses a turn.", "Tap the player to skip.")
        if card and self._hits(card):
            return f"{shown([card])} fits a marked group. {self.either('Press Enter', 'Tap the group')} to hit it."
        if self._lay:
            discard = f" Enter discards {shown([card])}." if card else ""
            return "You can lay your phase! " + self.either(f"Press l.{discard}", "Tap Lay.")
        if card:
            return f"{self.either('Enter', 'A tap on the pile')} discards {shown([card])} and ends your turn."
        if any(isinstance(move, Hit) for move in self.moves):
            return "Pick a card to hit (marked *), or one to discard."
        return self.either(
            "Pick a card to discard, with the arrows or its number.", "Pick a card to discard by tapping it."
        )

    def move_keys(self) -> list[Key]:
        lay = Key("l", "Lay" if self._lay else "", self._start_laying)
        if self.drawing:
            return [*self.draw_keys(), lay]
        card = self.hand.picked
        label = "" if not card else "Skip" if card is SKIP else "Hit" if self._hits(card) else "Discard"
        return [lay, Key("enter", label, self._use_card), *self.late_draw_keys()]

    def table_keys(self, palette: Palette) -> list[Key]:
        return [
            Key("p", "Phases", lambda: self.open_page("Phase 10 · the phases", partial(phase_card, self.view, palette)))
        ]

    def tag(self, place: int) -> str:
        if isinstance(self.step, Laying):
            return "" if (index := self.step.group_of(place)) is None else "ab"[index]
        return "*" if self._hits(self.hand.cards[place]) else super().tag(place)

    def raised(self) -> Sequence[int]:
        if isinstance(self.step, Laying):
            return [place for group in self.step.groups for place in group]
        return super().raised()

    def glow(self, spot: Hashable) -> int:
        if not self.step and self.hand.picked:
            return any(way.spot == spot for way in self._ways(self.hand.picked))
        return super().glow(spot)

    def click_table(self, spot: Hashable) -> None:
        card = None if self.drawing or not self.moves else self.hand.picked
        there = [way for way in self._ways(card) if way.spot == spot] if card else []
        match spot:
            case "discard" if card is SKIP:
                self._use_card()
            case _ if len(there) == 1:
                self._make(there[0].move)
            case _ if there:
                self.step = Choose(there, self._make)
            case ("group", int(owner), int(index)) if card:
                self.play(Hit(card, owner, index))  # the rules say why not
            case ("group", int(owner), int(index)):
                self.message = shown(self.view.groups[owner][index].cards)
            case _:
                super().click_table(spot)

    def point_at(self, move: Move) -> None:
        super().point_at(move)
        if isinstance(move, Lay):
            self._start_laying(move)
        elif isinstance(move, Discard | Hit | Skip):
            card = SKIP if isinstance(move, Skip) else move.card
            self.pick(self.hand.cards.index(card))
            if len(ways := self._ways(card)) > 1:
                self.step = Choose(ways, self._make, move)

    def draw_laid(self, canvas: Canvas, area: Area, seat: int) -> bool:
        groups = self.view.groups[seat]
        spots = [("group", seat, index) for index in range(len(groups))]
        return draw_groups(
            canvas, area, [(group, spot, self.glow(spot)) for group, spot in zip(groups, spots, strict=True)]
        )

    def draw_over(self, canvas: Canvas, area: Area, size: CardSize) -> bool:
        if isinstance(self.step, Laying):
            canvas.fill(area, canvas.palette.felt)
            canvas.spot("laying", area)
            self.step.draw(canvas, area, size)
        return isinstance(self.step, Laying)

    def trips(self, event: Event) -> list[Trip]:
        if event.kind == "lay":
            return [(card, ("seat", event.seat), ("group", event.seat, 0)) for card in event.cards]
        if event.kind == "hit":
            return [(card, ("seat", event.seat), ("group", event.target, event.detail == "b")) for card in event.cards]
        return super().trips(event)

    @property
    def _lay(self) -> Lay | None:
        return next((move for move in self.moves if isinstance(move, Lay)), None)

    def _hits(self, card: Card) -> list[Hit]:
        return [move for move in self.moves if isinstance(move, Hit) and move.card is card]

    def _ways(self, card: Card) -> list[Way]:
        """Everything that can be done with one card."""
        view = self.view
        places: list[tuple[Move, Hashable]] = [(hit, ("group", hit.owner, hit.group)) for hit in self._hits(card)]
        if card is SKIP:
            targets = seats_from(view.seat or 0, view.playing)
            places = [(Skip(target), ("seat", target)) for target in targets]
        places.append((Discard(card), "discard"))
        legal = [(self.move_words(move), move, spot) for move, spot in places if move in self.moves]
        return [Way(words[0].upper() + words[1:], move, spot) for words, move, spot in legal]

    def _use_card(self) -> None:
        card = self.hand.picked
        if card is None:
            self.message = "Pick a card first, with the arrows or its number."
        elif not (ways := self._ways(card)):
            self.message = "Everyone who can be skipped is already going to lose a turn."
        elif len(ways) == 1 and isinstance(ways[0].move, Discard):
            self._make(ways[0].move)
        else:
            self.step = Choose(ways, self._make)

    def _make(self, move: Move) -> None:
        """Play, but ask once about an obvious blunder."""
        question = ""
        if isinstance(move, Discard | Skip) and self._lay:
            question = "Your phase is ready to lay (l). Go on without it?"
        elif move == Discard(WILD) and len(self.view.hand) > 1:
            question = "Discard a Wild? The next player can take it."
        if question and self.settings["blunders"] == "ask":
            self.step = Confirm(question, "end your turn" if self._lay else "discard", move, self.play)
        else:
            self.play(move)

    def _start_laying(self, lay: Lay | None = None) -> None:
        view, seat = self.view, self.view.seat or 0
        if self.drawing or view.groups[seat]:
            self.play(Lay((view.hand,)))  # the rules say why not
            return
        lay = lay or self._lay
        parts = _closest(view.hand, view.phases[seat], view.rules.one_colour)
        start = lay.groups if lay else [[card for card in part.slots if card] for part in parts]
        self.release()
        self.step = Laying(self.hand, view.phases[seat], view.rules.one_colour, start, self.play)
