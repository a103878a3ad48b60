"""The rules of UnderTen."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations

from cardtable.core.cards import STANDARD, Card, by_order, total
from cardtable.core.legs import last_scored
from cardtable.core.match import IllegalMove, Match, Shuffle
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Draw, Move, not_a_move
from cardtable.core.standings import Standing
from cardtable.games.underten import scoring
from cardtable.games.underten.moves import DECLARE, EXAMPLES, Declare, Throw, read_move
from cardtable.games.underten.options import HouseRules
from cardtable.games.underten.scoring import DECLARE_AT, TURNS
from cardtable.games.underten.view import UnderTenResult, UnderTenView

HAND = 7

_ALONE = {card: Throw((card,)) for card in STANDARD.cards}


@cache
def _sets_topped_by(same_rank: tuple[Card, ...]) -> list[Throw]:
    """Every set that the last of these cards makes with the ones before it."""
    *under, top = same_rank
    return [Throw((*some, top)) for size in range(len(under)) for some in combinations(under, size + 1)]


def throws(hand: Iterable[Card], taken: Card | None) -> list[Move]:
    moves: list[Move] = []
    same_rank: tuple[Card, ...] = ()
    for card in sorted(hand, key=by_order):
        if card is not taken:
            moves.append(_ALONE[card])
        if same_rank and same_rank[0].rank == card.rank:
            same_rank += (card,)
            moves += _sets_topped_by(same_rank)
        else:
            same_rank = (card,)
    return moves


class UnderTenMatch(Match[UnderTenView]):
    pack = STANDARD
    read_move = staticmethod(read_move)

    def __init__(self, players: tuple[str, ...], rules: HouseRules, shuffle: Shuffle) -> None:
        self.rules = rules
        super().__init__(players, shuffle)

    def _start_round(self) -> None:
        self._deal(HAND)
        self._turn_up()
        self._fan = 1
        self._turns = 0
        self._drawn: Card | None = None
        self._taken: Card | None = None
        self.to_act = (self._first,)

    def _moves(self, seat: int) -> list[Move]:
        hand = self._hands[seat]
        if self._drawn is None:
            if total(hand) <= DECLARE_AT:
                return [DRAW_DECK, DRAW_DISCARD, DECLARE]
            return [DRAW_DECK, DRAW_DISCARD]
        return throws(hand, self._taken)

    def _play(self, seat: int, move: Move) -> None:
        if isinstance(move, Draw):
            self._draw(seat, move)
        elif isinstance(move, Throw):
            self._throw(seat, move.cards)
        elif isinstance(move, Declare):
            self._declare(seat)
        else:
            raise IllegalMove(not_a_move(move, EXAMPLES))

    def _draw(self, seat: int, move: Draw) -> None:
        if self._drawn:
            raise IllegalMove("You have already drawn. Now throw a card or a set.")
        if move.source == "discard":
            self._drawn = self._taken = self._pile.pop()
            self._fan -= 1
            self._announce("take", seat, (self._drawn,))
        else:
            self._drawn = self._deck.pop()
            self._announce("draw", seat)
        self._hands[seat].append(self._drawn)

    def _throw(self, seat: int, cards: tuple[Card, ...]) -> None:
        if not self._drawn:
            raise IllegalMove("Draw a card first, from the deck or the discard pile.")
        if not cards:
            raise IllegalMove("Choose a card to throw.")
        self._must_hold(seat, cards)
        for card in cards:
            if card.rank != cards[0].rank:
                raise IllegalMove(f"{cards[0]} and {card} are no set. Throw cards of one rank.")
        if cards == (self._taken,):
            raise IllegalMove(f"You just took {self._taken}, so you cannot throw it back alone.")
        self._hands[seat].give_up(cards)
        self._pile += cards
        self._fan = len(cards)
        self._drawn = self._taken = None
        self._announce("throw", seat, cards)
        self._end_turn(seat)

    def _declare(self, seat: int) -> None:
        if self._drawn:
            raise IllegalMove("You can declare only before you draw. Now throw a card or a set.")
        if (held := total(self._hands[seat])) > DECLARE_AT:
            raise IllegalMove(f"You need {DECLARE_AT} or less to declare, and you hold {held}.")
        self._announce("declare", seat)
        self._showdown(seat)

    def _end_turn(self, seat: int) -> None:
        self._turns += 1
        seat = self._next_seat[seat]
        if self._turns == TURNS * len(self.playing):
            self._announce("turn-limit")
            self._showdown(None)
        elif not self._hands[seat]:
            self._announce("auto-declare", seat)
            self._showdown(seat)
        else:
            if not self._deck:
                self._rebuild_deck()
                self._fan = 1
            self.to_act = (seat,)

    def _showdown(self, declarer: int | None) -> None:
        totals = {seat: total(self._hands[seat]) for seat in self.playing}
        end = scoring.showdown(totals, declarer)
        self._end_round(
            UnderTenResult(
                round=self.round,
                events=tuple(self._events),
                hands=tuple([hand.sorted() for hand in self._hands]),
                row=scoring.score_round(self.rules, self.scores, totals, end),
                winners=end.winners,
                declarer=declarer,
                pile=tuple(self._pile),
            )
        )
        contenders = self._staying(self.playing) if self.rules.mode == "wins" else self.playing
        if winners := scoring.match_winners(self.rules, self.scores, contenders, end):
            self._finish(winners)
        else:
            self.playing = scoring.still_in(self.rules, self.scores, self.playing)
            self._start_round()

    def _standing(self, seat: int) -> tuple[int, ...]:
        score = self.scores[seat]
        last_round = last_scored(self.leg, self.sheet, seat) if scoring.is_out(self.rules, score) else 0
        return scoring.standing(self.rules, score, last_round)

    def _take_up(self, standings: Sequence[Standing]) -> None:
        super()._take_up(standings)
        self.playing = scoring.still_in(self.rules, self.scores, self.playing)

    def _view(self, seat: int | None) -> UnderTenView:
        return UnderTenView(
            **self._common_view(seat),
            rules=self.rules,
            turn=min(self._turns // len(self.playing) + 1, TURNS),
            has_drawn=self._drawn is not None,
            drawn=self._drawn if seat in self.to_act else None,
            taken=self._taken,
            deck=len(self._deck),
            pile=tuple(self._pile),
            fan=self._fan,
        )
