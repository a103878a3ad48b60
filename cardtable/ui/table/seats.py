"""A player's place at the table: a plate where there is room, otherwise a row."""

from cardtable.core.text import plural
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import chip, chips, draw_fan
from cardtable.ui.drawing.lines import Line, Span, cells, cut_name, joined, width
from cardtable.ui.drawing.palette import Ink, Palette
from cardtable.ui.table.scene import Scene


def plate_height(scene: Scene, fan: int) -> int:
    """`fan` is the height of the backs."""
    return 2 + fan + scene.board.laid_rows


def draw_plate(canvas: Canvas, area: Area, scene: Scene, seat: int) -> None:
    palette, board, inner = canvas.palette, scene.board, area.inset(1)
    canvas.fill(area, palette.panel)
    canvas.spot(("seat", seat), area)
    ink = _name_ink(scene, seat, palette)
    canvas.fill(area.rows(0, 1), ink.ground or palette.panel)
    presence = canvas.write(inner, [(scene.presence.get(seat, ""), ink if ink.ground else palette.alarmed)], "right")
    name = cut_name(scene.view.players[seat], area.width - 1 - (presence.width and presence.width + 2))
    canvas.write(area, [((_marker(scene, seat).rstrip() or " ") + name, ink)])
    fan = inner.rows(1, area.height - 2 - board.laid_rows)
    _draw_held(canvas, fan, scene, seat)
    facts, score, status = board.facts(seat), scene.view.scores[seat], board.status(seat)
    for words in (f"{facts} · score {score} · ", f"{shortened(facts)} · {score} · ", f"{shortened(facts)} {score} "):
        words = words.lstrip(" ·") if status else words.strip(" ·")
        if len(words + status) <= inner.width:
            break
    canvas.write(inner.rows(1 + fan.height), [(words, palette.plain), (status, palette.bright)])
    if board.draw_laid(canvas, area.rows(2 + fan.height), seat):
        return
    for row in range(board.laid_rows):
        # A row each, so each may have the whole width.
        tries = [board.laid(seat, palette, room)[row : row + 1] for room in (999, inner.width, 0)]
        for spot, laid in next((each for each in tries if not each or width(each[0][1]) <= inner.width), tries[-1]):
            canvas.spot(spot, canvas.write(inner.rows(2 + fan.height + row), laid))


def draw_row(canvas: Canvas, area: Area, scene: Scene, seat: int, *, with_laid: bool = True) -> None:
    """With two rows, the cards in front of the player have the second."""
    palette, board, view = canvas.palette, scene.board, scene.view
    canvas.fill(area, palette.panel)
    canvas.spot(("seat", seat), area)
    longest = max(len(cells(name)) for name in view.players)
    crowded = area.width < 60 or (area.width < 100 and any(board.laid(each, palette, 0) for each in view.playing))
    room = min(longest, 12 if crowded and board.laid_rows else 16)
    name = cut_name(view.players[seat], room)
    name += " " * (room + 1 - len(cells(name)))
    x = canvas.put(area.x, area.y, _marker(scene, seat) + name, _name_ink(scene, seat, palette)) + 1
    if facts := board.facts(seat):
        x = canvas.put(x, area.y, shortened(facts).ljust(6) if crowded else facts.ljust(9), palette.plain)
    digits = max(len(str(score)) for score in view.scores)
    x = canvas.put(
        x,
        area.y,
        f"{view.scores[seat]:>{digits}} pts " if crowded else f"score {view.scores[seat]:<{digits}}  ",
        palette.plain,
    )
    held: Line = [(f"{plural(view.counts[seat], 'card'):>8}", palette.quiet)] if view.counts[seat] else []
    if scene.open_hands and seat != scene.near:
        held = chips(scene.open_hands[seat], palette)
    under = area.height > 1 and not board.laid(seat, palette, 0) and bool(scene.open_hands)
    if width(held) + len(board.status(seat)) >= area.right - (area.x + 2 if under else x) and scene.open_hands:
        held = held[::2]
    line = joined([held, *[[span] for span in _status(scene, seat, palette)]], (" ", palette.plain))
    x = canvas.write(area.rows(1).columns(2) if under else Area(x, area.y, area.right - x, 1), line).right + 1
    rest = area.rows(1).columns(2) if area.height > 1 else Area(x, area.y, area.right - x, 1)
    for spot, laid in board.laid(seat, palette, rest.width) if with_laid else ():
        at = canvas.write(rest, laid)
        canvas.spot(spot, at)
        rest = rest.columns(at.width + 1)


def _draw_held(canvas: Canvas, area: Area, scene: Scene, seat: int) -> None:
    palette, count = canvas.palette, scene.board.backs(seat)
    if scene.open_hands and scene.open_hands[seat]:
        cards = scene.open_hands[seat]
        roomy = 4 * len(cards) <= area.width * area.height
        canvas.paragraph(area, chips(cards, palette) if roomy else [chip(card, palette) for card in cards])
        return
    wide = area.height + 1 + (area.height > 2)
    step = 2 if wide + 2 * (scene.board.most_cards - 1) + 2 <= area.width else 1
    top = draw_fan(canvas, area, [None] * min(count, area.width - wide - 1), wide, step)
    if held := scene.view.counts[seat]:
        words = plural(held, "card") if top.right + 9 <= area.right else str(held)
        canvas.put(top.right + 1, area.y + (area.height - 1) // 2, words, palette.strong)


def shortened(facts: str) -> str:
    """`phase 3` is `ph 3`."""
    word, space, rest = facts.partition(" ")
    return word[:2] + space + rest if space else facts


def _marker(scene: Scene, seat: int) -> str:
    return "? " if scene.board.glow(("seat", seat)) else "▸ " if seat in scene.view.to_act else "  "


def _name_ink(scene: Scene, seat: int, palette: Palette) -> Ink:
    choosing = any(scene.board.glow(("seat", each)) for each in scene.others)
    if scene.board.glow(("seat", seat)) == 2 or (seat in scene.view.to_act and not choosing):
        return palette.lit
    if scene.board.glow(("seat", seat)):
        return palette.bright
    return palette.strong if seat in scene.view.playing else palette.quiet


def _status(scene: Scene, seat: int, palette: Palette) -> list[Span]:
    presence = scene.presence.get(seat, "")
    spans = [(presence, palette.alarmed), (scene.board.status(seat), palette.bright)]
    return [span for span in spans if span[0]]
