"""What every game's controls and scenes must do, at every player count."""

import random
from collections import deque
from functools import cache

import msgspec
import pytest

from cardtable import make_bot
from cardtable.core.scene import Scene, Stage, to_json
from cardtable.games import GAMES
from cardtable.games.phase10.expert.weighing import Weighing
from cardtable.games.phase10.moves import Lay
from cardtable.games.underten.moves import DECLARE
from cardtable.play.party import Party
from cardtable.play.presenter import Presenter
from cardtable.storage.settings import Settings
from cardtable.table import commands as do
from cardtable.table.commands import Finish
from tests.games.handling import go_to
from tests.games.stacking import NAMES
from tests.games.test_conformance import redealt
from tests.table.sitting import dealt_table

CASES = [
    pytest.param(game, players, id=f"{game.key}-{players}")
    for game in GAMES.values()
    for players in (game.seats[0], game.seats[-1])
]
ROUNDS = 2


def moments(game, table):
    """The seat to act at each unlike choice of the first rounds, which are played on after each."""
    match, bot, seen = table.match, make_bot(game.key, "easy", seed=1), set()
    while match.to_act and len(match.sheet) < ROUNDS:
        table.command(do.DealNow())
        seat = match.to_act[0]
        moves = match.legal_moves(seat)
        kinds = frozenset((type(move), len(str(move).split())) for move in moves)
        if kinds not in seen:
            seen.add(kinds)
            yield seat
        table.play(table.players[seat], bot.choose(match.view(seat), moves))


def inputs(scene, *, touch):
    """A keyboard has every action. A finger has the labelled ones, and the spots."""
    actions = [each for each in scene.actions if not each.minor and (each.label or not touch)]
    if scene.tray:  # its arrangements are endless, so `arranged` makes the listed ones
        return [("act", each.id) for each in actions if each.main]
    zones = [*scene.piles, *(group for place in scene.places for group in place.groups)]
    spots = [each.spot for each in (*scene.hand.slots, *zones)] + [("seat", place.seat) for place in scene.places]
    return [("act", each.id) for each in actions] + [("tap", spot) for spot in spots if spot and touch]


def reached(controls, *, touch):
    """Yields the moves that inputs lead to from `controls()`, the nearest first."""
    ways, seen = deque([((), controls().scene())]), set()
    while ways:
        way, scene = ways.popleft()
        for last in inputs(scene, touch=touch):
            tried = controls()
            for how, what in (*way, last):
                tried.message = ""
                move = getattr(tried, how)(what)
            if move:
                yield move
            elif (after := (tried.scene(), tried.act("yes"))) not in seen:  # one question may guard several moves
                seen.add(after)
                ways.append(((*way, last), after[0]))


def arranged(controls, lay, *, touch):
    """The move that is made by emptying the suggested groups, and filling them with `lay`'s cards."""

    def toggle(place):
        controls.tap(("card", place)) if touch else (go_to(controls, place), controls.act("regroup"))

    def lies(place, index, low):
        """Whether a card is in that group, and at its low end if it should be."""
        spots = [slot.spot for slot in controls.scene().tray[index].slots if slot.card]
        return ("laying", place) in (spots[:1] if low else spots[1:] or spots)

    def bring(place, index, *, low=False):
        if touch:
            ends = [slot.spot for slot in controls.scene().tray[index].slots if slot.card]
            controls.drop(place, ends[0] if low else ("tray", index))
            return
        toggle(place)
        for _ in range(12):
            if not lies(place, index, low):
                controls.act("shift-right")

    controls.act("lay")
    for place, slot in enumerate(controls.scene().hand.slots):
        if slot.label:
            toggle(place)
    places = iter(controls.hand.places_of([card for group in lay.groups for card in group]))
    for index, group in enumerate(lay.groups):
        mine = [next(places) for _ in group]
        first = next(at for at, card in enumerate(group) if card.rank)
        for place in mine[first:]:
            bring(place, index)
        for place in mine[:first]:
            bring(place, index, low=True)
    return controls.act("play")


@pytest.mark.parametrize("touch", [False, True], ids=["keys", "touch"])
@pytest.mark.parametrize(("game", "players"), CASES)
def test_every_legal_move_can_be_reached(game, players, touch, monkeypatch):
    monkeypatch.setattr("cardtable.games.phase10.controls.Weighing", cache(Weighing))  # not again for each way tried
    table, settings = dealt_table(game.key, NAMES[:players], seed=players), Settings()
    for seat in moments(game, table):
        view, moves = table.match.view(seat), table.match.legal_moves(seat)

        def controls(view=view, moves=moves):
            fresh = game.controls()(game, settings, touch=touch)
            fresh.show(view, moves)
            return fresh

        lays = [move for move in moves if isinstance(move, Lay)]
        assert [arranged(controls(), lay, touch=touch) for lay in lays] == lays
        wanted = set(moves) - set(lays)
        for move in reached(controls, touch=touch):
            wanted.discard(move)
            if not wanted:
                break
        assert not wanted


@pytest.mark.parametrize(("game", "players"), CASES)
def test_what_a_hint_points_at_is_played_by_the_main_action(game, players):
    table, settings = dealt_table(game.key, NAMES[:players], seed=players), Settings()
    for seat in moments(game, table):
        moves = table.match.legal_moves(seat)
        for move in set(moves) - {DECLARE}:  # which is never a doubled key away
            controls = game.controls()(game, settings)
            controls.show(table.match.view(seat), moves)
            controls.point_at(move)
            assert (controls.act("play") or controls.act("play") or controls.act("yes")) == move


def check_scene(game, table, presenter, stage, chance):
    """The party holds every seat's view, so only the presenter keeps the other hands out of the scene."""
    scene, match = presenter.scene, table.match
    assert scene.stage in stage
    decoded = msgspec.json.decode(to_json(scene), type=Scene, dec_hook=lambda _, card: game.pack.card(card["text"]))
    assert decoded == scene
    assert len({action.id for action in scene.actions}) == len(scene.actions)
    assert sum(action.main for action in scene.actions) <= 1
    table.record.match = redealt(match, scene.seat, chance)
    table._publish()
    assert presenter.scene == scene
    table.record.match = match
    table._publish()


@pytest.mark.parametrize(("game", "players"), CASES)
def test_a_scene_is_json_and_does_not_change_with_unseen_cards(game, players):
    table, chance = dealt_table(game.key, NAMES[:players], seed=players), random.Random(players)
    presenter = Presenter(Party.at(table), Settings(), lambda: None)
    for _ in moments(game, table):
        presenter.act("go-on")
        presenter.act("cover")
        check_scene(game, table, presenter, (Stage.CURTAIN, Stage.TABLE), chance)
        assert presenter.scene.seat is None
        presenter.turns.uncover()
        presenter.resume(0)
        check_scene(game, table, presenter, (Stage.TABLE,), chance)
        assert presenter.scene.seat is not None
    check_scene(game, table, presenter, (Stage.RESULT,), chance)
    presenter.act("go-on")
    presenter.party.command(Finish())
    check_scene(game, table, presenter, (Stage.WINNER,), chance)
