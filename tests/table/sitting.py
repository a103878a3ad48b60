"""Tables to test with."""

import asyncio

from cardtable.games import find_game
from cardtable.table.players import line_up
from cardtable.table.table import Table
from tests.games.stacking import Stack


def dealt_table(game, people, bots=0, *, orders=(), seed=1, level="easy", recorder=None, pace=0, **options):
    table = Table(find_game(game), line_up(people, bots, level), options, seed=seed, recorder=recorder, pace=pace)
    table.start(Stack(game, *orders) if orders else None)
    return table


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.001)


def play_to_pause(table):
    """People's first listed moves, until a round ends."""
    while table.in_play and not table.paused:
        seat = table.match.to_act[0]
        table.play(table.players[seat], table.match.legal_moves(seat)[0])
