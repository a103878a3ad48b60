"""Underdog's coach: the expert's move with a reason, and what another move cost."""

from collections.abc import Sequence

from cardtable.core.bots import COACH_SEED, SURE, WORTH_SAYING, Advice, Coach, Grade, Verdict, chance_for, need_a_move
from cardtable.core.moves import Move
from cardtable.core.phrases import shown
from cardtable.games.underdog.expert import Plan, Search
from cardtable.games.underdog.moves import Hide
from cardtable.games.underdog.odds import Layout
from cardtable.games.underdog.view import UnderdogView

DEALS = 1000  # for a figure that is shown
POINTS_WORTH_SAYING = 2  # since early in a long match nothing costs much of the chance to win


class UnderdogCoach(Coach[UnderdogView]):
    def advise(self, view: UnderdogView, moves: Sequence[Move]) -> Advice:
        search = _search(view, moves)
        best = search.best()
        move = search.move(best)
        both = {plan.guess: search.prospect(plan) for plan in search.try_out([best.underdog], DEALS)}
        mine = both.pop(best.guess)
        [other] = both.values()
        dog, to_win = best.guess.title(), f"{mine.chance:.0%} to win the match"
        last_round = view.round == view.rules.rounds and 0.01 <= mine.chance <= 0.99
        if isinstance(move, Hide):
            worth = to_win if last_round else f"about {mine.points:.0f} points"
            bonus = f", bonus chance {mine.bonus:.0%}" if mine.bonus >= 0.2 and not last_round else ""
            return Advice(move, f"Hide {shown([move.card])} and plan on {dog}: {worth}{bonus}")
        if mine.right < other.right and mine.chance > other.chance:
            return Advice(move, f"Guess {dog}: the less likely, but your best hope, at {to_win}")
        little = Layout.of(view).face_up + (view.underdog.points if view.underdog else 0)
        beats = f"the Big Dog beats your {little}" if best.guess == "big" else f"your {little} beats the Big Dog"
        return Advice(move, f"Guess {dog}: {_odds(mine.right)} that {beats}")

    def grade(self, view: UnderdogView, moves: Sequence[Move], played: Move) -> Grade:
        mistake = self.judge(view, moves, played)
        return Grade(bool(mistake), 1, mistake)

    def judge(self, view: UnderdogView, moves: Sequence[Move], played: Move) -> Verdict | None:
        """The cost is in percentage points of the chance to win the match."""
        search = _search(view, moves)
        best = search.best()
        move = search.move(best)
        if move == played:
            return None
        # Whatever came first has had some luck, so the two are measured again on fresh deals.
        plans = search.try_out([best.underdog, played.card] if isinstance(played, Hide) else [best.underdog], DEALS)
        better, chosen = (_best_way(search, plans, each) for each in (move, played))
        cost, error = search.lead(better, chosen)
        could, did = search.prospect(better), search.prospect(chosen)
        if cost <= SURE * error:
            return None
        doing = f"Hiding {shown([move.card])}" if isinstance(move, Hide) else f"Guessing {best.guess.title()}"
        if view.round < view.rules.rounds and could.points - did.points >= POINTS_WORTH_SAYING:
            difference = f"about {could.points:.0f} points, not {did.points:.0f}"
            if cost >= WORTH_SAYING:  # the review is in this order, which the points alone would not explain
                difference += f"; {could.chance:.0%} to win, not {did.chance:.0%}"
        elif cost >= WORTH_SAYING:
            difference = f"{could.chance:.0%} to win the match, not {did.chance:.0%}"
        else:
            return None
        return Verdict(move, 100 * cost, f"{doing} was better: {difference}")


def _search(view: UnderdogView, moves: Sequence[Move]) -> Search:
    need_a_move(moves)
    return Search(view, chance_for(view, COACH_SEED))


def _best_way(search: Search, plans: Sequence[Plan], move: Move) -> Plan:
    return max([plan for plan in plans if search.move(plan) == move], key=lambda plan: search.prospect(plan).chance)


def _odds(chance: float) -> str:
    """No sample shows that something is certain."""
    return "over 99%" if chance > 0.99 else "under 1%" if chance < 0.01 else f"about {chance:.0%}"
