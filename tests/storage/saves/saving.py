"""Matches played by machine into real save files."""

import os
import random
from pathlib import Path

from cardtable.core.options import read_options
from cardtable.games import find_game
from cardtable.storage.saves import SaveFile
from cardtable.table.players import Player
from cardtable.table.record import Record, match_shuffle

FIXTURES = Path(__file__).parent / "fixtures"


def quick_move(match, chance):
    """Random, but keen to end the round. It owes nothing to the bots, whose play may change."""
    seat = match.to_act[0]
    moves = match.legal_moves(seat)
    keen = [move for move in moves if str(move).startswith(("declare", "lay", "hit"))]
    return seat, chance.choice(keen or moves)


def dealt(game="underten", names=("Mia", "Raj"), options=None, seed=1):
    found = find_game(game)
    players = [Player(name) if isinstance(name, str) else name for name in names]
    record = Record(found, players, read_options(found.options, options), match_shuffle(seed, 1))
    save = SaveFile()
    save.begin(record.header)
    return save, record


def play(save, record, moves=None, rounds=None):
    """Play on for so many moves, or until so many rounds are scored, or else to the end."""
    chance = random.Random(len(record.entries))
    stop = None if moves is None else len(record.entries) + moves
    while record.match.to_act and len(record.entries) != stop and len(record.match.sheet) != rounds:
        save.append(record.play(*quick_move(record.match, chance)))


def saved(game="underten", names=("Mia", "Raj"), options=None, *, moves=None, rounds=None, seed=1, minute=None):
    """A closed save. With `rounds` and `moves`, the moves come after the rounds. `minute` dates it."""
    save, record = dealt(game, names, options, seed)
    if rounds:
        play(save, record, rounds=rounds)
    if moves is not None or not rounds:
        play(save, record, moves)
    if minute is not None:
        os.utime(save.path, (1_700_000_000 + 60 * minute,) * 2)
    save.close(keep=True)
    return save.path, record


def views(record):
    return [record.match.view(seat) for seat in range(len(record.match.players))]
