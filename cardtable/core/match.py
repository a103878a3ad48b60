"""The part of a match that is the same in every game. A game's rules are a subclass of Match."""

import random
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from cardtable.core.cards import Card, Pack
from cardtable.core.moves import Move
from cardtable.core.piles import Deck, Hand, Pile
from cardtable.core.standings import Standing
from cardtable.core.text import listed, quoted
from cardtable.core.view import Event, Leg, Result, Row, View

Shuffle = Callable[[list[Card]], Sequence[Card]]
V = TypeVar("V", bound=View)


class IllegalMove(ValueError):
    """A refused move. The message is for the player, and the match is as it was."""


def random_shuffle(seed: int | None) -> Shuffle:
    rng = random.SystemRandom() if seed is None else random.Random(seed)

    def shuffle(cards: list[Card]) -> list[Card]:
        rng.shuffle(cards)
        return cards

    return shuffle


def checked_shuffle(shuffle: Shuffle) -> Shuffle:
    """Somebody else's shuffle, held to giving back the cards it got."""

    def checked(cards: list[Card]) -> list[Card]:
        order = list(shuffle(cards.copy()) or ())
        if Counter(order) != Counter(cards):
            raise ValueError("A shuffle must return exactly the cards it was given, top first.")
        return order

    return checked


def seats_from(first: int, seats: Sequence[int]) -> list[int]:
    """`seats` in playing order, beginning at `first` or, if it is not among them, the next that is."""
    return [seat for seat in seats if seat >= first] + [seat for seat in seats if seat < first]


def places_of(standings: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's place, where the lowest standing leads and ties share a place."""
    ranked = sorted(standings)
    return tuple([ranked.index(standing) + 1 for standing in standings])


_MUTABLE = (dict, list, set)


def _unshared(value: Any) -> Any:
    """A copy that shares only what cannot change. `deepcopy` would also copy every event and row."""
    if not isinstance(value, _MUTABLE):
        return value
    if isinstance(value, dict):
        return {key: _unshared(each) for key, each in value.items()}
    return type(value)(map(_unshared, value))


class Match(ABC, Generic[V]):
    """A match from its first deal to its winners. Automatic steps happen inside `play`.

    What changes is kept in lists, dicts, sets and frozen values, so that `snapshot` can copy it.
    """

    pack: ClassVar[Pack]

    def __init__(self, players: tuple[str, ...], shuffle: Shuffle) -> None:
        self.players = players
        self.to_act: tuple[int, ...] = ()
        self.scores: tuple[int, ...] = (0,) * len(players)
        self.winners: tuple[int, ...] = ()
        self.round = 0
        self.playing = tuple(range(len(players)))
        self.sheet: tuple[Row, ...] = ()
        self.leg: Leg | None = None
        self.leaving: tuple[int, ...] = ()
        self.shuffle = shuffle
        self._first = -1
        self._deck = Deck()
        self._pile = Pile()
        self._hands: list[Hand] = []
        self._events: list[Event] = []
        self._event_count = 0
        self._last: Result | None = None
        self._stopped = False
        self._start_round()

    def legal_moves(self, seat: int) -> list[Move]:
        """Every legal move once; none for a seat that may not move."""
        return self._moves(seat) if seat in self.to_act and type(seat) is int else []

    def play(self, seat: int, move: Move | str) -> None:
        """Make a move, given as itself or in notation. Raises IllegalMove, changing nothing, if it is refused."""
        if seat not in self.to_act or type(seat) is not int:
            raise IllegalMove(self._why_not_now(seat))
        if isinstance(move, str):
            try:
                move = self.read_move(move)
            except ValueError as error:
                raise IllegalMove(str(error)) from None
        self._play(seat, move)

    def view(self, seat: int | None) -> V:
        """All that `seat` may know. None gives a spectator's view."""
        if seat is not None and not self._is_seat(seat):
            raise ValueError(self._no_such_seat(seat))
        return self._view(seat)

    def as_recorded(self, move: Move) -> Move:
        """A legal move as it goes on record, which leaves out whatever this table's rules make needless."""
        return move

    def stop(self) -> None:
        """Finish now. The round in play is not scored, and whoever leads the standings wins: nobody, in round 1."""
        if not self.to_act:
            return
        self._stopped = True
        if self.sheet or (self.leg and self.leg.rows):
            self._finish(())
        else:
            self.to_act = ()

    # What a table does, beyond the rules

    @property
    def last_event(self) -> int:
        return self._event_count

    def hands(self) -> list[tuple[Card, ...]]:
        return [*map(tuple, self._hands)]

    def usual_places(self) -> tuple[Deck, Pile, list[Hand]]:
        """Where every game keeps cards, for the conformance suite to count and to change."""
        return self._deck, self._pile, self._hands

    def snapshot(self) -> dict[str, Any]:
        return dict(_unshared(vars(self)))

    def rewind(self, snapshot: dict[str, Any], moves: Sequence[tuple[int, Move]], event: int, by: int) -> None:
        """Stand as after `snapshot` and `moves`, whose last event was `event`. No event's number is used again."""
        kept = (self.players, self.leaving, self._event_count, [each for each in self._events if each.number <= event])
        vars(self).update(_unshared(snapshot))
        for seat, move in moves:
            self._play(seat, move)
        self.players, self.leaving, self._event_count, self._events = kept
        self._announce("undo", by)

    def begin_leg(self, leg: Leg) -> None:
        """Start a leg, in place of the first deal. Raises ValueError if nobody would be in."""
        self.leg, self.round, self._first, self._event_count = leg, len(leg.rows), leg.first - 1, leg.events
        self._take_up([leg.columns[leg.column(seat)].standing for seat in range(len(self.players))])
        if not self.playing:
            raise ValueError("Everyone is out.")
        self._start_round()

    def announce_changes(self, before: "Match[V]") -> None:
        """Announce who has left and who has joined since the leg before."""
        was = {before.leg.column(seat) if before.leg else seat for seat in range(len(before.players))}
        if not self.leg:
            return
        for column, each in enumerate(self.leg.columns):
            if each.seat is None and column in was:
                self._announce("leave", detail=str(column))
            elif each.seat is not None and column not in was:
                self._announce("join", each.seat)

    # What a game supplies

    @staticmethod
    @abstractmethod
    def read_move(text: str) -> Move:
        """The move that `text` is the notation of. Raises ValueError saying how moves are written."""

    @abstractmethod
    def _start_round(self) -> None:
        """Call `_deal`, and set `to_act`."""

    @abstractmethod
    def _moves(self, seat: int) -> list[Move]:
        """The legal moves of a seat that is to act."""

    @abstractmethod
    def _play(self, seat: int, move: Move) -> None:
        """Check the move fully, then make it and every automatic step that follows."""

    @abstractmethod
    def _view(self, seat: int | None) -> V:
        """The game's view, built on `_common_view`."""

    @abstractmethod
    def _standing(self, seat: int) -> tuple[int, ...]:
        """A seat's sort key in the standings: lowest for whoever is doing best."""

    def _take_up(self, standings: Sequence[Standing]) -> None:
        """Start a leg from these, by seat. A game that counts more than scores adds to this."""
        self.scores = tuple([each.score for each in standings])

    # What a game builds on

    def _staying(self, seats: Sequence[int]) -> tuple[int, ...]:
        """Those of `seats` who can still win."""
        return tuple([seat for seat in seats if seat not in self.leaving])

    def _deal(self, each: int) -> None:
        self.round += 1
        self.hand_size = each
        order = seats_from(self._first + 1, self.playing)
        self._first = order[0]
        self._next_seat = dict(zip(order, order[1:] + order[:1], strict=True))
        self._deck = Deck.top_first(self.shuffle(list(self.pack.cards)))
        self._hands = self._deck.deal(each, order, len(self.players))
        self._pile = Pile()
        self._events = []
        self._announce("deal", self._first)

    def _turn_up(self) -> Card:
        card = self._deck.pop()
        self._pile.append(card)
        self._announce("turn-up", None, (card,))
        return card

    def _rebuild_deck(self) -> None:
        self._deck = Deck.top_first(self.shuffle(self._pile.take_all_but_top()))
        self._announce("reshuffle")

    def _announce(
        self,
        kind: str,
        seat: int | None = None,
        cards: tuple[Card, ...] = (),
        target: int | None = None,
        detail: str = "",
    ) -> None:
        self._event_count += 1
        self._events.append(Event(self._event_count, kind, seat, cards, target, detail))

    def _end_round(self, result: Result) -> None:
        self._last = result
        self.sheet += (result.row,)
        self.scores = result.row.totals

    def _score_round(self, points: Sequence[int], hands: Sequence[Sequence[Card]], winners: Sequence[int]) -> None:
        """End the round, adding `points` to the scores and turning up `hands`. Both go by seat."""
        totals = tuple([score + more for score, more in zip(self.scores, points, strict=True)])
        row, shown = Row(tuple(points), totals, ("",) * len(totals)), tuple(map(tuple, hands))
        events = tuple(self._events)
        self._end_round(Result(round=self.round, events=events, hands=shown, row=row, winners=tuple(winners)))

    def _finish(self, winners: Sequence[int] = ()) -> None:
        """End the match. With no winner who is staying, whoever leads the standings wins."""
        winners = self._staying(winners) or [seat for seat, place in enumerate(self._places()) if place == 1]
        self.winners = tuple(sorted(winners))
        self.to_act = ()

    def _common_view(self, seat: int | None) -> dict[str, Any]:
        return {
            "seat": seat,
            "players": self.players,
            "round": self.round,
            "playing": self.playing,
            "first": self._first,
            "to_act": self.to_act,
            "hand": () if seat is None else self._hands[seat].sorted(),
            "counts": tuple(map(len, self._hands)),
            "events": tuple(self._events),
            "scores": self.scores,
            "places": self._places(),
            "sheet": self.sheet,
            "winners": self.winners,
            "stopped": self._stopped,
            "last": self._last,
            "leg": self.leg,
            "leaving": self.leaving,
        }

    def _must_hold(self, seat: int, cards: Sequence[Card]) -> None:
        hand = self._hands[seat]
        if card := hand.lacks(cards):
            held = hand.count(card)
            raise IllegalMove(f"You have only {held} of {card}." if held else f"You do not have {card}.")

    def _places(self) -> tuple[int, ...]:
        seats = range(len(self.players))
        return places_of([(seat not in self.winners, seat in self.leaving, *self._standing(seat)) for seat in seats])

    def _why_not_now(self, seat: object) -> str:
        if not self._is_seat(seat):
            return self._no_such_seat(seat)
        if not self.to_act:
            return "The match is over."
        if seat not in self.playing:
            return "You are not in this round, but you can watch."
        return f"It is not your turn. Waiting for {listed([self.players[other] for other in self.to_act])}."

    def _is_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < len(self.players)

    def _no_such_seat(self, seat: object) -> str:
        return f"There is no seat {quoted(seat)}. The seats are 0 to {len(self.players) - 1}."
