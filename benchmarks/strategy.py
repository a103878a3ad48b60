"""Each piece of advice on a game's strategy page, followed and ignored on the same deals.

    python benchmarks/strategy.py underten

The player is a normal bot but for the one habit, and so are the rivals, at tables of 2, 3 and 4. The exit status is 1
if a heading of the page has no check here, or following it does not gain by two standard errors.

Some usual advice is left off the pages because it shows no gain. In UnderTen: take a low card that does not pair, hold
back a rank that the next player took, and declare on 6 to 9 as soon as the others hold three cards or more. In
Underdog: follow the others in a close call, and differ from the leader when far behind. In Phase 10: play a Skip at
once.
"""

import argparse
import random
import re
import sys
from collections.abc import Callable, Sequence
from functools import cache
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from coach import hand_worth

from cardtable import make_bot, new_match
from cardtable.core.cards import total
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Move
from cardtable.games import find_game
from cardtable.games.phase10.expert.going_out import fitting
from cardtable.games.phase10.expert.reading import going_round
from cardtable.games.phase10.finder import closest
from cardtable.games.phase10.moves import Discard, Hit, Lay
from cardtable.games.underdog.moves import GUESSES, Hide
from cardtable.games.underdog.odds import Layout
from cardtable.games.underten.memory import of_rank, rivals, worth_taking
from cardtable.games.underten.moves import DECLARE
from cardtable.practice.tournament.matches import same_deals

Habit = Callable[[Any, Sequence[Any], Any], Move | None]
"""From the view, the moves and the normal bot's choice. None leaves that choice alone."""

DEALS = {"underten": 2400, "underdog": 6000, "phase10": 1800}


def as_usual(view, moves, usual):
    return None


# UnderTen


def never_takes_a_pair(view, moves, usual):
    return DRAW_DECK if usual == DRAW_DISCARD and view.pile[-1].points > 3 else None


def takes_anything_lower(view, moves, usual):
    lower = usual == DRAW_DECK and view.pile[-1].points < max(card.points for card in view.hand)
    return DRAW_DISCARD if lower else None


def throws_sets_first(view, moves, usual):
    if view.has_drawn and len(usual.cards) == 1 and total(view.hand) - total(usual.cards) > 9:
        sets = [move for move in moves if len(move.cards) > 1 and move.cards[0].points >= 3]
        return max(sets, key=lambda move: total(move.cards), default=None)
    return None


def counts_partners(view, moves, usual):
    if view.has_drawn and len(usual.cards) == 1 and total(view.hand) - total(usual.cards) > 9:
        high = [move for move in moves if len(move.cards) == 1 and move.cards[0].points >= usual.cards[0].points - 3]
        return max(high, key=lambda move: (len(of_rank(view.pile, move.cards[0])), move == usual))
    return None


def _declaring_on(most: Callable[[int], int]) -> Habit:
    """`most` is the highest total to declare on, by the fewest cards that a rival holds."""

    def habit(view, moves, usual):
        if DECLARE not in moves:
            return None
        if total(view.hand) <= most(min(view.counts[seat] for seat in rivals(view))):
            return DECLARE
        return DRAW_DISCARD if worth_taking(view.pile[-1], view.hand) else DRAW_DECK

    return habit


counts_their_cards = _declaring_on(lambda cards: 9 if cards > 2 else 5 if cards == 2 else 3)

# Underdog


def _little_lead(view) -> int:
    """With 5 for each card not seen. Before hiding, with a card of the hand's average worth hidden."""
    own = view.hand or view.given
    hidden = total(own) // len(own) if view.hand else view.underdog.points if view.underdog else 0
    given, cards = (total(own) - hidden, len(own) - 1) if view.hand else (total(own), len(own))
    return Layout.of(view).face_up + hidden - given - 5 * (view.big_dog - cards)


def counts_fives(view, moves, usual):
    return None if view.hand else GUESSES["little" if _little_lead(view) > 0 else "big"]


def counts_cards(view, moves, usual):
    return None if view.hand else GUESSES["big" if view.big_dog > sum(map(len, view.face_up)) + 1 else "little"]


def _hiding(ahead: Callable[..., Any], behind: Callable[..., Any], lone_suit: int = 0) -> Habit:
    """`max` or `min`, for when Little is ahead and when it is far behind."""

    def habit(view, moves, usual):
        if not view.hand:
            return None
        pick, suits = ahead if _little_lead(view) > -5 else behind, [card.suit for card in view.hand]
        extra = lone_suit if pick is max else -lone_suit
        return Hide(pick(view.hand, key=lambda card: card.points + extra * (suits.count(card.suit) == 1)))

    return habit


hides_by_value = _hiding(max, min)


# Phase 10


def _phase(view):
    return view.aims(view.seat)[0]


def _spare(view, moves) -> list[Discard]:
    """The discards of numbered cards that do not set the phase back."""
    discards = [move for move in moves if isinstance(move, Discard) and move.card.rank]
    if view.groups[view.seat]:
        return discards
    needed = [card for part in closest(view.hand, _phase(view)) for card in part.slots]
    return [move for move in discards if view.hand.count(move.card) > needed.count(move.card)]


def takes_only_wilds(view, moves, usual):
    return DRAW_DECK if usual == DRAW_DISCARD and not view.groups[view.seat] and view.pile[-1].rank else None


def takes_low_cards(view, moves, usual):
    swaps = usual == DRAW_DECK and 0 < view.pile[-1].rank < 10 and any(card.rank >= 10 for card in view.hand)
    return DRAW_DISCARD if swaps and not going_round(view) else None


def waits_to_lay(view, moves, usual):
    """Until somebody else has."""
    return next(iter(_spare(view, moves)), None) if isinstance(usual, Lay) and not any(view.groups) else None


def keeps_no_second_plan(view, moves, usual):
    spare = _spare(view, moves) if isinstance(usual, Discard) and not view.groups[view.seat] else []
    return max(spare, key=lambda move: move.card.rank, default=None)


def starves_the_next_player(view, moves, usual):
    if not isinstance(usual, Discard):
        return None
    after = (view.seat + 1) % len(view.players)
    taken = {event.cards[0].rank for event in view.events if event.kind == "take" and event.seat == after}
    sets = any(need.kind == "set" for need in view.aims(after)[0].needs)

    def wanted(card):
        return card in fitting(view.groups) if view.groups[after] else sets and card.rank in taken

    return next((move for move in _spare(view, moves) if not wanted(move.card)), None) if wanted(usual.card) else None


def hits_only_its_own(view, moves, usual):
    if isinstance(usual, Hit) and usual.owner != view.seat:
        own = [move for move in moves if isinstance(move, Hit) and move.owner == view.seat]
        return next(iter(own or _spare(view, moves)), None)
    return None


CHECKS: dict[str, dict[str, tuple[Habit, Habit]]] = {
    "underten": {
        "Take a discard that pairs": (as_usual, never_takes_a_pair),
        "Leave a middling discard that does not pair": (as_usual, takes_anything_lower),
        "Throw a pair before a higher single card": (throws_sets_first, as_usual),
        "Throw the card whose partners have gone": (counts_partners, as_usual),
        "Beware of a player with one or two cards": (counts_their_cards, _declaring_on(lambda cards: 9)),
    },
    "underdog": {
        "Count 5 for each card that you have not seen": (counts_fives, counts_cards),
        "Hide high for Little": (hides_by_value, _hiding(min, min)),
        "Hide low for Big": (hides_by_value, _hiding(max, max)),
        "Hide your only card of a suit": (_hiding(max, min, lone_suit=3), hides_by_value),
    },
    "phase10": {
        "Take a discard that brings your phase nearer": (as_usual, takes_only_wilds),
        "Do not take a card just because it is low": (as_usual, takes_low_cards),
        "Keep a second plan": (as_usual, keeps_no_second_plan),
        "Lay as soon as you can": (as_usual, waits_to_lay),
        "Hit on everyone's groups": (as_usual, hits_only_its_own),
        "Do not feed the next player": (starves_the_next_player, as_usual),
    },
}
"""By the page's heading, a player who follows it and one who does not."""


@cache
def results(game: str, habit: Habit, seed: int) -> list[float]:
    """For each deal, the share of the win in percent. For Phase 10, the worth of one hand in points."""
    bot, outcomes = make_bot(game, "normal", seed=seed), []
    for deal in range(DEALS[game]):
        options = {}
        if game == "phase10":
            options = {"phases": str(deal % 10 + 1), "runs": ("one-colour", "any-colour")[deal // 10 % 2]}
        shuffle = same_deals(f"{seed} {deal}", len(find_game(game).pack.cards))
        match = new_match(game, list("ABCD"[: 2 + deal % 3]), options=options, shuffle=shuffle)
        player = random.Random(deal).randrange(len(match.scores))
        while match.to_act and player in match.playing and not (game == "phase10" and match.sheet):
            seat = match.to_act[0]
            view, moves = match.view(seat), match.legal_moves(seat)
            usual = bot.choose(view, moves)
            match.play(seat, (seat == player and habit(view, moves, usual)) or usual)
        won = 100 / len(match.winners) if player in match.winners else 0
        outcomes.append(hand_worth(match, player) if game == "phase10" else won)
    return outcomes


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=CHECKS)
    parser.add_argument("--seed", type=int, default=2026)
    arguments = parser.parse_args()
    game, held = arguments.game, []
    for advice, habits in CHECKS[game].items():
        following, ignoring = (results(game, habit, arguments.seed) for habit in habits)
        gains = [one - other for one, other in zip(following, ignoring, strict=True)]
        error = 2 * stdev(gains) / sqrt(len(gains))
        held += [advice] * (fmean(gains) > error)
        print(f"{advice:60}{fmean(gains):+6.1f} ± {error:.1f}", flush=True)
    return 0 if re.findall("^## (.*)", find_game(game).strategy(), re.MULTILINE) == held else 1


if __name__ == "__main__":
    sys.exit(main())
