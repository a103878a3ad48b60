"""Every saved match and score pad, to continue, replay or delete."""

from functools import partial

from cardtable.core.text import clean, listed
from cardtable.table.saves import BadSave, Summary, delete
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.lines import Span, width, wrap
from cardtable.ui.drawing.palette import Ink, Palette
from cardtable.ui.kit.keys import Key
from cardtable.ui.saved import replay, resume
from cardtable.ui.saved.browser import Browser
from cardtable.ui.saved.chart import draw_chart
from cardtable.ui.saved.chart_screen import ChartScreen
from cardtable.ui.saved.telling import progress, when

_BESIDE = 105  # from this width the chart stands beside the list
_KEEP, _DELETE = "Keep it", "Delete it"


class SavesList(Browser):
    heading = "Saved games"
    EMPTY = "Nothing is saved yet. Every match and score pad is kept here as you play."

    def __init__(self) -> None:
        super().__init__()
        self.saves: list[Summary | BadSave] = []

    def take(self, saves: list[Summary | BadSave]) -> int:
        self.saves = saves
        return len(saves)

    def keys(self) -> list[Key]:
        if not self.saves:
            return super().keys()
        save = self.saves[self.at]
        keys = [Key("enter", _first_use(save), self.choose)]
        if isinstance(save, Summary):
            if save.totals and not save.is_pad:
                keys.append(Key("r", "" if save.finished else "Replay", partial(replay, self.app, save)))
            if save.totals:
                keys.append(Key("c", "Chart", lambda: self.app.push_screen(ChartScreen(save))))
        return [*keys, Key("d delete backspace", "Delete", partial(self._ask_to_delete, save)), *super().keys()]

    def refresh_bars(self) -> None:
        self.aside = f"{self.at + 1} of {self.count}" if self.count else ""
        super().refresh_bars()

    def choose(self) -> None:
        save = self.saves[self.at]
        if isinstance(save, BadSave):
            self.app.tell(str(save))
        elif save.finished and not save.is_pad:
            replay(self.app, save)
        else:
            resume(self.app, save)

    def draw(self, canvas: Canvas) -> None:
        area, chosen = canvas.area.rows(1), self.saves[self.at]
        if area.width >= _BESIDE:
            area, beside = area.columns(1, area.width * 4 // 9), area.columns(area.width * 4 // 9 + 1).inset(1)
            if isinstance(chosen, Summary):
                draw_chart(canvas, beside.rows(0, min(beside.height - 1, 24)), chosen)
        else:
            area = area.middle(76, area.height)

        def details(index: int) -> list[list[Span]]:
            return _details(self.saves[index], canvas.palette, area.width - 5)

        def draw_row(row: Area, index: int) -> None:
            self._draw_heading(canvas, row, index)
            for skip, line in enumerate(details(index), 1):
                canvas.write(row.rows(skip).columns(3), line)

        self.draw_rows(canvas, area, lambda index: len(details(index)) + 2, draw_row)

    def _draw_heading(self, canvas: Canvas, row: Area, index: int) -> None:
        palette, save, chosen = canvas.palette, self.saves[index], index == self.at
        strong, quiet = (palette.lit, palette.lit._replace(bold=False)) if chosen else (palette.strong, palette.quiet)
        canvas.fill(row.rows(0, row.height - 1), palette.panel)
        if chosen:
            canvas.fill(row.rows(0, 1), palette.accent)
            canvas.put(row.x + 1, row.y, "▸", strong)
        row = row.columns(3, row.width - 4)
        if isinstance(save, BadSave):
            canvas.write(row, [(clean(save.path.name), strong)])
        else:
            date = canvas.write(row, [(when(save.played), quiet)], "right")
            state = " · finished" if save.finished else f" · {progress(save)}"
            line = [(save.title, strong), (state, quiet)]
            canvas.write(row, line if width(line) < row.width - date.width else line[:1])

    def _ask_to_delete(self, save: Summary | BadSave) -> None:
        if isinstance(save, BadSave):
            question = f"Delete {clean(save.path.name)}? It cannot be brought back."
        else:
            cost = "It will no longer count in the history." if save.finished else "It cannot be brought back."
            question = f"Delete {save.title} with {listed(save.players)}, {when(save.played)}? {cost}"
        self.app.ask(question, [_KEEP, _DELETE], partial(self._answered, save))

    def _answered(self, save: Summary | BadSave, answer: str) -> None:
        if answer != _DELETE:
            return
        try:
            delete(save.path)
        except BadSave as fault:
            self.app.tell(str(fault))
        else:
            self.show([each for each in self.saves if each is not save])


def _first_use(save: Summary | BadSave) -> str:
    if isinstance(save, BadSave):
        return "Where it is"
    return "Continue" if not save.finished else "Open" if save.is_pad else "Replay"


def _details(save: Summary | BadSave, palette: Palette, room: int) -> list[list[Span]]:
    """The players and their scores, each kept on one row, or what is wrong with the file."""
    if isinstance(save, BadSave):
        return wrap([(f"Cannot be opened: {save.cause}.", Ink(palette.bad))], room)
    rows: list[list[Span]] = [[]]
    for seat, (name, score) in enumerate(zip(save.players, save.scores, strict=True)):
        won = seat in save.winners
        player = [(f"★ {name}", palette.bright) if won else (name, palette.plain), (f" {score}", palette.strong)]
        if rows[-1] and width([*rows[-1], *player]) + 3 > room:
            rows.append([])
        rows[-1] += [("   ", palette.plain), *player] if rows[-1] else player
    return rows
