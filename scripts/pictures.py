"""Make the README's pictures from the real app: `python scripts/pictures.py`."""

import asyncio
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

os.environ["TEXTUAL_COLOR_SYSTEM"] = "truecolor"

from cardtable import make_bot
from cardtable.core.match import Match
from cardtable.games import find_game
from cardtable.play.party import Party
from cardtable.storage.settings import Settings
from cardtable.table import commands as do
from cardtable.table.players import Player
from cardtable.table.table import Table
from cardtable.ui.app import CardTableApp
from cardtable.ui.table.screen import open_table

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
NAMES = ("Mia", "Raj", "Lu", "Tom", "Ada", "Kit")


def holds_a_set(match: Match[Any]) -> bool:
    return (
        match.round > 1 and len(match.view(0).events) > 14 and len(match.legal_moves(0)) > len(match.view(0).hand) > 5
    )


def can_lay_late(match: Match[Any]) -> bool:
    laid = sum(map(bool, match.view(0).groups))
    return laid > 1 and any(str(move).startswith("lay") for move in match.legal_moves(0))


def guesses_last(match: Match[Any]) -> bool:
    return match.round > 1 and match.to_act == (0,) and not match.view(0).hand


async def picture(
    game: str, players: int, size: tuple[int, int], moment: Callable[[Match[Any]], bool], *keys: str
) -> None:
    """Bots play every seat until `moment`, and then Mia presses `keys`."""

    def opening(app: CardTableApp) -> None:
        options = {"runs": "any-colour"} if game == "phase10" else {}
        table = Table(find_game(game), [Player(name) for name in NAMES[:players]], options, seed=2)
        table.start()
        bot, match = make_bot(game, "normal", seed=1), table.match
        while not moment(match):
            seat = match.to_act[-1]
            table.play(table.players[seat], bot.choose(match.view(seat), match.legal_moves(seat)))
            table.command(do.DealNow())
        for player in table.players[1:]:
            table.connect(player)
        open_table(app, Party([table.connect(table.players[0])], table.connect(None, in_charge=True), table=table))

    settings = Settings()
    settings.change("motion", "reduced")
    app = CardTableApp(opening, settings=settings)
    async with app.run_test(size=size) as pilot:
        await pilot.press(*keys)
        await app.workers.wait_for_complete()
        await pilot.pause()
        drawing = app.export_screenshot()
    # The reader's own fonts will do, so the picture fetches none.
    drawing = re.sub(r"@font-face \{.*?\}", "", drawing, flags=re.S).replace(
        "Fira Code", "DejaVu Sans Mono, Menlo, Consolas"
    )
    (FOLDER / f"{game}.svg").write_text(drawing.replace("<svg ", '<svg xml:space="preserve" ', 1), encoding="utf-8")


async def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    await picture("underten", 6, (120, 36), holds_a_set, "h")
    await picture("phase10", 6, (80, 24), can_lay_late)
    await picture("underdog", 4, (48, 40), guesses_last, "l")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTABLE_HOME"] = home
        asyncio.run(main())
