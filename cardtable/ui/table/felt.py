"""The widget that shows a sitting, and moves its cards."""

from collections.abc import Callable, Hashable, Sequence
from time import monotonic

from textual import events
from textual.timer import Timer

from cardtable.core.view import Event
from cardtable.ui.drawing.canvas import Canvas
from cardtable.ui.drawing.lines import Line
from cardtable.ui.kit.page import layout_for
from cardtable.ui.kit.painted import Painted
from cardtable.ui.table.flights import Flights
from cardtable.ui.table.layouts import draw_table
from cardtable.ui.table.log import Remark, log_lines
from cardtable.ui.table.result import counting_time, draw_result
from cardtable.ui.table.scene import Scene
from cardtable.ui.table.sitting import Sitting
from cardtable.ui.table.winner import CELEBRATION, draw_winner

_FRAME = 1 / 30
_LONG_AGO = 99.0


class Felt(Painted):
    def __init__(
        self, prompt: Callable[[], Line], clicked: Callable[[Hashable], None], dragged: Callable[[int, int], None]
    ) -> None:
        super().__init__(self._draw, clicked)
        self.sitting: Sitting | None = None
        self.prompt_rows = 1  # kept free in the standard layout
        self.remarks: list[Remark] = []
        self._prompt, self._dragged = prompt, dragged
        self._flights: Flights | None = None
        self._moment = 0.0  # when a result or a win stops moving
        self._timer: Timer | None = None
        self._held: Hashable = None

    @property
    def moving(self) -> bool:
        return self._timer is not None

    def fly(self, news: Sequence[Event]) -> None:
        if self.sitting and (trips := [trip for event in news for trip in self.sitting.board.trips(event)]):
            self._flights = Flights(trips, monotonic(), self._canvas)
            self._start()

    def celebrate(self) -> None:
        assert self.sitting is not None
        board = self.sitting.board
        length = counting_time(board.game, board.view) if self.sitting.stage == "result" else CELEBRATION
        self._moment = self.sitting.since + length
        self._start()

    def settle(self) -> None:
        """Skip whatever is moving."""
        if self._timer:
            self._timer.stop()
        self._timer, self._flights, self._moment = None, None, 0.0

    def on_click(self, event: events.Click) -> None:
        # Or a double click on the pile would end one turn and begin the next.
        if event.chain > 1 and self.spot_under(event) in ("deck", "discard", "prompt"):
            event.prevent_default()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._held = self.spot_under(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        match self._held, self.spot_under(event):
            case ("card", int(place)), ("card", int(to)) if place != to:
                self.suppress_click()
                self._dragged(place, to)
        self._held = None

    def _start(self) -> None:
        # The timer exists only while something moves, so a waiting table uses no CPU.
        self._timer = self._timer or self.set_interval(_FRAME, self._next_frame)

    def _next_frame(self) -> None:
        now = monotonic()
        if now > self._moment and (not self._flights or self._flights.over(now)):
            self.settle()
        self.repaint()

    def _draw(self, canvas: Canvas) -> None:
        sitting, now = self.sitting, monotonic()
        if sitting is None:
            canvas.paragraph(canvas.area.middle(44, 3), self._prompt(), "centre")
            return
        board = sitting.board
        elapsed = now - sitting.since if now < self._moment else _LONG_AGO
        if sitting.stage == "result":
            draw_result(canvas, board.game, board.view, self._prompt(), elapsed)
        elif sitting.stage == "winner":
            draw_winner(canvas, board, self._prompt(), elapsed)
        else:
            log = log_lines(board, canvas.palette, self.remarks)
            scene = Scene(
                board, sitting.near, log, self._prompt(), presence=sitting.presence, prompt_rows=self.prompt_rows
            )
            if sitting.stage == "curtain" and sitting.due is not None:
                scene.banner = (f"Pass to {board.view.players[sitting.due]}", "Then press Space, or click here")
            draw_table(canvas, scene, layout_for(*self.app.size))
            if self._flights:
                self._flights.draw(canvas, now, sitting.near)
