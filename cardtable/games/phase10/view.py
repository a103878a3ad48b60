"""What a seat may know in Phase 10.

Events: deal, turn-up, reshuffle, draw (from the deck), take (the top discard), lay, hit (its target is the group's
owner and its detail the group's letter), discard, skip (a Skip discarded on its target), lost-turn, out and blocked.
"""

from cardtable.core.cards import Card
from cardtable.core.view import Result, View
from cardtable.games.phase10.groups import Group
from cardtable.games.phase10.options import HouseRules


class Phase10Result(Result, frozen=True, kw_only=True):
    """`winners` is whoever went out or won the play-off; empty for a blocked hand."""

    phases: tuple[int, ...]  # the phase each seat was on
    groups: tuple[tuple[Group, ...], ...]
    pile: tuple[Card, ...]
    play_off: bool


class Phase10View(View, frozen=True, kw_only=True):
    rules: HouseRules
    phases: tuple[int, ...]  # the phase each seat is on
    steps: tuple[int, ...]  # how many phases each seat has behind it
    groups: tuple[tuple[Group, ...], ...]  # by seat; empty until that seat lays
    skipped: tuple[int, ...]  # the seats that will lose their next turn
    turns: int  # played in this hand
    has_drawn: bool  # the player to act may now lay, hit and discard
    drawn: Card | None  # the card that this seat just drew or took
    deck: int
    pile: tuple[Card, ...]  # the last is on top
    play_off: bool
    last: Phase10Result | None
