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


def cut_name(name: str, room: int) -> str:
    """Cut in the middle, since names in a family may begin alike."""
    if len(cells(name)) <= room or room < 6:
        return cut(name, room)
    tail = "".join(cells(name)[-(room // 4 + 1) :])
    return cut(name, room - cell_len(tail)) + tail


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
    gap: list[Span] = []
    used = 0
    for word in _words(line, room):
        size = width(word)
        if not word[0][1].ground and word[0][0].isspace():
            gap += word
            continue
        if used and used + width(gap) + size > room:
            rows.append([])
            used = 0
        rows[-1] += [*gap, *word] if used else word
        used += size + width(gap) * bool(used)
        gap = []
    return rows


def joined(lines: Iterable[Line], between: Span) -> list[Span]:
    whole: list[Span] = []
    for line in lines:
        whole += [between, *line] if whole else line
    return whole


def _words(line: Line, room: int) -> list[list[Span]]:
    """Words and the spaces between them. A comma stays with its card, unless the word is wider than `room`."""
    words: list[list[Span]] = []
    apart = True
    for text, ink in line:
        for part in [text] if ink.ground else re.findall(r"\S+|\s+", text):
            space, shown = not ink.ground and part.isspace(), cells(part)
            step = len(shown) or 1 if len(shown) <= room else max(room - 1, 1)
            for at in range(0, len(shown), step):
                piece = ("".join(shown[at : at + step]), ink)
                if apart or space or width([*words[-1], piece]) > room:
                    words.append([])
                words[-1].append(piece)
                apart = space
    return words
