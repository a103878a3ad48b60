"""The kinds of mistake in Phase 10."""

from cardtable.core.bots import Habit
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Move
from cardtable.games.phase10.cards import WILD
from cardtable.games.phase10.expert.weighing import Price
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip

HABITS = (
    PASS := Habit(
        "pass", "passing up a discard that helps", "Before you draw, try the top discard in each of your groups."
    ),
    TAKE := Habit(
        "take", "taking a discard of little use", "If it fills no gap, draw: the deck holds Wilds and Skips."
    ),
    WAIT := Habit("wait", "not laying when you can", "Lay at once: a phase in the hand counts for nothing."),
    LAY := Habit("lay", "laying the wrong cards", "Lay so that the cards left over can be hit."),
    HIT := Habit("hit", "missing a hit", "Before you discard, try each card on every player's groups."),
    PLACE := Habit("place", "hitting in the wrong place", "Hit first where it makes room for another of your cards."),
    WASTE := Habit("wild", "wasting a Wild", "Never discard a Wild. Hit it where it makes room for your other cards."),
    SKIP := Habit(
        "skip", "holding on to a Skip", "Once somebody has laid, play your Skip: in the hand it is 15 points."
    ),
    TARGET := Habit("target", "skipping the wrong player", "Skip whoever leads, or is about to go out."),
    FEED := Habit("feed", "feeding the next player", "Watch what the next player takes and lays, and hold that back."),
    POINTS := Habit(
        "points", "keeping high cards too long", "Once somebody has laid, throw spare 10s, 11s and 12s first."
    ),
    BREAK := Habit(
        "break", "discarding a card you need", "Keep what is nearest your phase, and a second plan beside it."
    ),
)


def habit_of(played: Move, bad: Price, better: Move, good: Price) -> Habit:
    if played in (DRAW_DECK, DRAW_DISCARD):
        return PASS if played == DRAW_DECK else TAKE
    if isinstance(better, Lay):
        return LAY if isinstance(played, Lay) else WAIT
    if isinstance(played, Hit | Discard) and played.card is WILD:
        return WASTE
    if isinstance(played, Hit):
        return PLACE
    if isinstance(better, Hit):
        return HIT
    wait, points, favour = bad.wait - good.wait, bad.points - good.points, bad.favour - good.favour
    if wait >= max(points, favour):
        return BREAK
    if isinstance(better, Skip):
        return TARGET if isinstance(played, Skip) else SKIP
    return FEED if favour > points else POINTS
