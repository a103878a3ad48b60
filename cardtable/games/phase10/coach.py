"""Phase 10's hints and its review of a move, in the expert's measure: turns."""

from collections.abc import Sequence

from cardtable.core.bots import Advice, Coach, Grade, Verdict, need_a_move
from cardtable.core.cards import Card, total
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Move
from cardtable.core.phrases import shown, who, whose
from cardtable.core.text import plural
from cardtable.games.phase10.cards import SKIP, WILD
from cardtable.games.phase10.expert.going_out import fitting, without
from cardtable.games.phase10.expert.weighing import DECK_DRAW, Weighing
from cardtable.games.phase10.finder import lacking
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.phase10.view import Phase10View

_TOO_CLOSE = 0.5  # turns; the expert's own estimates are no finer than this


class Phase10Coach(Coach[Phase10View]):
    def advise(self, view: Phase10View, moves: Sequence[Move]) -> Advice:
        need_a_move(moves)
        weighing = Weighing(view)
        move = weighing.best(moves)
        return Advice(move, f"{_order(weighing, move)}: {_why(weighing, move, moves)}")

    def grade(self, view: Phase10View, moves: Sequence[Move], played: Move) -> Grade:
        mistake = self.judge(view, moves, played)
        return Grade(bool(mistake), 1, mistake)

    def judge(self, view: Phase10View, moves: Sequence[Move], played: Move) -> Verdict | None:
        """The cost is in turns lost, whatever the kind of move."""
        need_a_move(moves)
        weighing = Weighing(view)
        better = weighing.best(moves)
        if played == better:
            return None
        cost = weighing.price(played).total - weighing.price(better).total
        if cost < _TOO_CLOSE:
            return None
        return Verdict(better, cost, f"{_order(weighing, better)}: {_difference(weighing, better, played, cost)}")


def _order(weighing: Weighing, move: Move) -> str:
    """The move, as something to do."""
    view = weighing.view
    match move:
        case Lay():
            return f"Lay phase {weighing.phase_of(move).number}"
        case Hit(card, owner, index, end):
            kind = view.groups[owner][index].kind.replace("colour", "group")
            return f"Hit {shown([card])} {end + ' ' if end else ''}on {whose(view, owner)} {kind}"
        case Discard(card):
            return f"Discard {shown([card])}"
        case Skip(target):
            return f"Skip {who(target)}"
    return "Draw from the deck" if move == DRAW_DECK else f"Take {shown(view.pile[-1:])}"


def _why(weighing: Weighing, move: Move, moves: Sequence[Move]) -> str:
    match move:
        case Lay():
            if weighing.view.play_off:
                return "the first to lay it wins the match"
            laid = total(sum(move.groups, ()))
            return f"it sheds {laid} points{', and you can go out' * _goes_out(weighing, move)}"
        case Hit():
            return _why_hit(weighing, move)
        case Discard(card):
            return _why_discard(weighing, card, moves)
        case Skip(target):
            return _why_skip(weighing, target)
    return _why_draw(weighing) if move == DRAW_DECK else _why_take(weighing)


def _why_draw(weighing: Weighing) -> str:
    hand, unseen = weighing.view.hand, weighing.unseen
    if weighing.laid:
        outs, would = fitting(weighing.view.groups), "could be hit"
    elif short := _short(weighing, hand):
        outs, would = frozenset([card for card in unseen if _short(weighing, (*hand, card)) < short]), "would help you"
    else:
        return f"you already have all of phase {weighing.phase.number}"
    return f"{sum([unseen[card] for card in outs])} of the {sum(unseen.values())} unseen cards {would}"


def _why_take(weighing: Weighing) -> str:
    view, top = weighing.view, weighing.view.pile[-1]
    if weighing.laid and top in fitting(view.groups):
        return f"you can hit it, and you have {plural(len(view.hand), 'card')} to get rid of"
    saves = _turns(weighing.gain_by_taking + DECK_DRAW)
    if weighing.laid or not _short(weighing, view.hand):
        return f"it gets you out {saves} sooner"
    short = _short(weighing, (*view.hand, top))
    if not short:
        return f"it completes phase {weighing.phase.number}"
    if short < _short(weighing, view.hand):
        return f"it leaves your phase {plural(short, 'card')} short"
    if top in fitting(view.groups):
        return f"you can hit it later, which saves {saves}"
    return f"it gives you more chances, worth {saves}"


def _why_hit(weighing: Weighing, hit: Hit) -> str:
    if _goes_out(weighing, hit):
        return "you can go out, for 0 points"
    then = weighing.position.after(hit)
    opened = fitting(then.groups) - fitting(weighing.view.groups)
    if follower := next((card for card in then.hand if card in opened), None):
        return f"then your {shown([follower])} fits too"
    return f"it sheds {hit.card.points} points"


def _why_discard(weighing: Weighing, card: Card, moves: Sequence[Move]) -> str:
    view = weighing.view
    if len(view.hand) == 1:
        return "you go out, for 0 points"
    if weighing.laid and WILD in view.hand and card is not WILD and WILD in fitting(view.groups):
        return f"it sheds {card.points} points; save {shown([WILD])} for a gap in a run"
    chosen = weighing.price(Discard(card))
    others = {move.card: weighing.price(move) for move in moves if isinstance(move, Discard)}
    selfish = min(others, key=lambda other: others[other].total - others[other].favour)
    if others[selfish].favour - chosen.favour > _TOO_CLOSE:
        return f"keep {shown([selfish])}, {_wanted(weighing, selfish)}"
    if weighing.laid:
        return f"it fits no group, and it sheds {card.points} points"
    short = _short(weighing, without(view.hand, card))
    if short <= _short(weighing, view.hand):
        return f"you can spare it; your phase is {plural(short, 'card')} short"
    if chosen.wait > min(price.wait for price in others.values()) + _TOO_CLOSE:
        return f"time is short, and it sheds {card.points} points"
    return f"a plan that is {plural(short, 'card')} short has better chances"


def _why_skip(weighing: Weighing, target: int) -> str:
    view = weighing.view
    if len(view.hand) == 1:
        return "you go out, for 0 points"
    if view.groups[target]:
        return f"they have only {plural(view.counts[target], 'card')} left"
    if len(weighing.rivals) > 1 and view.places[target] == 1 and view.places.count(1) == 1:
        return "they lead" if view.rules.any_order else f"they lead, on phase {view.phases[target]}"
    return f"they lose a turn, and you shed {SKIP.points} points"


def _difference(weighing: Weighing, better: Move, played: Move, cost: float) -> str:
    """What was lost, named by its largest part."""
    if _goes_out(weighing, better):
        return "you could go out, for 0 points"
    good, bad = weighing.price(better), weighing.price(played)
    wait, points, favour = bad.wait - good.wait, bad.points - good.points, bad.favour - good.favour
    if isinstance(played, Discard) and isinstance(better, Discard):
        if favour > max(wait, points):
            return f"keep {shown([played.card])}, {_wanted(weighing, played.card)}"
        if points > wait:
            return f"it sheds {better.card.points - played.card.points} more points, with time short"
        return f"keeping {shown([played.card])} saves {_turns(cost)}"
    if isinstance(played, Hit) and played.card is WILD and not isinstance(better, Hit):
        return f"saving {shown([WILD])} for a gap is worth {_turns(cost)}"
    if isinstance(better, Skip):
        return f"using it at once gains {_turns(cost)}"
    if isinstance(better, Hit) and not isinstance(played, Hit) and points >= wait:
        return f"it sheds {better.card.points} points"
    if isinstance(better, Lay):
        return f"{'other cards do better by' if isinstance(played, Lay) else 'waiting costs'} {_turns(cost)}"
    if better == DRAW_DISCARD:
        return f"it beats the deck by {_turns(cost)}"
    if better == DRAW_DECK:
        return f"taking {shown(weighing.view.pile[-1:])} costs {_turns(cost)}"
    return f"better by {_turns(cost)}"


def _goes_out(weighing: Weighing, move: Move) -> bool:
    if weighing.view.play_off or not isinstance(move, (Lay, Hit)):
        return False
    then = weighing.after(move) if isinstance(move, Lay) else weighing.position.after(move)
    return len(then.hand) - len(weighing.hits(then)) <= 1


def _short(weighing: Weighing, hand: Sequence[Card]) -> int:
    return lacking(hand, weighing.phase)


def _wanted(weighing: Weighing, card: Card) -> str:
    rival = who(weighing.next_up)
    if weighing.view.groups[weighing.next_up]:
        return f"which {rival} could hit"
    return f"about {min(max(round(10 * weighing.wanted[card]), 1), 9)} in 10 that {rival} wants it"


def _turns(turns: float) -> str:
    return "about half a turn" if turns < 0.75 else f"about {plural(round(turns), 'turn')}"
