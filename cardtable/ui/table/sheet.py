"""The score sheet: each round's points, and the running totals."""

from collections.abc import Sequence

from cardtable.core.legs import whole_sheet
from cardtable.core.view import Row, View
from cardtable.storage.export import export_sheet
from cardtable.ui.drawing.ladder import ladder_line
from cardtable.ui.drawing.lines import Line, Span, cells, cut, cut_name, width
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.reading import Reading

_NUMBER = 3  # the column of round numbers


class SheetScreen(Reading):
    CLOSING = "enter tab"

    def __init__(self, title: str, view: View) -> None:
        super().__init__(f"{title} · scores", at_end=True)
        sheet = whole_sheet(view)
        self._game_title, self._view, self._players, self._rows = title, view, sheet.players, sheet.rows
        self._sheet = sheet

    def keys(self) -> list[Key]:
        export = [Key("e", "Export CSV", self._export)] if self._rows else []
        return [*export, *super().keys()]

    def head(self, room: int) -> Sequence[Line]:
        palette, wide = self.app.palette, self._column(room)
        names = [[(cut_name(name, wide - 1), palette.bright)] for name in self._players]
        left: list[Line] = [[("left", palette.quiet)] * (at in self._sheet.left) for at in range(len(names))]
        rule: Line = [("─" * (_NUMBER + wide * len(names)), palette.quiet)]
        return [self._across("", names, wide), *[self._across("", left, wide)] * bool(self._sheet.left), rule]

    def lines(self, room: int) -> Sequence[Line]:
        palette, wide = self.app.palette, self._column(room)
        if not self._rows:
            return [*self._scores(wide), [("Nothing is scored yet.", palette.quiet)], *self._ladders(room)]
        lines: list[Line] = []
        for number, row in enumerate(self._rows, 1):
            points, totals, notes = zip(*[self._entry(row, seat) for seat in range(len(self._players))], strict=True)
            start = len(lines)
            if wide >= 12:
                lines.append(self._across(str(number), [[*a, *b] for a, b in zip(points, totals, strict=True)], wide))
            else:
                lines += [self._across(str(number), points, wide), self._across("", totals, wide)]
            lines.append(self._across("", notes, wide))
            if number % 2:
                lines[start:] = [
                    [(text, ink._replace(ground=palette.panel)) for text, ink in line] for line in lines[start:]
                ]
        return [*lines, *self._scores(wide), *self._ladders(room)]

    def _scores(self, wide: int) -> list[Line]:
        """Where the last row does not show them all: after a head start, or when players have come or gone."""
        scores, last = self._sheet.scores, self._rows[-1] if self._rows else None
        if not self._view.leg or (last and None not in last.points and last.totals == scores):
            return []
        return [self._across("now", [[(str(score), self.app.palette.strong)] for score in scores], wide)]

    def _ladders(self, room: int) -> list[Line]:
        """Who has got how far, the leader first."""
        palette, view = self.app.palette, self._view
        seats = sorted(range(len(view.players)), key=view.places.__getitem__)
        ladders = {view.players[seat]: ladder for seat in seats if (ladder := view.ladder(seat))}
        if not ladders:
            return []
        names = min(max(len(cells(name)) for name in ladders), room // 4) + 2
        words = max(len(ladder.words) for ladder in ladders.values()) + 2
        lines: list[Line] = [[]]
        for name, ladder in ladders.items():
            shown = cut_name(name, names - 2)
            start = [
                (shown + " " * (names - len(cells(shown))), palette.strong),
                (ladder.words.ljust(words), palette.plain),
            ]
            left = room - names - words
            lines.append([*start, *ladder_line(ladder, palette, left) * (left >= len(ladder.rungs))])
        return lines

    def _column(self, room: int) -> int:
        longest = max(len(cells(name)) for name in self._players)
        return min((room - _NUMBER) // len(self._players), max(longest + 2, 14))

    def _entry(self, row: Row, seat: int) -> tuple[Line, Line, Line]:
        palette, points, note = self.app.palette, row.points[seat], row.notes[seat]
        out = points is not None and self._view.is_out(row.totals[seat])
        remark = [(note.upper() if out else note, palette.alarmed if out else palette.quiet)]
        if points is None:
            return [], [], remark
        return (
            [(f"+{points}", palette.plain)],
            [(f" = {row.totals[seat]}", palette.alarmed if out else palette.strong)],
            remark,
        )

    def _across(self, first: str, entries: Sequence[Line], wide: int) -> Line:
        """Each entry at the right of its column."""
        quiet = self.app.palette.quiet
        line: list[Span] = [(first.rjust(_NUMBER), quiet)]
        for entry in entries:
            if width(entry) >= wide:
                entry = [(cut("".join(text for text, _ in entry).replace(" ", ""), wide - 1), entry[-1][1])]
            line += [(" " * (wide - width(entry)), quiet), *entry]
        return line

    def _export(self) -> None:
        try:
            self.app.tell(f"Exported to {export_sheet(self._game_title, self._players, self._rows)}")
        except ValueError as error:
            self.app.tell(str(error))
