"""The end of a match: who won, and the standings."""

from typing import Any

from cardtable.core.phrases import outcome
from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.cards import sentence
from cardtable.ui.drawing.lines import Line, cut_name, wrap
from cardtable.ui.games.board import Board
from cardtable.ui.table.layouts import draw_prompt
from cardtable.ui.table.sparkle import draw_sparkles

CELEBRATION = 2.5  # seconds

_CUP = (
    "  ┏━━━━━━━┓  ",
    "╭─┨ ♠ ♥ ♦ ┠─╮",
    "╰─┨   ★   ┠─╯",
    "  ┗━┓   ┏━┛  ",
    "    ┗┓ ┏┛    ",
    "   ┏━┛ ┗━┓   ",
    "   ┗━━━━━┛   ",
)
_PLACES = ("1st", "2nd", "3rd")


def draw_winner(canvas: Canvas, board: Board[Any], prompt: Line, elapsed: float) -> None:
    palette, view = canvas.palette, board.view
    headline = sentence(outcome(view), view, board.game.pack, palette, palette.bright)
    wide = min(canvas.area.width - 2, 60)
    head = len(wrap(headline, wide))
    each = 2 if canvas.area.height >= len(_CUP) + head + 2 * len(view.players) + 5 else 1
    area = draw_prompt(canvas, canvas.area, prompt).middle(wide, len(_CUP) + head + 2 + each * len(view.players))
    for skip, row in enumerate(_CUP):
        canvas.write(area.rows(skip), [(row, palette.bright)], "centre")
    canvas.paragraph(area.rows(len(_CUP) + 1, head), headline, "centre")
    for index, seat in enumerate(sorted(range(len(view.players)), key=view.places.__getitem__)):
        at = area.middle(46, area.height).rows(len(_CUP) + head + 2 + index * each, 1)
        ink, place = palette.lit if seat in view.winners else palette.plain, view.places[seat]
        canvas.fill(at, ink.ground or palette.panel)
        ordinal = _PLACES[place - 1] if 0 < place <= len(_PLACES) else f"{place}th"
        canvas.write(at.inset(1), [(f"{ordinal}  {cut_name(view.players[seat], 17)}", ink)])
        canvas.write(at.inset(1), [(f"{board.finish(seat)} {view.scores[seat]:>5}", ink)], "right")
    if elapsed < CELEBRATION:
        draw_sparkles(canvas, canvas.area, elapsed, "♠♥♦♣✦")
