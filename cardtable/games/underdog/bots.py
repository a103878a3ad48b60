"""Underdog's bots."""

import random
from collections.abc import Mapping, Sequence
from statistics import NormalDist

from cardtable.core.bots import Bot
from cardtable.core.cards import STANDARD, Card, total
from cardtable.core.moves import Move
from cardtable.games.underdog.moves import GUESSES, Hide
from cardtable.games.underdog.scoring import BONUS_PER_PLAYER, is_face_up, winnings
from cardtable.games.underdog.view import UnderdogView

_LOW_CARDS = [card for card in STANDARD.cards if not is_face_up(card)]
_BELL = NormalDist()

# A rule of thumb for the bonus, by how many cards of the Underdog's suit its owner gives to the Big Dog.
_BONUS_CHANCE = (0.55, 0.25, 0.07, 0.02, 0.01)


def _face_up_total(view: UnderdogView) -> int:
    return sum(map(total, view.face_up))


class EasyBot(Bot[UnderdogView]):
    """A beginner: hides any card, and mostly backs the pile that has more cards in it."""

    def _choose(self, view: UnderdogView, moves: Sequence[Move], chance: random.Random) -> Move:
        if view.hand or chance.random() < 0.3:
            return chance.choice(moves)
        return GUESSES["big" if view.big_dog > sum(map(len, view.face_up)) + 1 else "little"]


class NormalBot(Bot[UnderdogView]):
    """A careful club player: plays the odds, taking the others' cards in the Big Dog for any unseen ones."""

    def _choose(self, view: UnderdogView, moves: Sequence[Move], chance: random.Random) -> Move:
        if view.hand:
            return Hide(max(view.hand, key=lambda card: _worth_hiding(view, card)))
        expected = _expected_winnings(view, view.underdog, view.given)
        return GUESSES[max(expected, key=expected.__getitem__)]


def _worth_hiding(view: UnderdogView, underdog: Card) -> float:
    given = [card for card in view.hand if card is not underdog]
    bonus = _BONUS_CHANCE[sum(card.suit == underdog.suit for card in given)] * BONUS_PER_PLAYER * len(view.players)
    return max(_expected_winnings(view, underdog, given).values()) + bonus


def _expected_winnings(view: UnderdogView, underdog: Card | None, given: Sequence[Card]) -> dict[str, float]:
    """For each guess, with the Big Dog's total taken to follow a bell curve."""
    little = _face_up_total(view) + (underdog.points if underdog else 0)
    unknown = view.big_dog - len(given)
    if not unknown:
        return {guess: winnings(guess, total(given), little) for guess in GUESSES}
    unseen = [card.points for card in _LOW_CARDS if card is not underdog and card not in given]
    mean = sum(unseen) / len(unseen)
    variance = sum((points - mean) ** 2 for points in unseen) / len(unseen)
    big = total(given) + unknown * mean
    spread = (unknown * variance * (len(unseen) - unknown) / (len(unseen) - 1)) ** 0.5
    over = (little + 0.5 - big) / spread
    return {
        "big": big * (1 - _BELL.cdf(over)) + spread * _BELL.pdf(over),
        "little": little * _BELL.cdf((little - 0.5 - big) / spread),
    }


BOTS: Mapping[str, type[Bot[UnderdogView]]] = {"easy": EasyBot, "normal": NormalBot, "expert": NormalBot}
