"""Where everything goes in a narrow, a standard and a large window. Spare rows go to the cards and the log."""

from collections.abc import Sequence

from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.lines import Line, Span, cut_name, wrap
from cardtable.ui.games.board import CardSize
from cardtable.ui.table.near_hand import draw_hand
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.seats import draw_plate, draw_row, plate_height, shortened

_PANEL = 30  # scores and log, in a large window


def draw_table(canvas: Canvas, scene: Scene, layout: str) -> None:
    {"narrow": _narrow, "large": _large}.get(layout, _standard)(canvas, scene)


def draw_prompt(canvas: Canvas, area: Area, prompt: Line) -> Area:
    """At the foot of `area`. Returns what is left above it."""
    rest = area.rows(0, area.height - min(len(wrap(prompt, area.width - 2)), 5))
    canvas.fill(area.rows(rest.height), canvas.palette.panel)
    canvas.paragraph(area.rows(rest.height).inset(1), prompt, "centre")
    canvas.spot("prompt", area.rows(rest.height))
    return rest


def _standard(canvas: Canvas, scene: Scene) -> None:
    area, board, others = canvas.area.middle(116, 36), scene.board, scene.others
    plates = area.width // len(others) > board.plate_width
    top = plate_height(scene, 2) if plates else len(others)
    wide = min(7, area.width // board.most_cards - 1)
    spare = area.height - top - 5 - scene.prompt_rows  # what the two rows of cards and the gaps share
    size = CardSize(wide, 7 if spare >= 16 and wide == 7 else 5 if spare >= 11 else 4)
    gap = max(spare - 2 * size.height, 0)
    if plates and gap > 1:
        area, gap = area.rows(1), gap - 1
    if plates:
        _draw_plates(canvas, area.inset(1).rows(0, top), scene, others)
    else:
        for skip, seat in enumerate(others):
            draw_row(canvas, area.rows(skip, 1), scene, seat)
    band = area.rows(top, size.height + 1 + gap)
    middle = band.middle(band.width, size.height + 1).rows(gap % 2, size.height + 1)
    piles = board.middle_width + (area.width - 80) // 2 if board.middle_width else 2 * wide + 14
    if not board.draw_over(canvas, middle, size):
        board.draw_middle(canvas, middle.columns(1, piles - 1), size)
        _draw_log(canvas, band.columns(piles + 2).inset(0, gap > 2).rows(0 < gap <= 2), scene)
    near = area.rows(top + band.height)
    draw_row(canvas, near.rows(0, 1), scene, scene.near)
    _draw_near(canvas, near.rows(1), scene, size, 1, scene.prompt_rows)


def _narrow(canvas: Canvas, scene: Scene) -> None:
    area, board, others = canvas.area.middle(64, 56), scene.board, scene.others
    one_row = area.width // board.most_cards - 1
    wide = min(7, one_row if one_row >= 5 else area.width // -(-board.most_cards // 2) - 1)
    laid_down = (
        board.laid(scene.near, canvas.palette, area.width) and board.backs(scene.near) * (wide + 1) <= area.width
    )
    hand_rows, seat_rows = 1 + (one_row < 5 and not laid_down), 1 + bool(board.laid_rows)
    across = min((area.width + 1) // (board.plate_width + 1), len(others))
    down = -(-len(others) // across)
    prompt = 2 * scene.prompt_rows
    fixed = seat_rows + 3 + prompt + 2 * hand_rows  # with the note, and the rows for labels
    plates = down * (plate_height(scene, 2) + 1) - 1
    in_plates = area.height - fixed - plates - 4 * (1 + hand_rows) >= 4
    top = plates if in_plates else len(others) * seat_rows
    spare = area.height - fixed - top
    size = CardSize(wide, 5 if spare >= 5 * (1 + hand_rows) + 5 else 4)
    spare -= size.height * (1 + hand_rows)
    if in_plates:
        for row in range(down):
            at = area.rows(row * (plate_height(scene, 2) + 1), plate_height(scene, 2))
            _draw_plates(canvas, at, scene, others[row * across : (row + 1) * across], across)
    else:
        for skip, seat in enumerate(others):
            draw_row(canvas, area.rows(skip * seat_rows, seat_rows), scene, seat)
    middle = area.rows(top + (spare > 0), size.height + 1)
    below = area.rows(middle.bottom - area.y, spare - 1)
    if below.height >= 3 or board.middle_width:
        _draw_log(canvas, below.inset(1).rows(below.height > 4), scene)
        if not board.draw_over(canvas, middle, size):
            board.draw_middle(canvas, middle.inset(1), size)
    elif not board.draw_over(canvas, middle, size):
        board.draw_middle(canvas, middle.columns(1, 2 * wide + 4), size)
        _draw_log(canvas, middle.columns(2 * wide + 7).rows(0, middle.height + below.height), scene)
    near = area.rows(top + size.height + 1 + spare)
    draw_row(canvas, near.rows(0, seat_rows), scene, scene.near)
    _draw_near(canvas, near.rows(seat_rows), scene, size, 2, prompt)


def _large(canvas: Canvas, scene: Scene) -> None:
    palette, board, others = canvas.palette, scene.board, scene.others
    whole = canvas.area.middle(180, 46)
    panel = _PANEL + (whole.width - 120) // 4
    canvas.fill(canvas.area, palette.bar)
    table = whole.columns(0, whole.width - panel)
    canvas.fill(table.inset(1), palette.rail)
    canvas.fill(table.inset(0, 1), palette.rail)
    area = table.inset(1, 1)
    canvas.fill(area, palette.felt)
    _draw_panel(canvas, whole.columns(table.width + 1, panel - 2), scene)
    size = CardSize(min(9, (area.width + 1) // board.most_cards - 1), 7)
    high = plate_height(scene, 3)
    spare = area.height - high - 2 * size.height - 7
    sides = len(others) > 2 and not board.middle_width
    _draw_plates(canvas, area.inset(1).rows(spare > 3, high), scene, others[1:-1] if sides else others)
    band = area.rows(high + (spare > 3), size.height + 1 + spare - (spare > 3))
    before_you = band.rows(band.height - (board.laid_rows > 1) * (2 + (spare > 5)))
    middle = band.rows(1, band.height - before_you.height - 1).middle(band.width - 2, size.height + 1)
    side = min(30, (middle.width - 32) // 2) if sides else 0
    if sides:
        draw_plate(canvas, middle.columns(0, side).rows(0, high), scene, others[0])
        draw_plate(canvas, middle.columns(middle.width - side).rows(0, high), scene, others[-1])
    if not board.draw_over(canvas, middle.inset(-1), size):
        board.draw_middle(canvas, middle.inset(side + 1), CardSize(9, 7))
    near = area.rows(band.bottom - area.y)
    draw_row(canvas, near.rows(0, 1), scene, scene.near, with_laid=not board.draw_laid(canvas, before_you, scene.near))
    _draw_near(canvas, near.rows(1), scene, size, 1, 2)


def _draw_plates(canvas: Canvas, area: Area, scene: Scene, seats: Sequence[int], across: int = 0) -> None:
    step = min((area.width + 1) // (across or len(seats)), 39 if scene.board.laid_rows > 1 else 31)
    row = area.middle(step * len(seats) - 1, area.height)
    for index, seat in enumerate(seats):
        draw_plate(canvas, row.columns(index * step, step - 1), scene, seat)


def _draw_near(canvas: Canvas, area: Area, scene: Scene, size: CardSize, note: int, prompt: int) -> None:
    """The note, the hand and the prompt, given the rows of the first and the last."""
    canvas.paragraph(area.inset(1).rows(0, note), scene.board.note(canvas.palette), "centre")
    draw_hand(canvas, area.rows(note, area.height - note - prompt), scene, size)
    draw_prompt(canvas, area, scene.prompt)  # last, since a long reason matters more than the keys under the cards


def _draw_log(canvas: Canvas, area: Area, scene: Scene) -> None:
    """The newest lines that fit. The rest of a long one is indented."""
    rows: list[tuple[int, list[Span]]] = []
    for line in reversed(scene.log):
        wrapped = [(2 * bool(index), row) for index, row in enumerate(wrap(line, area.width - 2))]
        if len(rows) + len(wrapped) > area.height:
            rows = rows or wrapped[: max(area.height, 0)]
            break
        rows = wrapped + rows
    for skip, (indent, row) in enumerate(rows):
        canvas.write(area.rows(skip).columns(indent), row)
    canvas.spot("log", area)


def _draw_panel(canvas: Canvas, area: Area, scene: Scene) -> None:
    palette, view = canvas.palette, scene.view
    canvas.write(area.rows(1), [("Scores ", palette.bright), ("─" * (area.width - 7), palette.quiet)])
    for skip, seat in enumerate(sorted(range(len(view.players)), key=view.places.__getitem__), 2):
        ink = palette.bright if seat == view.seat else palette.plain if seat in view.playing else palette.quiet
        facts = shortened(scene.board.facts(seat))
        right = f"{facts} {view.scores[seat]:>4}"
        canvas.write(area.rows(skip), [(cut_name(view.players[seat], area.width - len(right) - 1), ink)])
        canvas.write(area.rows(skip), [(right, ink)], "right")
    canvas.spot("scores", area.rows(1, len(view.players) + 1))
    log = area.rows(len(view.players) + 3)
    canvas.write(log, [("Log ", palette.bright), ("─" * (area.width - 4), palette.quiet)])
    _draw_log(canvas, log.rows(1, log.height - 2).columns(0, log.width + 1), scene)
