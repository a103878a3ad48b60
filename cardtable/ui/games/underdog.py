"""The Underdog table."""

from collections.abc import Hashable, Sequence
from functools import partial

from cardtable.core.cards import Card, total
from cardtable.core.moves import Move
from cardtable.core.phrases import shown, who
from cardtable.core.text import plural
from cardtable.core.view import Event
from cardtable.games.underdog import words
from cardtable.games.underdog.moves import GUESSES, Guess, Hide
from cardtable.games.underdog.view import UnderdogView
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import chip, chips, draw_face, draw_fan, draw_gap
from cardtable.ui.drawing.lines import Line, width
from cardtable.ui.drawing.palette import Palette
from cardtable.ui.games.board import Board, CardSize, Trip
from cardtable.ui.kit.keys import Key


class UnderdogBoard(Board[UnderdogView]):
    most_cards = 5
    plate_width = 18
    middle_width = 50
    key_help = (
        ("b l", "choose Big or Little, then Enter"),
        ("p", "peek, when guesses are aloud"),
        ("v", "the learner's layout, on or off"),
    )

    @property
    def laid_rows(self) -> int:  # type: ignore[override]
        return int(not self._learning)

    @property
    def aside(self) -> str:
        return "guesses aloud" if self.view.rules.calls == "aloud" else "secret guesses"

    def piles(self) -> Sequence[str]:
        return list(GUESSES) if GUESSES["big"] in self.moves else ()

    def status(self, seat: int) -> str:
        return words.progress(self.view, seat).removeprefix("is ").removeprefix("has ")

    def backs(self, seat: int) -> int:
        return self.view.counts[seat] or int(len(self.view.face_up[seat]) < self.most_cards)

    def laid(self, seat: int, palette: Palette, room: int) -> list[tuple[Hashable, Line]]:
        cards = () if self._learning else self.view.face_up[seat]
        line = chips(cards, palette)
        return [(("face-up", seat), line if width(line) <= room else [chip(card, palette) for card in cards])]

    def kept(self) -> Sequence[tuple[Card, str]]:
        hidden = [(self.view.underdog, "hidden")] if self.view.underdog else []
        return [*hidden, *[(card, "to Big") for card in self.view.given]]

    def note(self, palette: Palette) -> Line:
        view, card = self.view, self._underdog
        if view.seat is None:
            return []
        if not card and view.hand:
            return [("The card you hide joins your Little Dog.", palette.quiet)]
        given = total(view.given) + total(view.hand) - (card.points if card and view.hand else 0)
        return [
            ("Your Little Dog: ", palette.plain),
            (str(self._little), palette.bright),
            (f". To the Big Dog: {given}.", palette.plain),
        ]

    def what_now(self) -> str:
        if not self.piles():
            picked = self.hand.picked
            return (
                f"{self.either('Enter hides', 'Tap Hide, below, to hide')} {shown([picked])}."
                if picked
                else "Pick a card to hide: your Underdog."
            )
        name = "" if self.view.seat is not None else f"{who(self.actor)}: "
        if self.pile:
            return f"{name}{self.either('Enter guesses', 'Tap Guess, below, to say')} {self.pile.title()}."
        dogs = self.either("the Big Dog (b) or your Little Dog (l)?", "the Big Dog or your Little Dog? Tap one.")
        return f"{name}Which is worth more, {dogs}"

    def move_keys(self) -> list[Key]:
        if not self.piles():
            return [Key("enter", "Hide" if self.hand.picked else "", self._hide)]
        choose = [Key(dog[0], dog.title(), partial(self.point_at, guess)) for dog, guess in GUESSES.items()]
        return [*choose, Key("enter", f"Guess {self.pile.title()}" if self.pile else "", self._guess)]

    def table_keys(self, palette: Palette) -> list[Key]:
        return [Key("v", "Layout", lambda: self.settings.change("learner", "off" if self._learning else "on"))]

    def click_table(self, spot: Hashable) -> None:
        if isinstance(spot, str) and spot in self.piles():
            self.pile = spot

    def point_at(self, move: Move) -> None:
        self.release()
        if isinstance(move, Guess):
            self.pile = move.dog
        elif isinstance(move, Hide):
            self.pick(self.hand.cards.index(move.card))

    def trips(self, event: Event) -> list[Trip]:
        if event.kind == "hide":
            return [(None, ("seat", event.seat), "big")] * 2
        return [(card, ("seat", event.seat), "little") for card in event.cards if self._learning]

    def draw_middle(self, canvas: Canvas, area: Area, size: CardSize) -> None:
        view = self.view
        big, little = area.columns(0, 17), area.columns(18)
        if area.width > 60:
            big, little = area.columns(0, area.width // 3), area.columns(area.width // 3 + 1)
        self._draw_pile(canvas, big.rows(0, size.height), [None] * view.big_dog, size, 1)
        face_up = [*words.all_face_up(view), *([self._underdog] if self._underdog else [])]
        if self._learning:
            self._draw_pile(canvas, little.rows(0, size.height), face_up, size, 4)
        else:
            self._draw_sum(canvas, little.rows(0, size.height))
        known = self._underdog or (view.seat is not None and not view.hand)
        labels = f"Big Dog {plural(view.big_dog, 'card')}", f"Little Dog {self._little}{'' if known else ' + ?'}"
        for dog, at, label in zip(GUESSES, (big, little), labels, strict=True):
            ink = canvas.palette.lit if self.pile == dog else canvas.palette.bright
            canvas.write(at.inset(-1).rows(size.height), [(f" {label} ", ink)], "centre")
            canvas.spot(dog, at)

    @property
    def _learning(self) -> bool:
        return self.settings["learner"] == "on"

    @property
    def _underdog(self) -> Card | None:
        """The card that is hidden, or about to be."""
        return self.view.underdog or self.hand.picked

    @property
    def _little(self) -> int:
        return total(words.all_face_up(self.view)) + (self._underdog.points if self._underdog else 0)

    def _draw_pile(self, canvas: Canvas, area: Area, cards: Sequence[Card | None], size: CardSize, step: int) -> None:
        if not cards:
            draw_gap(canvas, area.middle(*size))
            return
        if cards[0] is None:
            cards = cards[: area.width - size.width + 1]
        spread = size.width + step * (len(cards) - 1)
        if spread <= area.width:
            draw_fan(canvas, area.middle(spread, size.height), cards, size.width, step)
            return
        across = min(-(-len(cards) // 2), (area.width + 1) // 4)
        down = -(-len(cards) // across)
        step = -(-area.height // down) if down == 2 else 1
        block = area.middle(4 * across - 1, area.height)
        for index, card in enumerate(filter(None, cards)):
            at = block.columns(index % across * 4, 3).rows(index // across * step, max(area.height // down, 1))
            draw_face(canvas, at, card)

    def _draw_sum(self, canvas: Canvas, area: Area) -> None:
        palette, face_up = canvas.palette, words.all_face_up(self.view)
        box = area.middle(24, area.height)
        canvas.frame(box, palette.quiet)
        rows = box.middle(22, 2)
        canvas.write(rows, [(f"{len(face_up)} face up: {total(face_up)}", palette.plain)], "centre")
        hidden = [chip(self._underdog, palette)] if self._underdog else [("?", palette.plain)]
        canvas.write(rows.rows(1), [("+ Underdog ", palette.plain), *hidden], "centre")

    def _hide(self) -> None:
        if card := self.hand.picked:
            self.play(Hide(card))
        else:
            self.message = "Pick a card first, with the arrows or its number."

    def _guess(self) -> None:
        if self.pile:
            self.play(GUESSES[self.pile])
        else:
            self.message = "Choose first: b for Big, or l for Little."
