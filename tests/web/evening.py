"""Plays phones to the end of a match, with a bot choosing the moves and taps making them."""

import asyncio

from cardtable.games import make_bot
from tests.table.sitting import until


async def play_out(table_now, phones, before_move=None):
    """`phones` is by name. `before_move` is given the phone and its view, and may restart the host."""
    bot = make_bot(table_now().game.key, "normal", seed=1)
    dismissed = 0
    while True:
        table = table_now()
        seats = {seat: phones[each.name] for seat, each in enumerate(table.players) if each.name in phones}
        if (rounds := len(table.match.view(None).sheet)) > dismissed:
            dismissed = rounds
            for phone in seats.values():
                await phone.tap("^Go on")
        elif table.match.winners:
            break
        elif not table.paused and (seat := next((each for each in table.match.to_act if each in seats), -1)) >= 0:
            view, moves = table.match.view(seat), table.match.legal_moves(seat)
            if before_move:
                await before_move(seats[seat], view)
            await seats[seat].play(bot.choose(view, moves), view)
            await until(lambda: table_now().match.view(seat) != view)  # noqa: B023
        else:
            await asyncio.sleep(0.01)
    for phone in phones.values():
        await phone.point("^Review")
