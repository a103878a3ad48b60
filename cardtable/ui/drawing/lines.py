"""Lines of coloured text, measured in cells. Nothing in a line is ever read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, split_graphemes

from cardtable.ui.drawing.palette import Ink

Span = tuple[str, Ink]
Line = Sequence[Span]

_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f]")


@lru_cache(2048)
def cells(text: str) -> tuple[str, ...]:
    """What each cell shows. The second cell of a wide character is empty."""
    text = _CONTROLS.sub("", text)
    if text.isascii():
        return tuple(text)
    shown: list[str] = []
    for start, end, size in split_graphemes(text)[0]:
        if size:
            shown += [text[start:end], *[""] * (size - 1)]
    return tuple(shown)


def width(line: Line) -> int:
    return sum([len(cells(text)) for text, _ in line])


def cut(text: str, room: int) -> str:
    """`text`, ending in an ellipsis if it is wider than `room`."""
    shown = cells(text)
    if len(shown) <= room:
        return text
    kept = "".join(shown[: max(room - 1, 0)])
    if cell_len(kept) >= room > 1:
        kept = "".join(shown[: room - 2])
    return kept + "…" * (room > 0)


def fit(line: Line, room: int) -> list[Span]:
    if width(line) <= room:
        return list(line)
    fitted: list[Span] = []
    for text, ink in line:
        size = len(cells(text))
        if size >= room:
            return [*fitted, (cut(text + " ", room), ink)]
        fitted.append((text, ink))
        room -= size
    return fitted


def wrap(line: Line, room: int) -> list[list[Span]]:
    """Break at spaces. A span with a ground of its own, such as a card, is kept whole."""
    rows: list[list[Span]] = [[]]
    used = 0
    for text, ink in line:
        for word in [text] if ink.ground else _words(text, room):
            size = len(cells(word))
            if used and used + size > room:
                rows.append([])
                used = 0
            if used or word.strip() or ink.ground:
                rows[-1].append((word, ink))
                used += size
    return [row for row in rows if row] or [[]]


def joined(lines: Iterable[Line], between: Span) -> list[Span]:
    whole: list[Span] = []
    for line in lines:
        whole += [between, *line] if whole else line
    return whole


def _words(text: str, room: int) -> list[str]:
    words: list[str] = []
    for word in re.findall(r"\S+|\s+", text):
        shown, step = cells(word), max(room - 1, 1)
        words += [word] if len(shown) <= room else ["".join(shown[at : at + step]) for at in range(0, len(shown), step)]
    return words
