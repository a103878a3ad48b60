"""Whether a view from another computer is one that the rules could have built.

Screens index by seat and trust what they are given, so a view that is well typed but wrong must stop here.
"""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from typing import Any

from cardtable.core.cards import STANDARD, SUITS, Card, Pack
from cardtable.core.game import Game
from cardtable.core.moves import DRAW_DECK, DRAW_DISCARD, Draw, Move
from cardtable.core.phrases import written
from cardtable.core.view import Event, Row, View
from cardtable.games.phase10.groups import PHASES, Group, Need, make_group
from cardtable.games.phase10.moves import Discard, Hit, Lay, Skip
from cardtable.games.phase10.view import Phase10View
from cardtable.games.underdog.moves import GUESSES, Hide
from cardtable.games.underdog.view import UnderdogView
from cardtable.games.underten.moves import Declare, Throw
from cardtable.games.underten.scoring import TURNS
from cardtable.games.underten.view import UnderTenView

HAND = 13  # more cards than any game puts in one hand
EVENT_CARDS = 24


def require(*conditions: object) -> None:
    if not all(conditions):
        raise ValueError("the rules could not have built this")


def check_view(game: Game[Any], view: View, moves: Sequence[Move]) -> None:
    """Raises ValueError or LookupError."""
    _check_common(view)
    if isinstance(view, UnderTenView):
        _check_underten(view)
        _check_piles(game.pack, view, (), moves)
    elif isinstance(view, UnderdogView):
        _check_underdog(view, moves)
    elif isinstance(view, Phase10View):
        _check_phase10(view)
        laid = [card for groups in view.groups for group in groups for card in group.cards]
        _check_piles(game.pack, view, laid, moves)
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


def _check_piles(pack: Pack, view: UnderTenView | Phase10View, laid: Sequence[Card], moves: Sequence[Move]) -> None:
    """Every card is somewhere, and a turn is a draw and then the rest."""
    require(view.deck >= 0, view.deck + len(view.pile) + sum(view.counts) + len(laid) == len(pack.cards))
    require(_are_among([*view.hand, *view.pile, *laid], pack.cards), len(view.to_act) <= 1)
    require(all(isinstance(move, Draw | Declare) != view.has_drawn for move in moves))
    if moves and not view.has_drawn:
        require(DRAW_DECK in moves, view.pile or DRAW_DISCARD not in moves)


def _are_among(cards: Iterable[Card], others: Iterable[Card]) -> bool:
    return not Counter(cards) - Counter(others)


def _check_underten(view: UnderTenView) -> None:
    require(1 <= view.turn <= TURNS + 1, 0 <= view.fan <= len(SUITS))
    if last := view.last:
        require(last.winners, last.declarer is None or last.row.points[last.declarer] is not None)
        check_seats(view, () if last.declarer is None else (last.declarer,))


def _check_underdog(view: UnderdogView, moves: Sequence[Move]) -> None:
    _one_each(view, view.face_up, view.guessed, view.guesses)
    require(set(view.guesses) <= {None, *GUESSES}, 0 <= view.big_dog <= 52, len(view.given) <= HAND)
    require(all(len(cards) <= HAND for cards in view.face_up))
    own = [*view.hand, *view.given, *filter(None, [view.underdog])]
    require(_are_among([*own, *(card for cards in view.face_up for card in cards)], STANDARD.cards))
    require(not moves or set(moves) == set(map(Hide, view.hand) if view.hand else GUESSES.values()))
    if last := view.last:
        _one_each(view, last.face_up, last.tallies)
        require(set(last.bonus_suits) <= set(SUITS), all(tally.guess in GUESSES for tally in last.tallies))
        require(len(last.big_dog) <= 52, all(len(cards) <= HAND for cards in last.face_up))


def _check_phase10(view: Phase10View) -> None:
    _one_each(view, view.phases, view.steps, view.groups)
    check_seats(view, view.skipped)
    require(view.turns >= 0, all(phase in view.rules.phases for phase in view.phases))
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
    require(_are_among(cards, view.hand))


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
