"""The round being typed in: a line for each player, showing how each answer is read and what it comes to."""

from itertools import groupby

from cardtable.core.cards import label
from cardtable.core.pad.counting import Count, Seen
from cardtable.core.pad.form import TICKS, Question
from cardtable.core.text import plural
from cardtable.pad.draft import Draft
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import chip
from cardtable.ui.drawing.lines import Line, Span, cells, joined, width
from cardtable.ui.drawing.palette import Ink, Palette

_REMARK = 27  # cells at the end of a player's line
_WIDEST_BOXES = 52


def lines_of(draft: Draft) -> list[list[Question]]:
    """A player's questions share a line."""
    lines = groupby(draft.form.questions, lambda question: question.key if question.seat is None else question.seat)
    return [list(questions) for _, questions in lines]


def round_height(draft: Draft, *, stacked: bool) -> int:
    return sum([1 + (stacked and line[0].seat is not None) for line in lines_of(draft)])


def draw_round(canvas: Canvas, area: Area, draft: Draft, *, stacked: bool, active: bool) -> None:
    """`stacked` puts each player's remark on a row of its own. A question has the spot ("question", its key)."""
    palette, lines = canvas.palette, lines_of(draft)
    names = [line[0].label if line[0].seat is None else draft.before.players[line[0].seat] for line in lines]
    indent = min(max([len(cells(name)) for name in names]), area.width // 4) + 1
    room = min(area.width - indent - (0 if stacked else _REMARK), _WIDEST_BOXES)
    for name, line in zip(names, lines, strict=True):
        seat = line[0].seat
        here = active and draft.question in line
        ink = palette.bright if here else palette.quiet if seat is None else palette.strong
        canvas.write(area.columns(0, indent - 1), [(name, ink)])
        boxes = area.columns(indent, room)
        high = 1 + (stacked and seat is not None)
        x = 0
        for question, wide in zip(line, _widths(line, boxes.width), strict=True):
            box = boxes.rows(0, 1).columns(x, wide)
            _draw_answer(canvas, box, question, current=here and question is draft.question)
            canvas.spot(("question", question.key), box.rows(0, high))
            x += wide + 1
        if seat is not None:
            at = boxes.rows(1).columns(1) if stacked else area.columns(indent + x)
            canvas.write(at, _remark(draft, seat, palette))
        area = area.rows(high)


def _widths(line: list[Question], room: int) -> list[int]:
    """Choices take what they need, and cards the rest."""
    needs = [
        0 if each.faces else len(each.label) + 6 if _is_tick(each) else max(map(len, each.choices)) + 2 for each in line
    ]
    if len(line) == 1 and not _is_tick(line[0]):
        return [room]
    return [need or room - sum(needs) - len(line) + 1 for need in needs]


def _is_tick(question: Question) -> bool:
    return question.choices == TICKS


def _draw_answer(canvas: Canvas, box: Area, question: Question, *, current: bool) -> None:
    palette = canvas.palette
    canvas.fill(box, palette.bar if current else palette.panel)
    if current:
        canvas.put(box.x, box.y, "▸", palette.bright)
    ink = palette.bright if current else palette.strong
    line: Line = [("" if question.seat is None else question.label.lower(), palette.quiet)]
    if question.problem:
        line = [(f"? {question.text}", palette.alarmed)]
    elif question.count:
        line = _reading(question.count, box.width - 2, palette, current=current)
    elif _is_tick(question):
        ticked = question.chosen == TICKS[0]
        line = [(f"[{'✓' if ticked else ' '}] {question.label.lower()}", ink if ticked or current else palette.quiet)]
    elif question.chosen:
        line = [(question.chosen, ink)]
    canvas.write(box.inset(1), line)


def _reading(count: Count, room: int, palette: Palette, *, current: bool) -> Line:
    """The fullest reading that fits, ending in its points. Only the current one has its cards painted."""
    ink = palette.bright if current else palette.strong
    readings: list[Line] = [[("total", palette.quiet)]]
    if count.cards is not None:
        cards = [[_chip(seen, palette) if current else (_label(seen), palette.plain)] for seen in count.cards]
        readings = [joined(cards, (" ", ink)) or [("none", palette.quiet)], [(plural(len(cards), "card"), ink)]]
    points = f" = {count.points}"
    said = next((reading for reading in readings if width(reading) + len(points) <= room), [])
    return [*said, (points.rjust(room - width(said))[-room:], ink)]


def _label(seen: Seen) -> str:
    return label(seen.card) if seen.exact else seen.card.face


def _chip(seen: Seen, palette: Palette) -> Span:
    if seen.exact or not seen.card.rank:
        return chip(seen.card, palette)
    return (seen.card.face.ljust(2), Ink(palette.suits["spades"], palette.face, True))


def _remark(draft: Draft, seat: int, palette: Palette) -> Line:
    """What the round comes to for a player once it can be scored, and until then what they are up against."""
    before, after = draft.before, draft.after
    if seat not in before.playing:
        return [("no longer in", palette.quiet)]
    if seat not in draft.form.dealt:
        return [("missed it; may stay empty", palette.quiet)]
    working = draft.form.workings.get(seat, "")
    if after is None:
        return [(working or before.task(seat), palette.quiet)]
    points, note = after.sheet[-1].points[seat], after.sheet[-1].notes[seat]
    sum_up = "" if points is None else f"{f'+{points}':>4} → {after.scores[seat]:<4}"
    return [(sum_up, palette.strong), (working or note, palette.quiet)]
