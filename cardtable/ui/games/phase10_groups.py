"""Phase 10's groups and phases, as the table shows them."""

from collections.abc import Callable, Hashable, Sequence

from cardtable.core.text import listed
from cardtable.games.phase10.groups import Group, phase_words
from cardtable.games.phase10.view import Phase10View
from cardtable.games.phase10.words import group_words
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.cards import chips, draw_face
from cardtable.ui.drawing.lines import Line, width, wrap
from cardtable.ui.drawing.palette import Ink, Palette


def group_lines(groups: Sequence[Group], palette: Palette, room: int, glow: Callable[[int], int]) -> list[Line]:
    """Every card if they fit `room` side by side; otherwise the longest shrinks, and the one in focus last."""
    bodies: list[Line] = [chips(group.cards, palette) for group in groups]
    for index in sorted(range(len(groups)), key=lambda index: (glow(index) == 2, -width(bodies[index]))):
        if sum(width(body) + 3 for body in bodies) - 1 > room:
            bodies[index] = _shrunk(groups[index], palette)
    return [_bracketed(body, palette, glow(index)) for index, body in enumerate(bodies)]


def draw_groups(canvas: Canvas, area: Area, groups: Sequence[tuple[Group, Hashable, int]]) -> bool:
    """Each group, with its spot and glow, as small cards side by side. False if there are none, or too many."""
    count = sum(len(group.cards) for group, _, _ in groups)
    step = min((area.width + 1 - 2 * len(groups)) // count, 5) if count else 0
    if step < 4:
        return False
    x = area.middle(count * step + 2 * len(groups) - 1, 1).x
    for group, spot, glow in groups:
        at = Area(x, area.y, len(group.cards) * step + 1, area.height)
        for index, card in enumerate(group.cards):
            draw_face(canvas, at.columns(1 + index * step, step - 1), card, marked=glow == 2)
        left, right = _bracketed([], canvas.palette, glow)
        canvas.put(at.x, at.bottom - 1, *left)
        canvas.put(at.right - 1, at.bottom - 1, *right)
        canvas.spot(spot, at)
        x = at.right + 1
    return True


def phase_card(view: Phase10View, palette: Palette, room: int) -> list[Line]:
    """The list of phases with who is on each, then every group on the table in full."""
    lines: list[Line] = []
    for phase in view.rules.phases:
        here = [seat for seat in view.playing if view.phases[seat] == phase]
        ink = palette.bright if view.seat in here else palette.plain
        names = listed([view.name(seat) for seat in here])
        words = f"{phase:>2}  {phase_words(phase):<21}"
        for index, row in enumerate(wrap([(names, palette.pleased)], room - len(words))):
            lines.append([(" " * len(words) if index else words, ink), *row])
    lines += [[], [(f"A run counts up in {'one colour' if view.rules.one_colour else 'any colours'}.", palette.quiet)]]
    for seat, groups in enumerate(view.groups):
        for group in groups:
            lines.append([(f"{view.name(seat)}, {group_words(group)}: ", palette.plain), *chips(group.cards, palette)])
    return lines


def _shrunk(group: Group, palette: Palette) -> Line:
    colour = group.colour[:1].upper()
    words = {
        "set": f"{group.number} ×{len(group.cards)}",
        "run": f"{colour} {group.number}-{group.high}".strip(),
    }.get(group.kind, f"{group.colour} ×{len(group.cards)}")
    return [(words, palette.bands.get(group.colour) or Ink(palette.suits["spades"], palette.face, True))]


def _bracketed(body: Line, palette: Palette, glow: int) -> Line:
    ink = (palette.quiet, palette.bright, palette.lit)[glow]
    return [("▸" if glow else "[", ink), *body, ("◂" if glow else "]", ink)]
