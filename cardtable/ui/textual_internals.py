"""Every use of Textual's private names, each with its reason. Check them when Textual is upgraded."""

import codecs
from functools import partial
from types import ModuleType

from textual.app import App

from cardtable.core.text import clean
from cardtable.ui.crash import crash_report

CRASHED = 1


class BaseApp(App[str]):
    """Textual's app, with a window title and a crash report that shows no cards."""

    def set_window_title(self, title: str) -> None:
        # Textual has no call for this, and only its `_driver` can write to the terminal without tearing a frame.
        if self._driver and not self.is_headless:
            self._driver.write(f"\x1b]2;{clean(title)}\x07")

    def shows_toast(self, message: str) -> bool:
        # Only `_notifications` knows which have neither run out nor been clicked away.
        return any(each.message == message for each in self._notifications)

    def _handle_exception(self, error: Exception) -> None:
        # Textual's own report prints local variables, and hidden cards are among them. No public hook sees every
        # failure, and none can take the report back out of `_exit_renderables`.
        super()._handle_exception(error)
        self._exit_renderables.clear()
        super().exit(self.return_value or crash_report(error), CRASHED)


def forgive_bad_bytes(driver: ModuleType) -> None:
    """Make a driver's module decode a byte that is not UTF-8 as a replacement character.

    Textual decodes strictly, and has no setting for it. A bad byte would take the keys around it along.
    """
    vars(driver)["getincrementaldecoder"] = lambda name: partial(codecs.getincrementaldecoder(name), "replace")
