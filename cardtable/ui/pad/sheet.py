"""The sheet of paper at the top of the pad: a line for each round, then the totals."""

from cardtable.core.pad.scorer import Remark
from cardtable.pad.ledger import Leaving, Round, Step
from cardtable.pad.pad import Pad
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.lines import cells
from cardtable.ui.drawing.palette import Ink

FRAME = 3  # the rows that are not rounds: the names, the totals and the status

_COLUMNS = {2: 26, 3: 26, 4: 19}  # their width for so many players, where there is room
_WINNER, _LEFT = Remark("winner", "won"), Remark("left", warning=True)


def entry_words(step: Step) -> str:
    """An entry in a few words: `round 3`, `Lu left`."""
    if isinstance(step.entry, Round):
        noun = step.before.noun
        return f"{noun} {len(step.after.sheet)}" if step.counts else f"a {noun} that no longer counts"
    return f"{step.before.players[step.entry.seat]} left" if isinstance(step.entry, Leaving) else "finished early"


def draw_sheet(canvas: Canvas, area: Area, pad: Pad, marked: int | None) -> None:
    """The last entries, or those up to the `marked` one. Each has the spot ("entry", its index)."""
    palette, now = canvas.palette, pad.now
    ink, rule = Ink(palette.suits["spades"]), Ink(palette.edge)
    margin = 4 if area.width < 60 else 6
    each = min((area.width - margin) // len(pad.players), _COLUMNS.get(len(pad.players), 17))
    area = area.middle(margin + each * len(pad.players), area.height)
    columns = [area.columns(margin + seat * each + 1, each - 1) for seat in range(len(pad.players))]
    room = area.height - FRAME
    top = max(0, min(len(pad.steps) - room, len(pad.steps) if marked is None else marked - (room > 2)))

    canvas.fill(area, palette.face)
    canvas.fill(area.rows(0, 1), palette.marked)
    canvas.fill(area.rows(area.height - 2), palette.marked)
    for seat, column in enumerate(columns):
        for y in range(area.y, area.bottom):
            canvas.put(column.x - 1, y, "│", rule)
        canvas.write(column, [(pad.players[seat], ink._replace(bold=True))], "centre")
        if now.counts_points:
            _draw_cell(canvas, column.rows(area.height - 2), str(now.scores[seat]), Remark(), bold=True)
        status = _WINNER if seat in now.winners else _LEFT if seat in now.left else now.status(seat)
        _draw_remark(canvas, column.rows(area.height - 1 - (not now.counts_points)), status, "centre", bold=True)
    if now.counts_points:
        canvas.put(area.x + (margin > 4), area.bottom - 2, "Total" if margin > 4 else "Sum", ink._replace(bold=True))
    canvas.put(area.x + 1, area.y, "▲" if top else now.noun.title() * (margin > 4), ink)
    if top:
        canvas.spot(("entry", top - 1), area.rows(0, 1))
    if top + room < len(pad.steps):
        canvas.put(area.x + 1, area.bottom - 1, "▼", ink)
        canvas.spot(("entry", top + room), area.rows(area.height - 2))

    for skip, step in enumerate(pad.steps[top : top + room], 1):
        row, index = area.rows(skip, 1), top + skip - 1
        canvas.spot(("entry", index), row)
        if index == marked:
            canvas.fill(row, palette.marked)
            canvas.put(row.x, row.y, "▸", ink._replace(bold=True))
            canvas.put(row.right - 1, row.y, "◂", ink._replace(bold=True))
        if step.is_scored:
            canvas.write(row.columns(1, min(margin - 1, 4)), [(str(len(step.after.sheet)), ink)], "right")
            scored = zip(columns, step.after.sheet[-1].points, step.after.remarks[-1], strict=True)
            for column, points, remark in scored:
                _draw_cell(canvas, column.rows(skip), "" if points is None else str(points), remark)
        else:
            _draw_remark(canvas, row.columns(margin + 1), Remark(f" {entry_words(step)} ", warning=True), "centre")


def _draw_cell(canvas: Canvas, area: Area, figure: str, remark: Remark, *, bold: bool = False) -> None:
    """Figures line up down a column, near its middle, with room for a remark after them."""
    if not figure:
        _draw_remark(canvas, area, remark, "centre")
        return
    edge = max(3, len(figure), min(area.width // 2 + 1, area.width - 8))
    canvas.write(area.columns(0, edge), [(figure, Ink(canvas.palette.suits["spades"], bold=bold))], "right")
    _draw_remark(canvas, area.columns(edge + (area.width > 6)), remark, "left")


def _draw_remark(canvas: Canvas, area: Area, remark: Remark, align: str, *, bold: bool = False) -> None:
    text = remark.short if remark.short and len(cells(remark.text)) > area.width else remark.text
    canvas.write(area, [(text, Ink(canvas.palette.suits["red" if remark.warning else "green"], bold=bold))], align)
