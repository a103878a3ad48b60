"""A round's result: every hand, counted up one by one, and how each score came about."""

from collections.abc import Sequence
from typing import Any

from cardtable.core.cards import Card, total
from cardtable.core.game import Game
from cardtable.core.view import View
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import chips, draw_back, draw_face, sentence
from cardtable.ui.drawing.lines import Line, width, wrap
from cardtable.ui.table.sparkle import draw_sparkles

COUNT = 0.45  # seconds for each hand


def counting_time(game: Game[Any], view: View) -> float:
    story = game.words.story(view)
    return COUNT * (len(story.piles) + len(story.showings)) + 0.8


def draw_result(canvas: Canvas, game: Game[Any], view: View, prompt: Line = (), elapsed: float = 99) -> None:
    """`view.last`, as it looks `elapsed` seconds after the round ended."""
    assert view.last is not None
    palette, story, row = canvas.palette, game.words.story(view), view.last.row
    count = len(story.piles) + len(story.showings)
    counted = elapsed / COUNT
    area = canvas.area.middle(104, canvas.area.height).inset(1)
    said = story.headline if counted >= count else "" if story.piles else story.headline.split(". ")[0]
    head = len(wrap(sentence(story.headline, view, game.pack, palette), area.width))
    foot = len(wrap(prompt, area.width))
    texts = 1 if area.width >= 76 else 2
    room = area.height - head - foot - 1
    each = max(min(room // count, texts + 8), 2)
    block = area.rows(0, area.height - foot).middle(area.width, head + 1 + each * count)
    canvas.paragraph(block.rows(0, head), sentence(said, view, game.pack, palette, palette.bright), "centre")
    parts: list[tuple[Line, Line, Line, Sequence[Card]]] = [
        ([(label, palette.strong)], [], [], cards) for label, cards in story.piles
    ]
    for showing in story.showings:
        seat, won = showing.seat, showing.seat in view.last.winners
        name = [("★ " if won else "", palette.bright), (view.players[seat], palette.bright if won else palette.strong)]
        points = "" if row.points[seat] is None else f"+{row.points[seat]} = "
        score: Line = [(points, palette.plain), (str(row.totals[seat]), palette.bright)]
        how: Line = [(showing.how, palette.alarmed if showing.how.endswith(("caught", ", out")) else palette.plain)]
        parts.append((name, how, score, showing.cards))
    for index, (title, how, score, cards) in enumerate(parts):
        at = block.rows(head + 1 + index * each, each)
        turned = len(cards) if counted >= index + 1 else max(int((counted - index) * (len(cards) + 1)), 0)
        if counted < index + 1:
            title = [(title[-1][0].rstrip("0123456789") if not how else title[-1][0], palette.strong)]
            how, score = [(str(total(cards[:turned])) if turned else "", palette.bright)], []
        _draw_part(canvas, at, title, how, score, texts)
        _draw_cards(canvas, at.rows(texts if how or not story.piles else 1).inset(1), cards, turned)
    if 0 <= (since := elapsed - (count * COUNT if ". " in story.headline else 0)) < 0.8:
        draw_sparkles(canvas, block.rows(-1, head + 2), since)
    box = canvas.area.rows(canvas.area.height - foot)
    canvas.fill(box, palette.panel)
    canvas.paragraph(box.inset(1), prompt, "centre")


def _draw_part(canvas: Canvas, area: Area, title: Line, how: Line, score: Line, texts: int) -> None:
    canvas.fill(area.rows(0, 1), canvas.palette.panel)
    inner = area.inset(1)
    name = canvas.write(inner.columns(0, min(26, inner.width - width(score) - 1)), title)
    canvas.write(inner, score, "right")
    skip = max(name.width + 1, 19)
    canvas.write(inner.columns(skip, inner.width - skip - width(score)) if texts == 1 else inner.rows(1), how)


def _draw_cards(canvas: Canvas, area: Area, cards: Sequence[Card], turned: int) -> None:
    high = min(area.height - (area.height > 1), 7)
    wide = min(9 if high == 7 else 5, (area.width + 1) // max(len(cards), 1) - 1)
    if high < 2 or wide < 3:
        canvas.paragraph(area, chips(cards[:turned], canvas.palette))
        return
    for index, card in enumerate(cards):
        at = Area(area.x + index * (wide + 1), area.y, wide, high if wide >= 7 else min(high, 4))
        if index < turned:
            draw_face(canvas, at, card)
        else:
            draw_back(canvas, at)
