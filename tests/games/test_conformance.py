"""cardtable's own games pass the suite that a plug-in gets, and a little more."""

from collections import Counter
from itertools import chain

import pytest

from cardtable.games import GAMES
from cardtable.games.phase10.moves import Lay
from cardtable.games.registry import check_declaration
from cardtable.testing.matches import MatchCheck
from cardtable.testing.pages import check_pages, option_sets
from cardtable.testing.secrecy import with_other_cards
from cardtable.testing.state import leaves, twin_of

FACE_UP = {
    "underten": ("throw", "take"),
    "underdog": ("face-up",),
    "phase10": ("take", "discard", "skip", "lay", "hit"),
}
# Where a game keeps cards other than in the deck, the pile and the hands.
ELSEWHERE = {
    "underten": lambda match: [],
    "underdog": lambda match: [*sum(match._face_up, ()), *sum(match._given, ()), *filter(None, match._underdogs)],
    "phase10": lambda match: [card for groups in match._groups for group in groups for card in group.cards],
}


def redealt(match, seat, chance):
    """A twin with other cards wherever `seat`'s view, which is checked here, shows none."""
    return with_other_cards(match, seat, {value for _, value in leaves(match.view(seat), "")}, chance)


def check_cards_are_conserved(game, match):
    cards = [*match._deck, *match._pile, *chain(*match._hands), *ELSEWHERE[game.key](match)]
    assert Counter(cards) == Counter(game.pack.cards)


class OwnCheck(MatchCheck):
    def check_turn(self, mover, move):
        super().check_turn(mover, move)
        # Nor may the next move tell anything, unless it shows cards or ends the round.
        seat = self.chance.choice([each for each in self.onlookers if each != mover])
        real, twin = twin_of(self.match), redealt(self.match, seat, self.chance)
        real.play(mover, move)
        if move in twin.legal_moves(mover) and real.sheet == self.match.sheet:
            twin.play(mover, move)
            assert twin.view(seat) == real.view(seat)

    def check_cards(self, match):
        check_cards_are_conserved(self.game, match)

    def check_bots(self, mover):
        """The experts are slow, and test_bots.py has them all."""

    def check_controls(self, mover):
        """test_scene_conformance.py goes further."""

    def is_listed(self, move, moves):
        """Only some of the ways to lay a phase are listed."""
        return super().is_listed(move, moves) or (isinstance(move, Lay) and Lay in map(type, moves))


def cases():
    for game in GAMES.values():
        for number, options in enumerate(option_sets(game)):
            # The usual rules with every number of players, and each other set with one number, taken in turn.
            counts = [game.seats[number % len(game.seats)]] if number else game.seats
            for players in counts:
                label = "-".join([game.key, str(players), *(f"{name}={value}" for name, value in options.items())])
                yield pytest.param(game, players, options, id=label)


@pytest.mark.parametrize(("game", "players", "options"), list(cases()))
def test_a_whole_match(game, players, options):
    OwnCheck(game, players, options, face_up=FACE_UP[game.key]).play()


@pytest.mark.parametrize("key", GAMES)
def test_it_is_declared_whole_and_its_rules_read_under_every_option(key):
    game = GAMES[key]
    check_declaration(game, key)
    check_pages(game)
    defaults = {option.name: option.default for option in game.options}
    pages = [game.words.rules(None), *(game.words.rules(defaults | options) for options in option_sets(game))]
    assert not any(mark in page for page in pages for mark in ("$", "["))
