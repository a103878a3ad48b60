"""The rules of Underdog."""

from cardtable.core.cards import STANDARD, Card, by_order, in_order, total
from cardtable.core.match import IllegalMove, Match, Shuffle
from cardtable.core.moves import Move, not_a_move
from cardtable.games.underdog import scoring
from cardtable.games.underdog.moves import EXAMPLES, GUESSES, Guess, Hide, read_move
from cardtable.games.underdog.options import HouseRules
from cardtable.games.underdog.view import UnderdogResult, UnderdogView

HAND = 5

_HIDES = {card: Hide(card) for card in STANDARD.cards}
_FACE_UP = frozenset(filter(scoring.is_face_up, STANDARD.cards))


class UnderdogMatch(Match[UnderdogView]):
    pack = STANDARD
    read_move = staticmethod(read_move)

    def __init__(self, players: tuple[str, ...], rules: HouseRules, shuffle: Shuffle) -> None:
        self.rules = rules
        super().__init__(players, shuffle)

    def _start_round(self) -> None:
        self._deal(HAND)
        seats = len(self.players)
        for hand in self._hands:
            hand.sort(key=by_order)  # once, since no card joins it later
        self._face_up = tuple([tuple(filter(_FACE_UP.__contains__, hand)) for hand in self._hands])
        self._underdogs: list[Card | None] = [None] * seats
        self._given: list[tuple[Card, ...]] = [()] * seats  # together, the Big Dog
        self._guesses: list[str | None] = [None] * seats
        for seat, cards in enumerate(self._face_up):
            if cards:
                self._hands[seat].give_up(cards)
                self._announce("face-up", seat, cards)
        self._move_on()

    def _moves(self, seat: int) -> list[Move]:
        if hand := self._hands[seat]:
            return [_HIDES[card] for card in hand]
        return [*GUESSES.values()]

    def _play(self, seat: int, move: Move) -> None:
        if isinstance(move, Hide):
            self._hide(seat, move.card)
        elif isinstance(move, Guess):
            self._guess(seat, move.dog)
        else:
            raise IllegalMove(not_a_move(move, EXAMPLES))
        self._move_on()

    def _hide(self, seat: int, card: Card) -> None:
        hand = self._hands[seat]
        if not hand:
            done = "You have already hidden a card." if self._underdogs[seat] else "You have no card to hide."
            raise IllegalMove(f"{done} Now guess Big or Little.")
        if card in self._face_up[seat]:
            raise IllegalMove(f"{card} stays face up. Hide a card from ace to 9.")
        if card not in hand:
            self._must_hold(seat, (card,))
        hand.remove(card)
        self._underdogs[seat] = card
        self._given[seat] = tuple(hand)
        hand.clear()
        self._announce("hide", seat)

    def _guess(self, seat: int, dog: str) -> None:
        if self._hands[seat]:
            raise IllegalMove("Hide a card before you guess.")
        self._guesses[seat] = dog
        self._announce("guess", seat, detail=dog if self.rules.calls == "aloud" else "")

    def _move_on(self) -> None:
        if None not in self._guesses:
            self._reveal()
        elif self.rules.calls == "secret":
            self.to_act = tuple([seat for seat in self.playing if not self._guesses[seat]])
        elif any(self._hands):
            self.to_act = tuple([seat for seat in self.playing if self._hands[seat]])
        else:
            self.to_act = ((self._first - self._guesses.count(None)) % len(self.players),)

    def _reveal(self) -> None:
        self._announce("reveal")
        big_dog = in_order(sum(self._given, ()))
        big, face_up = total(big_dog), total(sum(self._face_up, ()))
        suits = scoring.bonus_suits(self.rules, big_dog)
        tallies = [
            scoring.tally(
                guess or "",
                big,
                face_up + (card.points if card else 0),
                bonus=card is not None and card.suit in suits,
                players=len(self.players),
            )
            for guess, card in zip(self._guesses, self._underdogs, strict=True)
        ]
        row = scoring.score_round(self.scores, tallies)
        self._end_round(
            UnderdogResult(
                round=self.round,
                events=tuple(self._events),
                hands=tuple([(card,) if card else () for card in self._underdogs]),
                row=row,
                winners=scoring.highest(row.points) if any(row.points) else (),
                face_up=self._face_up,
                big_dog=big_dog,
                bonus_suits=tuple(suits),
                tallies=tuple(tallies),
            )
        )
        if self.round >= self.rules.rounds:
            self._finish(scoring.highest(self.scores))
        else:
            self._start_round()

    def _standing(self, seat: int) -> tuple[int, ...]:
        return (-self.scores[seat],)

    def _view(self, seat: int | None) -> UnderdogView:
        aloud = self.rules.calls == "aloud"
        return UnderdogView(
            **self._common_view(seat),
            rules=self.rules,
            face_up=self._face_up,
            big_dog=sum([max(HAND - len(cards) - 1, 0) for cards in self._face_up]),
            underdog=None if seat is None else self._underdogs[seat],
            given=() if seat is None else self._given[seat],
            guessed=tuple([guess is not None for guess in self._guesses]),
            guesses=tuple([guess if aloud or by == seat else None for by, guess in enumerate(self._guesses)]),
        )
