"""Underdog's bots."""

import random
from collections.abc import Mapping, Sequence

from cardtable.core.bots import Bot
from cardtable.core.cards import total
from cardtable.core.moves import Move
from cardtable.games.underdog.expert import Search
from cardtable.games.underdog.moves import GUESSES, Hide
from cardtable.games.underdog.odds import Layout, expected_winnings, worth_hiding
from cardtable.games.underdog.view import UnderdogView


class EasyBot(Bot[UnderdogView]):
    """A beginner: hides any card, and mostly backs the pile with more cards, counting a face-up one twice."""

    def _choose(self, view: UnderdogView, moves: Sequence[Move], chance: random.Random) -> Move:
        if view.hand or chance.random() < 0.1:
            return chance.choice(moves)
        return GUESSES["big" if view.big_dog > 2 * sum(map(len, view.face_up)) + 1 else "little"]


class NormalBot(Bot[UnderdogView]):
    """A careful club player: plays for the most points, by the odds of the cards they have not seen."""

    def _choose(self, view: UnderdogView, moves: Sequence[Move], chance: random.Random) -> Move:
        layout = Layout.of(view)
        if view.hand:
            worths = worth_hiding(layout, view.hand)
            return Hide(view.hand[worths.index(max(worths))])
        hidden = view.underdog.points if view.underdog else 0
        expected = expected_winnings(layout, hidden, total(view.given), len(view.given))
        return GUESSES["big" if expected.big >= expected.little else "little"]


class ExpertBot(Bot[UnderdogView]):
    """Allows for what the others will have hidden and what they said, and plays for the match."""

    def _choose(self, view: UnderdogView, moves: Sequence[Move], chance: random.Random) -> Move:
        search = Search(view, chance)
        return search.move(search.best())


BOTS: Mapping[str, type[Bot[UnderdogView]]] = {"easy": EasyBot, "normal": NormalBot, "expert": ExpertBot}
