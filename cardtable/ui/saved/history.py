"""Each player's matches and wins by game, over a chart of one of their matches."""

from functools import partial

from cardtable.core.text import plural
from cardtable.games import GAMES
from cardtable.table.history import Career, careers
from cardtable.table.saves import BadSave, Summary
from cardtable.ui.drawing.canvas import Area, Canvas
from cardtable.ui.drawing.lines import Span
from cardtable.ui.drawing.palette import Ink
from cardtable.ui.kit.keys import Key
from cardtable.ui.saved import replay
from cardtable.ui.saved.browser import Browser
from cardtable.ui.saved.chart import draw_chart
from cardtable.ui.saved.chart_screen import ChartScreen

_MOST_CHART = 20  # rows


class History(Browser):
    heading = "History · matches won, of those played"
    EMPTY = "No match has been finished yet. Finish one, here or on a score pad, and it will count."

    def __init__(self) -> None:
        super().__init__()
        self.careers: list[Career] = []
        self._unreadable = 0
        self._older = 0  # how far back the chart is among this player's matches

    @property
    def save(self) -> Summary:
        return self.careers[self.at].saves[self._older]

    def take(self, saves: list[Summary | BadSave]) -> int:
        self.careers = careers(save for save in saves if isinstance(save, Summary))
        self._unreadable = sum(isinstance(save, BadSave) for save in saves)
        return len(self.careers)

    def keys(self) -> list[Key]:
        keys = []
        if self.careers and not self.save.is_pad:
            keys.append(Key("enter r", "Replay", self.choose))
        if self.careers:
            keys.append(Key("c", "Chart", lambda: self.app.push_screen(ChartScreen(self.save))))
        if self.careers and len(self.careers[self.at].saves) > 1:
            keys += [Key("left", "Older", partial(self._turn, 1)), Key("right", "Newer", partial(self._turn, -1))]
        return [*keys, *super().keys()]

    def move(self, step: int) -> None:
        if 0 <= self.at + step < self.count or abs(step) > 1:
            self._older = 0
        super().move(step)

    def choose(self) -> None:
        if not self.save.is_pad:
            replay(self.app, self.save)

    def draw(self, canvas: Canvas) -> None:
        palette, career = canvas.palette, self.careers[self.at]
        area = canvas.area.middle(min(100, canvas.area.width - 2), canvas.area.height)
        if self._unreadable:
            note = f"Not counted: {plural(self._unreadable, 'save')} that cannot be read."
            canvas.write(area.columns(1), [(note, Ink(palette.bad))])
        area = area.rows(1)
        each = 2 if self.layout_name == "narrow" else 1  # there the name has a row of its own
        table = area.rows(1, min(self.count, (area.height - 9) // 2 // each) * each)
        titles = [*(game.title for game in GAMES.values()), "All"]
        self._draw_columns(canvas, area.columns(0, area.width - 1), [[(title, palette.quiet)] for title in titles])
        self.draw_rows(canvas, table, lambda _: each, partial(self._draw_career, canvas))

        below = area.rows(table.height + 2)
        which = f" · match {len(career.saves) - self._older} of {len(career.saves)}"
        canvas.write(below.columns(1), [(career.name, palette.strong), (which, palette.quiet)])
        draw_chart(canvas, below.rows(1, min(below.height - 1, _MOST_CHART)), self.save)

    def _draw_career(self, canvas: Canvas, row: Area, index: int) -> None:
        palette, career, chosen = canvas.palette, self.careers[index], index == self.at
        strong, quiet = (palette.lit, palette.lit._replace(bold=False)) if chosen else (palette.strong, palette.quiet)
        canvas.fill(row, palette.accent if chosen else palette.panel)
        counts = [(career.wins[game], career.matches[game]) for game in GAMES]
        counts.append((career.wins.total(), career.matches.total()))
        figures = [_figure(wins, matches, strong, quiet) for wins, matches in counts]
        left = self._draw_columns(canvas, row.rows(row.height - 1), figures)
        name = [(f" {'▸' if chosen else ' '} {career.name}", strong)]
        canvas.write(row if row.height > 1 else row.columns(0, left), name)

    def _draw_columns(self, canvas: Canvas, row: Area, columns: list[list[Span]]) -> int:
        """At the right of the row. Returns how much of it is left."""
        each = min(12, (row.width - 1) // len(columns))
        left = row.width - 1 - each * len(columns)
        for index, line in enumerate(columns):
            canvas.write(row.columns(left + index * each, each), line, "right")
        return left

    def _turn(self, step: int) -> None:
        self._older = max(0, min(self._older + step, len(self.careers[self.at].saves) - 1))
        self.picture.repaint()


def _figure(wins: int, matches: int, strong: Ink, quiet: Ink) -> list[Span]:
    return [(str(wins), strong), (f" of {matches}", quiet)] if matches else [("–", quiet)]
