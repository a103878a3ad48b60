"""The UnderTen table."""

from collections.abc import Hashable, Sequence
from functools import partial

from cardtable.core.cards import Card, total
from cardtable.core.moves import Move
from cardtable.core.phrases import shown
from cardtable.games.underten import words
from cardtable.games.underten.moves import DECLARE, Throw
from cardtable.games.underten.scoring import DECLARE_AT, PENALTY, TURNS
from cardtable.games.underten.view import UnderTenView
from cardtable.ui.drawing.lines import Line
from cardtable.ui.drawing.palette import Palette
from cardtable.ui.games.drawing_game import DrawingBoard
from cardtable.ui.games.steps import Confirm
from cardtable.ui.kit.keys import Key

_NEAR = 10  # points from the limit


class UnderTenBoard(DrawingBoard[UnderTenView]):
    most_cards = 8
    key_help = (
        ("d t", "draw from the deck, take the discard"),
        ("space", "mark a card; the last lies on top"),
        ("a", "mark all of a rank"),
        ("x", "declare, then y"),
    )

    @property
    def drawn(self) -> Card | None:
        return self.view.drawn

    @property
    def deck(self) -> int:
        return self.view.deck

    @property
    def top(self) -> Sequence[Card]:
        return self.view.pile[-min(max(self.view.fan, 1), 4) :]

    @property
    def aside(self) -> str:
        return words.goal(self.view.rules)

    def status(self, seat: int) -> str:
        view = self.view
        near = view.rules.mode == "match" and view.scores[seat] > max(view.rules.limit - _NEAR, view.rules.limit // 2)
        return super().status(seat) or (f"near {view.rules.limit}" if near else "")

    def finish(self, seat: int) -> str:
        rounds = [number for number, row in enumerate(self.view.sheet, 1) if row.notes[seat] == "out"]
        return "" if not rounds else "lowest at the end" if seat in self.view.winners else f"out in round {rounds[0]}"

    def note(self, palette: Palette) -> Line:
        if self.view.seat not in self.view.playing:
            return []
        held = total(self.view.hand)
        line = [("Your hand is ", palette.plain), (str(held), palette.bright)]
        if self.view.has_drawn and self.moves and self._chosen:
            line.append((f", and {held - total(self._chosen)} after this throw", palette.plain))
        elif held <= DECLARE_AT:
            line.append((": low enough to declare", palette.pleased))
        if self.view.turn == TURNS:
            line.append((". Last turn!", palette.alarmed))
        return line

    def what_now(self) -> str:
        if DECLARE in self.moves:
            top = shown(self.top[-1:])
            return self.either(
                f"Your turn. Declare (x), draw (d), or take {top} (t).", f"Your turn. Tap Declare, the deck or {top}."
            )
        if self.drawing:
            return self.draw_prompt()
        if not self._chosen:
            return self.either(
                "Pick a card to throw, with the arrows or its number.", "Pick a card to throw, or a set, by tapping."
            )
        more = " Press a for all of that rank." if len(self._same_rank) > len(self._chosen) else ""
        cards = shown(self._chosen)
        return self.either(f"Enter throws {cards}.{more}", f"Tap the discard pile to throw {cards}.")

    def move_keys(self) -> list[Key]:
        declare = Key("x", "Declare" if DECLARE in self.moves else "", self._declare)
        if self.drawing:
            return [*self.draw_keys(), declare]
        keys = [Key("enter", "Throw" if self._chosen else "", self._throw), declare, *self.late_draw_keys()]
        if (at := self.hand.cursor) is not None:
            several = len(self._same_rank) > 1
            keys += [
                Key("a", "Whole set" if several else "", self._mark_rank),
                Key("space", "Mark" if several else "", partial(self._mark, at)),
            ]
        return keys

    def raised(self) -> Sequence[int]:
        """The marked set, unless the cursor has moved on to another rank."""
        hand = self.hand
        return hand.chosen if hand.cursor is None or set(hand.marked) & set(self._same_rank) else [hand.cursor]

    def click_card(self, place: int) -> None:
        hand = self.hand
        self.pick(place)
        if self.moves and not self.drawing:
            self._mark(place)
            if not hand.marked:
                hand.release()

    def click_table(self, spot: Hashable) -> None:
        if spot == "discard" and self.moves and not self.drawing:
            self._throw()
        else:
            super().click_table(spot)

    def point_at(self, move: Move) -> None:
        super().point_at(move)
        if isinstance(move, Throw):
            self.hand.marked = self.hand.places_of(move.cards)
            self.hand.cursor = self.hand.marked[-1]

    @property
    def _chosen(self) -> tuple[Card, ...]:
        return tuple(self.hand.cards[place] for place in self.raised())

    @property
    def _same_rank(self) -> list[int]:
        picked = self.hand.picked
        return [place for place, card in enumerate(self.hand.cards) if picked and card.rank == picked.rank]

    def _mark(self, place: int) -> None:
        self.hand.marked = [each for each in self.hand.marked if each in self._same_rank]
        self.hand.toggle(place)

    def _mark_rank(self) -> None:
        self.hand.marked = sorted(self._same_rank, key=lambda place: place == self.hand.cursor)

    def _throw(self) -> None:
        if self._chosen:
            self.play(Throw(self._chosen))
        else:
            self.message = "Pick a card first, with the arrows or its number."

    def _declare(self) -> None:
        if DECLARE not in self.moves:
            self.play(DECLARE)  # the rules say why not
            return
        risk = "you lose the round" if self.view.rules.mode != "match" else f"it costs {PENALTY}"
        question = f"Declare on {total(self.view.hand)}? If anyone is as low, {risk}."
        self.step = Confirm(question, "declare", DECLARE, self.play)
