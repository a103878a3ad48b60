"""Matches that the release played through the API give the same deals, views, events and moves today."""

import pytest

from cardtable import IllegalMove, make_bot, new_match
from tests.release.programs import GAMES, assert_holds, fixture

KINDS = {
    "underten": "deal turn-up reshuffle draw take throw declare auto-declare turn-limit",
    "underdog": "deal face-up hide guess reveal",
    "phase10": "deal turn-up reshuffle draw take lay hit discard skip lost-turn out blocked",
}
CARDS = fixture("api/cards.json")


def read(value, like):
    """`value` as JSON, with the attributes that `like` has and cards as text."""
    if isinstance(like, dict):
        return {name: read(getattr(value, name), each) for name, each in like.items()}
    if isinstance(like, list):
        assert len(value) == len(like), f"{value} was {like}"
        return [read(*pair) for pair in zip(value, like, strict=True)]
    return str(value) if hasattr(value, "suit") or isinstance(value, str) else value


def listed(moves):
    """Which way of laying a phase is listed was never promised."""
    return sorted({"lay" if move.startswith("lay ") else move for move in map(str, moves)})


@pytest.mark.parametrize("game", GAMES)
def test_seeded_matches_replay_view_for_view(game):
    kinds = set()
    for then in fixture(f"api/{game}.json"):
        match = new_match(game, then["players"], options=then["options"], seed=then["seed"])
        for number, step in enumerate(then["moves"], 1):
            seat, move = step.split(" ", 1)
            if moves := then["legal"].get(str(number)):
                assert listed(match.legal_moves(int(seat))) == listed(moves)
            match.play(int(seat), move)
            for seen in then["views"].get(str(number), ()):
                view = match.view(seen["seat"])
                assert_holds(read(view, seen), seen, f"seed {then['seed']}, move {number}: view")
                assert (match.to_act, match.scores, match.winners) == (view.to_act, view.scores, view.winners)
                assert view in {match.view(seen["seat"])}
                kinds |= {event.kind for event in (*view.events, *(view.last.events if view.last else ()))}
        assert (match.scores, match.winners) == (tuple(then["scores"]), tuple(then["winners"]))
    assert kinds >= set(KINDS[game].split())


@pytest.mark.parametrize("game", GAMES)
def test_a_shuffle_is_given_the_same_cards_in_the_same_order(game):
    given = []
    new_match(game, ["Mia", "Raj"], shuffle=lambda cards: given.append(list(cards)) or cards)
    assert [[[str(card), card.rank, card.suit, card.points, card.name] for card in deck] for deck in given] == [
        CARDS[game]
    ]


def test_a_rebuilt_deck_is_the_pile_from_the_bottom_without_its_top():
    given = []
    players = ["Mia", "Raj", "Lu", "Bo", "Al", "Jo"]
    match = new_match("underten", players, shuffle=lambda cards: given.append(list(cards)) or cards)
    while len(given) == 1:
        view = match.view(seat := match.to_act[0])
        match.play(seat, f"throw {view.drawn}" if view.has_drawn else "draw deck")
    assert given[1] == list(view.pile)  # as it was before the card that now lies on top


def test_notation_is_read_loosely_and_a_refusal_changes_nothing():
    match = new_match("Under Ten", [" Mia ", "Raj"], shuffle=lambda cards: cards)
    assert match.view(0).players == ("Mia", "Raj")
    assert " ".join(map(str, match.view(0).hand)) == "AS 3S 5S 7S 9S JS KS"
    match.play(0, "  DRAW   discard ")
    before = match.view(0)
    for seat, move in [(0, "throw 2H"), (0, "throw 3S 5S"), (0, "dance"), (1, "draw deck")]:
        with pytest.raises(IllegalMove):
            match.play(seat, move)
    assert issubclass(IllegalMove, ValueError)
    assert match.view(0) == before
    assert match.legal_moves(1) == []
    for seat, move in [(0, "Throw k♠"), (1, "draw deck"), (1, "throw t♠"), (0, "draw deck"), (0, "throw 4h")]:
        match.play(seat, move)
    assert [str(card) for card in match.view(None).pile] == ["KS", "10S", "4H"]


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [("poker", ["Mia", "Raj"], {}), ("underten", ["Mia", "mia"], {}), ("underdog", ["Mia", "Raj"], {"rounds": "x"})],
)
def test_a_bad_argument_is_a_value_error(game, players, options):
    with pytest.raises(ValueError):
        new_match(game, players, options=options)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "normal", "expert"])
def test_a_seeded_bot_repeats_a_legal_choice(game, level):
    match = new_match(game, ["Mia", "Raj"], seed=7)
    before = match.view(seat := match.to_act[0])
    first, second = (make_bot(game, level, seed=1).choose(before, match.legal_moves(seat)) for _ in range(2))
    assert str(first) == str(second)
    match.play(seat, first)
    assert match.view(seat) != before
