"""Whether a view from another computer is one that the rules could have built.

Screens index by seat and trust what they are given, so a view that is well typed but wrong must stop here.
"""

from collections import Counter
from collections.abc import Iterable, Sized
from typing import Any

from cardtable.core.cards import SUITS, Card
from cardtable.core.game import Game
from cardtable.core.moves import Move
from cardtable.core.phrases import written
from cardtable.core.view import Event, Row, View
from cardtable.games.phase10.groups import PHASES, Group, Need, make_group
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.phase10.view import Phase10View
from cardtable.games.underdog.moves import GUESSES, Hide
from cardtable.games.underdog.view import UnderdogView
from cardtable.games.underten.moves import Throw
from cardtable.games.underten.view import UnderTenView

HAND = 13  # more cards than any game puts in one hand
EVENT_CARDS = 24


def require(*conditions: object) -> None:
    if not all(conditions):
        raise ValueError("the rules could not have built this")


def check_view(game: Game[Any], view: View, moves: Iterable[Move]) -> None:
    """Raises ValueError or LookupError."""
    _check_common(view)
    require(not Counter(view.hand) - Counter(game.pack.cards))
    if isinstance(view, UnderTenView):
        _check_underten(view)
    elif isinstance(view, UnderdogView):
        _check_underdog(view)
    elif isinstance(view, Phase10View):
        _check_phase10(view)
    for move in moves:
        _check_move(view, move)
    _rehearse(game, view)


def check_seats(view: View, *groups: tuple[int, ...]) -> None:
    for seats in groups:
        require(len(set(seats)) == len(seats), all(0 <= seat < len(view.players) for seat in seats))


def _one_each(view: View, *by_seat: Sized) -> None:
    require(*(len(each) == len(view.players) for each in by_seat))


def _check_common(view: View) -> None:
    _one_each(view, view.counts, view.scores, view.places)
    check_seats(view, view.playing, view.to_act, view.winners, (view.first,))
    require(view.playing, set(view.to_act) <= set(view.playing), bool(view.to_act) != bool(view.winners))
    require(view.round >= 1, min(view.scores) >= 0, all(0 <= count <= HAND for count in view.counts))
    require(all(1 <= place <= len(view.players) for place in view.places))
    require(len(view.hand) == (0 if view.seat is None else view.counts[view.seat]))
    require(bool(view.sheet) == bool(view.last), view.last or view.stopped or not view.winners)
    _check_events(view, view.events)
    for row in view.sheet:
        _check_row(view, row)
    if last := view.last:
        _one_each(view, last.hands)
        check_seats(view, last.winners)
        require(last.round >= 1, all(len(hand) <= HAND for hand in last.hands))
        _check_row(view, last.row)
        _check_events(view, last.events)


def _check_row(view: View, row: Row) -> None:
    _one_each(view, row.points, row.totals, row.notes)


def _check_events(view: View, events: tuple[Event, ...]) -> None:
    seats = {None, *range(len(view.players))}
    require(all(each.seat in seats and each.target in seats and len(each.cards) <= EVENT_CARDS for each in events))


def _check_underten(view: UnderTenView) -> None:
    require(view.deck >= 0, view.turn >= 1, 0 <= view.fan <= len(SUITS), len(view.to_act) <= 1)
    if last := view.last:
        require(last.winners, last.declarer is None or last.row.points[last.declarer] is not None)
        check_seats(view, () if last.declarer is None else (last.declarer,))


def _check_underdog(view: UnderdogView) -> None:
    _one_each(view, view.face_up, view.guessed, view.guesses)
    require(set(view.guesses) <= {None, *GUESSES}, 0 <= view.big_dog <= 52, len(view.given) <= HAND)
    require(all(len(cards) <= HAND for cards in view.face_up))
    if last := view.last:
        _one_each(view, last.face_up, last.tallies)
        require(set(last.bonus_suits) <= set(SUITS), all(tally.guess in GUESSES for tally in last.tallies))
        require(len(last.big_dog) <= 52, all(len(cards) <= HAND for cards in last.face_up))


def _check_phase10(view: Phase10View) -> None:
    _one_each(view, view.phases, view.steps, view.groups)
    check_seats(view, view.skipped)
    require(view.deck >= 0, view.turns >= 0, len(view.to_act) <= 1)
    require(all(0 <= step <= len(view.rules.phases) for step in view.steps))
    _check_groups(view.phases, view.groups, view.rules.one_colour)
    if last := view.last:
        _one_each(view, last.phases, last.groups)
        _check_groups(last.phases, last.groups, view.rules.one_colour)


def _check_groups(phases: tuple[int, ...], laid: tuple[tuple[Group, ...], ...], one_colour: bool) -> None:
    for phase, groups in zip(phases, laid, strict=True):
        require(len(groups) in (0, len(PHASES[phase])))
        for need, group in zip(PHASES[phase], groups, strict=False):
            require(len(group.cards) <= 40, group == make_group(Need(need.kind, 1), group.cards, one_colour))


def _check_move(view: View, move: Move) -> None:
    cards: Iterable[Card] = ()
    match move:
        case Hide(card) | Discard(card):
            cards = [card]
        case Throw(thrown):
            cards = thrown
        case Lay(groups):
            cards = [card for group in groups for card in group]
            assert isinstance(view, Phase10View) and view.seat is not None
            for need, group in zip(PHASES[view.phases[view.seat]], groups, strict=True):
                make_group(need, group, view.rules.one_colour)
        case Hit(card, owner, index, end):
            cards = [card]
            assert isinstance(view, Phase10View)
            view.groups[owner][index].hit(card, end)
        case Skip(target):
            require(target in view.playing, any(card.suit == "skip" for card in view.hand))
    require(not Counter(cards) - Counter(view.hand))


def _rehearse(game: Game[Any], view: View) -> None:
    """Put the whole view into words, as the screens will. This also covers a game with no checks of its own."""
    words = game.words
    events = view.events + (view.last.events if view.last else ())
    sentences = {words.heading(view), *words.table(view), *(words.event(view, event) for event in events)}
    if view.last:
        story = words.story(view)
        sentences |= {story.headline, *(showing.how for showing in story.showings)}
    for sentence in sentences:
        written(sentence, view, game.pack)
