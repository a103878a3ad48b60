"""Starting the screens, as quickly as can be."""

import gc
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardtable.ui.app import Opening


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def launch(opening: "Opening | None", *, ascii_only: bool) -> None:
    """Run the app from its menu, or from `opening`. Raises ValueError if `opening` does."""
    gc.disable()  # what the launch makes lasts to the end, so searching it for garbage only slows the launch
    import asyncio

    from cardtable.ui.app import MISTAKE, CardTableApp

    app = CardTableApp(opening, ascii_only=ascii_only)
    farewell = asyncio.run(app.play(launched=_collect_from_now))
    if app.return_code == MISTAKE:
        raise ValueError(farewell or "")
    if farewell:
        print(farewell, file=sys.stderr if app.return_code else sys.stdout)
    if app.return_code:
        sys.exit(app.return_code)


def _collect_from_now() -> None:
    gc.freeze()
    gc.enable()
