"""The second half of a double click must not answer the question that the first half opened."""

from textual import events

_SECONDS = 0.5


class DoubleClicks:
    def __init__(self) -> None:
        self._last = (0.0, 0, 0, 0)  # when, where, and on which screen
        self._stray = False

    def strays(self, event: events.MouseEvent, screen: object) -> bool:
        """Whether this belongs to a click meant for the screen before."""
        if event.is_forwarded:
            return False
        if isinstance(event, events.MouseDown):
            when, x, y, meant_for = self._last
            again = event.time - when < _SECONDS and abs(event.x - x) <= 2 and event.y == y
            self._stray = again and meant_for != id(screen)
            self._last = (event.time, event.x, event.y, meant_for if self._stray else id(screen))
        return self._stray and isinstance(event, events.MouseDown | events.MouseUp)
