"""The link as a QR code."""

from collections.abc import Iterator

import segno

Modules = list[list[bool]]  # True is dark

MARGINS = (4, 3, 2, 1)  # the standard asks for four light modules all round; phones manage with fewer


def modules(link: str, margin: int) -> Modules:
    code = segno.make(link, error="L", micro=False)
    return [[bool(dark) for dark in row] for row in code.matrix_iter(border=margin)]


def fitted(link: str, most: int) -> Modules | None:
    """With the widest margin that leaves it no more than `most` modules across."""
    return next((grid for margin in MARGINS if len(grid := modules(link, margin)) <= most), None)


def stacked(grid: Modules) -> Iterator[list[tuple[bool, bool]]]:
    """Rows of text cells, each twice as high as wide, and so holding an upper and a lower module."""
    rows = [*grid, [False] * len(grid)]
    for upper, lower in zip(rows[::2], rows[1::2], strict=False):
        yield list(zip(upper, lower, strict=True))
