"""One position of UnderTen, measured with the expert's rollouts."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean

from msgspec.structs import replace

from cardtable.core.bots import CLEAR, Advice, Grade, Reason
from cardtable.core.cards import Card, in_order, total
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Move
from cardtable.core.phrases import shown
from cardtable.core.study import (
    Gap,
    PlayedOut,
    ReasonedStudy,
    Wording,
    percent,
    steady_chance,
    times_in_ten,
    two_chances,
)
from cardtable.core.view import Event
from cardtable.games.underten.coach import declaring, drawing, throwing
from cardtable.games.underten.expert.hands import packed
from cardtable.games.underten.expert.outlook import ROUND_WON
from cardtable.games.underten.expert.search import Search, Trial, lead
from cardtable.games.underten.memory import of_rank, worth_taking
from cardtable.games.underten.moves import DECLARE, Throw
from cardtable.games.underten.rules import throws
from cardtable.games.underten.view import UnderTenView

DEALS = 500  # for a figure that is shown
GROUP = 20  # neighbouring deals are alike, so errors are taken between groups of them
GLANCE = 20  # deals for what is at stake, which is only ever added up
SURPRISE = 0.01  # of the chance to win, by which a move must beat the obvious one to be advised


class UnderTenStudy(ReasonedStudy[UnderTenView]):
    def __init__(self, view: UnderTenView, moves: Sequence[Move]) -> None:
        super().__init__(view, moves)
        self._search = Search(view, steady_chance(view.round, view.hand, view.pile))
        # Whatever wins a race has had some luck, so every figure comes from fresh deals.
        self._best = self._search.best(moves).move
        self._tried: dict[tuple[Move, int], Trial] = {}

    @cached_property
    def advised(self) -> Move:
        best, obvious = self._best, self._obvious
        if best == obvious:
            return obvious
        gap = self._gap(best, obvious)
        clear = gap.chance.at_least(SURPRISE, CLEAR) or gap.costs_points(CLEAR)
        # A small edge that nothing on the table explains would teach nothing.
        return best if clear and (gap.matters() or any(self._reasons(best, obvious))) else obvious

    @cached_property
    def rival(self) -> Move | None:
        if self.advised != self._obvious:
            return self._obvious
        others = [move for move in self.moves if not self.same(move, self.advised)]
        return max(others, key=self._appeal, default=None)

    def reasons_against(self, other: Move) -> Iterable[Reason]:
        return self._reasons(self.advised, other)

    def plain_reason(self) -> Reason:
        if isinstance(self.advised, Throw) and self.advised == self._obvious:
            return throwing.plain_reason(self.view, self.advised)
        if self.rival == DECLARE:
            other_pile = DRAW_DISCARD if self.advised == DRAW_DECK else DRAW_DECK
            return next(iter(self.reasons_against(other_pile)), PlayedOut())
        return PlayedOut()

    def wording(self, move: Move) -> Wording:
        if isinstance(move, Throw):
            return Wording(f"Throw {shown(move.cards)}", f"threw {shown(move.cards)}", shown(move.cards))
        if move == DECLARE:
            return Wording("Declare", "declared", "declaring")
        if move == DRAW_DECK:
            return Wording("Draw from the deck", "drew from the deck", "drawing from the deck")
        top = shown(self.view.pile[-1:])
        return Wording(f"Take {top}", f"took {top}", f"taking {top}")

    def odds(self, other: Move) -> str:
        better, gap = self.advised, self._gap(self.advised, other)
        ours, theirs = self.wording(better).name, self.wording(other).name
        if DECLARE in (better, other):
            return f"Your {total(self.view.hand)} is the lowest hand {times_in_ten(self._lowest)}"
        if not gap.only_points:
            return two_chances(ours, self._trial(better, DEALS).chance, theirs, self._trial(other, DEALS).chance)
        if self.view.rules.mode == "match":
            return f"You do about {gap.points.mean:.0f} points better with {ours} than with {theirs}"
        return f"You win {percent(gap.points.mean / ROUND_WON)} more rounds with {ours} than with {theirs}"

    def grade(self, played: Move) -> Grade:
        if self.same(played, self.advised):
            return Grade(0, self._stake, avoided=self.reason.habit)
        gap = self._gap(self.advised, played)
        return Grade(100 * gap.loss, self._stake, self.verdict(played, *gap.cost) if gap.matters() else None)

    def beside(self, picked: Sequence[Card]) -> Advice | None:
        better, mine = self.advised, Throw(tuple(picked))
        if not isinstance(better, Throw) or set(picked) == set(better.cards):
            return None
        if not any(isinstance(move, Throw) and set(move.cards) == set(picked) for move in self.moves):
            return None
        return self.hint_against(mine) if self._gap(better, mine).matters(1) else self.as_good(mine)

    def same(self, one: Move, other: Move) -> bool:
        if isinstance(one, Throw) and isinstance(other, Throw):
            return packed(one.cards) == packed(other.cards)
        return one == other

    @cached_property
    def _obvious(self) -> Move:
        """What most people would do. Of throws that shed the same, it is the expert's."""
        if on_offer := [move for move in (self._best, *self.moves) if isinstance(move, Throw)]:
            return max(on_offer, key=lambda throw: total(throw.cards))
        if DECLARE in self.moves:
            return DECLARE
        return DRAW_DISCARD if worth_taking(self.view.pile[-1], self.view.hand) else DRAW_DECK

    @cached_property
    def _stake(self) -> float:
        best = self._trial(self.advised, GLANCE)
        return 100 * fmean([_gap(best, self._trial(move, GLANCE), 1).loss for move in self.moves])

    def _trial(self, move: Move, deals: int) -> Trial:
        if (move, deals) not in self._tried:
            self._tried[move, deals] = self._search.measure(move, deals)
        return self._tried[move, deals]

    def _gap(self, better: Move, other: Move) -> Gap:
        return _gap(self._trial(better, DEALS), self._trial(other, DEALS), GROUP)

    def _reasons(self, better: Move, other: Move) -> Iterable[Reason]:
        view = self.view
        if isinstance(better, Throw) and isinstance(other, Throw):
            return throwing.reasons(view, better, other)
        if better == DECLARE:
            return declaring.reasons_to(view, self._lowest)
        if other == DECLARE:
            return declaring.reasons_not_to(view, self._lowest)
        if better == DRAW_DECK:
            return drawing.reasons_to_draw(view)
        return drawing.reasons_to_take(view, self._throw_after_taking)

    def _appeal(self, move: Move) -> int:
        """How tempting a move is beside the obvious one. Few are tempted by a part of the same set."""
        if isinstance(move, Throw) and isinstance(self._obvious, Throw):
            return 0 if of_rank(self._obvious.cards, move.cards[0]) else total(move.cards)
        return 0

    @cached_property
    def _lowest(self) -> float:
        return self._search.chance_of_lowest(DEALS)

    def _throw_after_taking(self) -> Throw:
        """The next hint's own throw, so that a reason to take promises nothing else."""
        taken = _after_taking(self.view)
        then = UnderTenStudy(taken, throws(taken.hand, taken.taken)).advised
        assert isinstance(then, Throw)
        return then


def _gap(ahead: Trial, behind: Trial, group: int) -> Gap:
    return Gap(lead(ahead.worths, behind.worths, group), lead(ahead.gains, behind.gains, group))


def _after_taking(view: UnderTenView) -> UnderTenView:
    """The view after taking the top discard, right in all that the expert reads."""
    top = view.pile[-1]
    return replace(
        view,
        hand=in_order((*view.hand, top)),
        pile=view.pile[:-1],
        events=(*view.events, Event(0, "take", view.seat, (top,))),
        has_drawn=True,
        taken=top,
    )
