"""What the games with a deck and a discard pile have in common."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from functools import partial
from typing import TypeVar

from cardtable.core.cards import Card
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Draw, Move
from cardtable.core.phrases import shown
from cardtable.core.view import Event, View
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import draw_back, draw_fan, draw_gap, label
from cardtable.ui.games.board import Board, CardSize, Trip
from cardtable.ui.kit.keys import Key

V = TypeVar("V", bound=View)

_DRAWS = {"deck": DRAW_DECK, "discard": DRAW_DISCARD}


class DrawingBoard(Board[V]):
    @property
    @abstractmethod
    def deck(self) -> int: ...

    @property
    @abstractmethod
    def top(self) -> Sequence[Card]:
        """The discards on show; the last is on top."""

    @property
    def drawing(self) -> bool:
        return DRAW_DECK in self.moves

    def piles(self) -> Sequence[str]:
        return list(_DRAWS) if self.drawing else ()

    def draw_prompt(self) -> str:
        top = shown(self.top[-1:]) if DRAW_DISCARD in self.moves else ""
        return self.either(
            f"Your turn. Draw from the deck (d){top and f', or take {top} (t)'}.",
            f"Your turn. Tap the deck{top and f', or {top} to take it'}.",
        )

    def draw_keys(self) -> list[Key]:
        take = f"Take {label(self.top[-1])}" if DRAW_DISCARD in self.moves else ""
        return [
            Key("enter", {"deck": "Draw", "discard": "Take"}.get(self.pile or "", ""), self._draw_chosen),
            Key("d", "Draw", partial(self.play, DRAW_DECK)),
            Key("t", take, partial(self.play, DRAW_DISCARD)),
        ]

    def late_draw_keys(self) -> list[Key]:
        """So that drawing twice is explained, not ignored."""
        return [Key("d t", "", partial(self.play, DRAW_DECK))]

    def click_table(self, spot: Hashable) -> None:
        if self.moves and isinstance(spot, str) and spot in _DRAWS:
            self.play(_DRAWS[spot])

    def point_at(self, move: Move) -> None:
        self.release()
        if isinstance(move, Draw):
            self.pile = move.source

    def move_words(self, move: Move) -> str:
        if isinstance(move, Draw):
            return "draw from the deck" if move == DRAW_DECK else f"take {shown(self.top[-1:])}"
        return super().move_words(move)

    def glow(self, spot: Hashable) -> int:
        return super().glow(spot) or (not self.step and isinstance(spot, str) and _DRAWS.get(spot) in self.moves)

    def trips(self, event: Event) -> list[Trip]:
        seat = ("seat", event.seat)
        arrives = ("card", self.hand.new) if event.seat == self.view.seat and self.hand.new is not None else seat
        match event.kind:
            case "draw":
                return [(None, "deck", arrives)]
            case "take":
                return [(event.cards[0], "discard", arrives)] if event.cards else []
            case "throw" | "discard" | "skip":
                return [(card, seat, "discard") for card in event.cards]
            case "reshuffle":
                return [(None, "discard", "deck")] * 3
        return super().trips(event)

    def draw_middle(self, canvas: Canvas, area: Area, size: CardSize) -> None:
        wide, top = size.width, self.top
        gap = 4 if area.width >= 2 * wide + 4 * len(top) else 2
        block = area.middle(2 * wide + gap, area.height).rows(0, size.height)
        spare = area.right - block.right
        step = min(4, (area.width - block.width) // max(len(top) - 1, 1))
        spread = step * max(len(top) - 1, 0)
        deck = block.columns(min(spare - spread, 0), wide)
        pile = deck.columns(wide + gap, wide + spread)
        (draw_back if self.deck else draw_gap)(canvas, deck)
        if top:
            draw_fan(canvas, pile, top, wide, step)
        else:
            draw_gap(canvas, pile)
        for spot, at, words in (("deck", deck, f"deck {self.deck}"), ("discard", pile, "discard")):
            palette = canvas.palette
            ink = (palette.quiet, palette.bright, palette.lit)[self.glow(spot)]
            canvas.write(at.inset(-2).rows(size.height), [(f" {words} ", ink)], "centre")
            canvas.spot(spot, at.rows(0, size.height + 1))

    def _draw_chosen(self) -> None:
        if self.pile:
            self.play(_DRAWS[self.pile])
        else:
            self.message = "Draw first: press d for the deck or t for the discard."
