"""A round's result: every hand, counted up one by one, and how each score came about."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from cardtable.core.cards import Card, total
from cardtable.core.game import Game, Story
from cardtable.core.view import View
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import chips, draw_back, draw_face, sentence
from cardtable.ui.drawing.lines import Line, cells, wrap
from cardtable.ui.table.layouts import draw_prompt
from cardtable.ui.table.sparkle import draw_sparkles

COUNT = 0.45  # seconds for each hand


class Part(NamedTuple):
    """A hand, or a pile that was turned up."""

    title: str
    cards: Sequence[Card]
    how: str = ""
    points: str = ""
    total: str = ""
    won: bool = False


def counting_time(game: Game[Any], view: View) -> float:
    story = game.words.story(view)
    return COUNT * (len(story.piles) + len(story.showings)) + 0.8


def draw_result(canvas: Canvas, game: Game[Any], view: View, prompt: Line = (), elapsed: float = 99) -> None:
    """`view.last`, as it looks `elapsed` seconds after the round ended."""
    palette, story = canvas.palette, game.words.story(view)
    parts, counted = _parts(story, view), elapsed / COUNT
    area = draw_prompt(canvas, canvas.area, prompt)
    area = area.middle(108, area.height).inset(area.width >= 60)
    head = len(wrap(sentence(story.headline, view, game.pack, palette), area.width - 2))
    each, extra = divmod(area.height - head - 1, len(parts))
    heights = [min(each + (index >= len(parts) - extra), 8) for index in range(len(parts))]
    if each >= 3:
        heights = [min(each, 8)] * len(parts)
    block = area.middle(area.width, head + 1 + sum(heights))
    # What the count will show is not given away before it.
    opening, stop, _ = ("", ". ", "") if story.piles else story.headline.partition(". ")
    said = sentence(story.headline if counted >= len(parts) else opening, view, game.pack, palette, palette.bright)
    canvas.paragraph(block.inset(1).rows(0, head), said, "centre")
    column = max(28, *[len(cells(part.how)) for part in parts]) + 2
    for index, (part, high) in enumerate(zip(parts, heights, strict=True)):
        at = block.rows(head + 1 + sum(heights[:index]), max(high - 1, 1))
        if counted < index + 1:
            turned = max(int((counted - index) * (len(part.cards) + 1)), 0)
            so_far = str(total(part.cards[:turned])) if turned else ""
            part = Part(
                part.title if part.how else part.title.rstrip("0123456789") + so_far,
                part.cards,
                so_far * bool(part.how),
            )
        else:
            turned = len(part.cards)
        _draw_part(canvas, at, part, turned, 14 if index < len(story.piles) else column)
    if 0 <= (since := elapsed - len(parts) * COUNT * bool(stop)) < 0.8:
        draw_sparkles(canvas, block.rows(-1, head + 2), since)


def _parts(story: Story, view: View) -> list[Part]:
    assert view.last is not None
    row, parts = view.last.row, [Part(label, cards) for label, cards in story.piles]
    for showing in story.showings:
        seat = showing.seat
        points = "" if row.points[seat] is None else f"+{row.points[seat]} = "
        won = seat in view.last.winners
        parts.append(Part(view.players[seat], showing.cards, showing.how, points, str(row.totals[seat]), won))
    return parts


def _draw_part(canvas: Canvas, area: Area, part: Part, turned: int, column: int) -> None:
    """The words take `column` cells at the left, or in a narrow window the top rows."""
    palette, inner = canvas.palette, area.inset(1)
    canvas.fill(area, palette.panel)
    beside = area.width >= 70
    words = inner.columns(0, column).middle(column, 2 if column > 14 else 1) if beside else inner
    score = canvas.write(
        words.columns(0, words.width - 2 * beside),
        [(part.points, palette.plain), (part.total, palette.bright)],
        "right",
    )
    name = [("★ " * part.won + part.title, palette.bright if part.won else palette.strong)]
    canvas.write(words.columns(0, score.x - words.x - bool(part.total)), name)
    ink = palette.alarmed if part.how.endswith(("caught", ", out")) else palette.plain
    used = 1 + canvas.paragraph(words.rows(1), [(part.how, ink)]) if column > 14 else 1
    _draw_cards(canvas, inner.columns(column) if beside else inner.rows(used), part.cards, turned)


def _draw_cards(canvas: Canvas, area: Area, cards: Sequence[Card], turned: int) -> None:
    wide = min(9 if area.height >= 7 else 7 if area.height >= 5 else 5, (area.width + 1) // max(len(cards), 1) - 1)
    if area.height < 2 or wide < 3:
        line = chips(cards[:turned], canvas.palette)
        tight = len(wrap(line, area.width)) > area.height
        canvas.paragraph(area, line[::2] if tight else line)
        return
    for index, card in enumerate(cards):
        at = area.columns(index * (wide + 1), wide).middle(wide, 7 if wide >= 7 else wide - 1)
        if index < turned:
            draw_face(canvas, at, card)
        else:
            draw_back(canvas, at)
