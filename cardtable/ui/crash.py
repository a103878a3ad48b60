"""What is said, and kept, when the app fails."""

import traceback
from datetime import datetime

from cardtable.storage.folders import log_folder, write_private


def crash_report(error: BaseException) -> str:
    """Write the traceback to a log file, and return a message that holds nothing of the match."""
    path = log_folder() / f"crash-{datetime.now():%Y%m%d-%H%M%S}.log"
    cause = getattr(error, "error", None) or error  # a failed worker wraps its error
    try:
        write_private(path, "".join(traceback.format_exception(cause)).encode(errors="replace"))
        details = f"The details are in {path}"
    except OSError:
        details = f"It was a {type(cause).__name__}."
    return f"cardtable has stopped because of a fault of its own. `cardtable resume` goes on with a match.\n{details}"
