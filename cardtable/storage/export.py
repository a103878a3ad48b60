"""A score sheet as a CSV file that spreadsheets open rightly."""

import csv
import io
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path

from cardtable.core.text import clean
from cardtable.core.view import Row

# Where a formula could begin: at the start, or after a semicolon, on which spreadsheets in many countries split.
_FORMULA = re.compile(r"(^|;)(?=[\s\"\u200b-\u200d]*[=+\-@＝＋－＠])")


def export_sheet(title: str, players: Sequence[str], rows: Sequence[Row], reached: Sequence[str] = ()) -> Path:
    """Write the sheet to a new file, and return its path. Raises ValueError saying why it could not.

    `reached` is how far each player has got, such as "on phase 4". It joins the last round's notes.
    """
    if not rows:
        raise ValueError("There is nothing to export until a round has been scored.")
    # Without the byte order mark, Excel garbles every name that is not ASCII.
    data = sheet_csv(players, rows, reached).encode("utf-8-sig")
    stem = "-".join([*re.findall(r"\w+", title.lower()[:40]), "scores", date.today().isoformat()])
    folder = export_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return _write_new(folder, stem, data)
    except OSError as error:
        raise ValueError(f"The sheet could not be written in {folder}: {error.strerror or error}.") from None


def sheet_csv(players: Sequence[str], rows: Sequence[Row], reached: Sequence[str] = ()) -> str:
    """A line for each round, with three columns for each player."""
    text = io.StringIO()
    writer = csv.writer(text)
    # The word after each name also keeps `007` and `May 4` from being read as a number and a date.
    writer.writerow(["Round", *[_text(f"{name} {part}") for name in players for part in ("points", "total", "note")]])
    before: Sequence[int] = [0] * len(players)
    for number, row in enumerate(rows, 1):
        cells: list[int | str | None] = [number]
        for seat, (points, total, note) in enumerate(zip(row.points, row.totals, row.notes, strict=True)):
            # A head start, or coming back, would otherwise look like a wrong sum.
            start = f"from {total - points}" if points is not None and total - points != before[seat] else ""
            end = reached[seat] if reached and number == len(rows) else ""
            cells += [points, total, _text(", ".join(filter(None, [start, note, end])))]
        writer.writerow(cells)
        before = row.totals
    return text.getvalue()


def export_folder() -> Path:
    """Somewhere that people look: their documents, or failing that their home folder."""
    if home := os.environ.get("CARDTABLE_HOME"):
        return Path(home).expanduser()
    import platformdirs

    documents = platformdirs.user_documents_path()
    return documents if documents.is_dir() else Path.home()


def _text(cell: str) -> str:
    return _FORMULA.sub(r"\1'", clean(cell))


def _write_new(folder: Path, stem: str, data: bytes) -> Path:
    copies = count(2)
    path = folder / f"{stem}.csv"
    while True:
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            path = folder / f"{stem}-{next(copies)}.csv"
    try:
        path.write_bytes(data)
    except OSError:
        with suppress(OSError):
            path.unlink()  # half a sheet would pass for a whole one
        raise
    return path
