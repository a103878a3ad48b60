"""UnderTen's coach: the expert's move with a reason, and what another move cost."""

from collections.abc import Sequence

from cardtable.core.bots import COACH_SEED, SURE, WORTH_SAYING, Advice, Coach, Grade, Verdict, chance_for, need_a_move
from cardtable.core.cards import STANDARD, total
from cardtable.core.moves import DRAW_DECK, Move
from cardtable.core.phrases import shown, who
from cardtable.games.underten.expert.evidence import Evidence
from cardtable.games.underten.expert.hands import POINTS, packed
from cardtable.games.underten.expert.search import Search, Trial, lead
from cardtable.games.underten.memory import rivals, seen_in_hands
from cardtable.games.underten.moves import DECLARE, Throw
from cardtable.games.underten.view import UnderTenView

DEALS = 600  # for a figure that is shown
GROUP = 20


class UnderTenCoach(Coach[UnderTenView]):
    def advise(self, view: UnderTenView, moves: Sequence[Move]) -> Advice:
        search = _search(view, moves)
        best = search.best(moves)
        if isinstance(best.move, Throw):
            return Advice(best.move, _why_throw(view, moves, best.move))
        if best.move == DECLARE or (best.move == DRAW_DECK and DECLARE in moves):
            return Advice(best.move, _why_declare_or_not(view, best.move, search.chance_of_lowest(DEALS)))
        return Advice(best.move, _why_draw(view) if best.move == DRAW_DECK else _why_take(view, best))

    def grade(self, view: UnderTenView, moves: Sequence[Move], played: Move) -> Grade:
        mistake = self.judge(view, moves, played)
        return Grade(bool(mistake), 1, mistake)

    def judge(self, view: UnderTenView, moves: Sequence[Move], played: Move) -> Verdict | None:
        """The cost is in percentage points of the chance to win the match."""
        search = _search(view, moves)
        best = search.best(moves)
        if best.move == played or (isinstance(played, Throw) and packed(played.cards) == best.thrown):
            return None
        # Whatever wins a race has had some luck, so the two are measured again on fresh deals.
        better, ways = Trial(best.move, best.thrown), search.trials(played)
        search.sample([better, *ways], DEALS)
        chosen = max(ways, key=lambda trial: trial.chance)
        cost, error = lead(better, chosen, group=GROUP)
        if cost < max(SURE * error, WORTH_SAYING):
            return None
        could, did = (round(100 * max(trial.chance, 0)) for trial in (better, chosen))
        reason = f"{_doing(view, best.move)} was better: {could}% to win the match, not {did}%"
        return Verdict(best.move, 100 * cost, reason) if could > did else None


def _search(view: UnderTenView, moves: Sequence[Move]) -> Search:
    need_a_move(moves)
    return Search(view, chance_for(view, COACH_SEED))


def _doing(view: UnderTenView, move: Move) -> str:
    if isinstance(move, Throw):
        return f"Throwing {shown(move.cards)}"
    if move == DECLARE:
        return "Declaring"
    return "Drawing from the deck" if move == DRAW_DECK else f"Taking {shown(view.pile[-1:])}"


def _in_ten(chance: float) -> str:
    tenths = round(10 * chance)
    return {0: "under 1 in 10", 10: "better than 9 in 10"}.get(tenths, f"about {tenths} in 10")


def _why_declare_or_not(view: UnderTenView, move: Move, lowest: float) -> str:
    odds = f"{_in_ten(lowest)} that your {total(view.hand)} is lowest"
    if move == DECLARE:
        return f"Declare: {odds}" if lowest >= 0.65 else f"Declare: {odds}, but waiting is worse"
    return f"Draw: {odds}, but waiting pays more" if lowest >= 0.85 else f"Draw from the deck: it is only {odds}"


def _why_draw(view: UnderTenView) -> str:
    unseen = Evidence(view).unseen
    ranks, highest = {card.rank for card in view.hand}, max(card.points for card in view.hand)
    if len(ranks) > 2:
        pairing = sum(card.rank in ranks for card in unseen)
        return f"Draw from the deck: {pairing} of the {len(unseen)} unseen cards pair with yours"
    helping = sum(card.rank in ranks or card.points < highest for card in unseen)
    return f"Draw from the deck: {helping} of the {len(unseen)} unseen cards pair or are lower"


def _why_take(view: UnderTenView, plan: Trial) -> str:
    top = view.pile[-1]
    if partners := [card for card in view.hand if card.rank == top.rank]:
        makes = "it pairs" if len(partners) == 1 else "it joins your set"
        return f"Take {shown([top])}: {makes}, and you can throw {total([top, *partners])}"
    shed = plan.thrown >> POINTS
    return f"Take {shown([top])}: you can throw {shed} for it, which leaves {total(view.hand) + top.points - shed}"


def _why_throw(view: UnderTenView, moves: Sequence[Move], throw: Throw) -> str:
    shed = total(throw.cards)
    start = f"Throw {shown(throw.cards)}"
    obvious = max([move.cards for move in moves if isinstance(move, Throw)], key=total)
    if total(obvious) > shed:
        neighbour = rivals(view)[0]
        if wanted := [card for card in seen_in_hands(view)[neighbour] if card.rank == obvious[0].rank]:
            return f"{start}: it sheds {shed}, and {who(neighbour)} holds {shown(wanted[:1])}"
        live = {card.rank for card in STANDARD.cards if card not in view.hand and card not in view.pile}
        if len(throw.cards) == 1 and throw.cards[0].rank not in live:
            return f"{start}: it sheds just {shed}, but no partner for it is left"
        if len(obvious) > 1:
            return f"{start}: it sheds {shed}, and your set of {total(obvious)} can go later"
        if obvious[0].rank in live:
            return f"{start}: it sheds {shed}, and {shown(obvious)} may yet find a partner"
    return f"{start}: it sheds {shed} and leaves you {total(view.hand) - shed}"
