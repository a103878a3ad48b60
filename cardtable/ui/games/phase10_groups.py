"""Phase 10's groups and phases as lines of text."""

from collections.abc import Callable, Sequence

from cardtable.core.text import listed
from cardtable.games.phase10.groups import Group, phase_words
from cardtable.games.phase10.view import Phase10View
from cardtable.games.phase10.words import group_words
from cardtable.ui.drawing.cards import chips
from cardtable.ui.drawing.lines import Line, width, wrap
from cardtable.ui.drawing.palette import Ink, Palette


def group_lines(groups: Sequence[Group], palette: Palette, room: int, glow: Callable[[int], int]) -> list[Line]:
    """Every card if they fit `room` side by side; otherwise the longest shrinks, and the one in focus last."""
    bodies: list[Line] = [chips(group.cards, palette) for group in groups]
    for index in sorted(range(len(groups)), key=lambda index: (glow(index) == 2, -width(bodies[index]))):
        if sum(width(body) + 3 for body in bodies) - 1 > room:
            bodies[index] = _shrunk(groups[index], palette)
    return [_bracketed(body, palette, glow(index)) for index, body in enumerate(bodies)]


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
