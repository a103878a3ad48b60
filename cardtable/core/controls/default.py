"""Controls for a game that brings none: pick a card, then choose among the legal moves that name it."""

from cardtable.core.cards import Card
from cardtable.core.controls.base import Controls, V
from cardtable.core.controls.steps import Choose, Offer, Way
from cardtable.core.moves import Move


class DefaultControls(Controls[V]):
    def point_at(self, move: Move) -> None:
        self.release()
        if named := self._named(move):
            self.pick(self.hand.cards.index(named[0]))
        if ways := self._ways():  # a table that is only looked at has none
            self.step = Choose(ways, move)

    def _prompt(self) -> str:
        ways = self._ways()
        if self.hand.picked:
            return f"You can {', or '.join(way.words for way in ways[:3])}." if ways else "That card cannot be played."
        return "Your turn. Pick a card, or choose a move." if ways else "Your turn. Pick a card."

    def _move_offers(self) -> list[Offer]:
        label = "Play" if self.hand.picked else "Choose a move"
        return [Offer("play", label if self._ways() else "", self._play, main=True)]

    def _play(self) -> Move | None:
        ways = self._ways()
        if len(ways) == 1 and self.hand.picked:
            return ways[0].move
        if ways:
            self.step = Choose(ways)
        elif not self.hand.picked:
            self._ask_for_a_card()
        return None

    def _ways(self) -> list[Way]:
        """The moves with the picked card or, with none picked, those that need no card."""
        card = self.hand.picked
        moves = [move for move in self.moves if (card in self._named(move) if card else not self._named(move))]
        return [Way(self.game.words.move(self.view, move), move) for move in moves]

    def _named(self, move: Move) -> list[Card]:
        written = str(move).split()
        return [card for card in self.hand.cards if card.text in written]
