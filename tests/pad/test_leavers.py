"""The family table reads a finished pad as the pad itself does, whoever came and went."""

import random
from contextlib import suppress

import pytest

from cardtable.core.match import places_of
from cardtable.storage.saves import read_summary
from tests.pad.keeping import new_pad, score

PADS = [
    ("underten", {"limit": 60}),
    ("underten", {"mode": "wins", "wins": 3}),
    ("phase10", {"phases": "1,2,3"}),
]


def add_round(pad, chance):
    playing = pad.now.playing
    if pad.game.key == "underten":
        score(pad, "|".join(["nobody", *[f"={chance.randint(1, 40)}" for _ in playing]]))
    else:  # each has other points, so there is no play-off
        out = chance.choice(playing)
        hands = {seat: f"={5 * chance.randint(1, 40)}|{chance.choice('yn')}" for seat in playing} | {out: "0"}
        score(pad, "|".join(hands.values()))


def change(pad, chance, step):
    match chance.choice(["round", "round", "round", "leave", "back", "join", "rename", "strike"]):
        case "round":
            add_round(pad, chance)
        case "leave":
            pad.leave(chance.choice(pad.now.playing))
        case "back" if pad.now.left:
            pad.join(pad.players[chance.choice(pad.now.left)])
        case "join":
            pad.join(f"New {step}", later=chance.random() < 0.3)
        case "rename":
            pad.rename(0, f"Mia {step}")
        case "strike" if pad.ledger_lines:
            pad.strike_out(chance.randrange(len(pad.ledger_lines)))


@pytest.mark.parametrize(("game", "options"), PADS)
def test_leavers_and_places_are_those_on_the_pad(game, options):
    leavers = 0
    for seed in range(20):
        chance, pad = random.Random(seed), new_pad(game, 4, saved=True, **options)
        for step in range(12):
            if not pad.now.winners and not getattr(pad.now, "play_off", False):
                with suppress(ValueError):  # such as striking out somebody who has played since
                    change(pad, chance, step)
        if not pad.now.winners:
            pad.finish()
        pad.close()
        now, save = pad.now, read_summary(pad.path)
        if now.sheet:
            dealt = {seat for line in pad.ledger_lines if line.is_scored for seat in line.entry.dealt}
            played = sorted({*dealt, *now.winners})
            assert [seat for seat, place in enumerate(save.places) if place] == played, seed
            assert [save.places[seat] for seat in played] == [*places_of([now.places[seat] for seat in played])], seed
            assert save.left == now.left, seed
            leavers += len(now.left)
    assert leavers
