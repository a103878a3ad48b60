"""One match's chart, with the whole window to itself."""

from textual.app import ComposeResult

from cardtable.storage.saves import Summary
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.painted import Painted
from cardtable.ui.saved.chart import draw_chart


class ChartScreen(Page):
    FULL = True
    heading = "Running scores"

    def __init__(self, save: Summary) -> None:
        super().__init__()
        self._save = save

    def body(self) -> ComposeResult:
        yield Painted(lambda canvas: draw_chart(canvas, canvas.area.inset(1, 1).middle(110, 28), self._save))
