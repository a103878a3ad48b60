"""The kinds of mistake in UnderTen."""

from cardtable.core.bots import Habit
from cardtable.core.cards import total
from cardtable.core.moves import DRAW_DISCARD, Move
from cardtable.games.underten.memory import next_player_holds, of_rank
from cardtable.games.underten.moves import DECLARE, Throw
from cardtable.games.underten.view import UnderTenView

HABITS = (
    RASH := Habit("rash", "declaring too soon", "Count the others' cards: one or two can easily be lower than yours."),
    SLOW := Habit(
        "slow",
        "waiting when you could declare",
        "When you are very likely lowest, declare before the others shed more.",
    ),
    PAIR := Habit("pair", "passing up a discard that pairs", "Take a card that pairs: the two leave in one throw."),
    LOW := Habit(
        "low", "passing up a low discard", "When one low card would let you declare, take it and do not gamble."
    ),
    TAKE := Habit(
        "take", "taking a discard of little use", "Draw from the deck unless it makes a good pair or is very low."
    ),
    SPLIT := Habit("split", "throwing only part of a set", "Throw every card of the rank: it takes the same one turn."),
    FEED := Habit("feed", "feeding the next player", "Remember what the next player took, and hold that rank back."),
    SET := Habit("set", "holding on to a set", "Throw a set before a single card: a single may yet find a partner."),
    HIGH := Habit("high", "keeping high cards", "Keep your low cards to declare with, and throw the high ones."),
    ORDER := Habit("order", "throwing in the wrong order", "Throw first what is least likely to find a partner."),
)


def habit_of(view: UnderTenView, played: Move, better: Move) -> Habit:
    if isinstance(played, Throw) and isinstance(better, Throw):
        if len(played.cards) < len(of_rank(view.hand, played.cards[0])) and len(better.cards) > len(played.cards):
            return SPLIT
        if total(better.cards) <= total(played.cards) and next_player_holds(view, played.cards[0]):
            return FEED
        if len(better.cards) > len(played.cards):
            return SET
        return HIGH if total(better.cards) > total(played.cards) else ORDER
    if DECLARE in (played, better):
        return RASH if played == DECLARE else SLOW
    if played == DRAW_DISCARD:
        return TAKE
    return PAIR if of_rank(view.hand, view.pile[-1]) else LOW
