"""The command line."""

import atexit
import gc
import io
import os
import sys

from cardtable.cli.launch import has_terminal, launch, prefers_plain
from cardtable.core.interrupts import INTERRUPTED


def main() -> None:
    atexit.register(gc.freeze)  # searching for garbage on the way out would take a quarter of a short command's time
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows gives files and pipes a code page that lacks most scripts. No name may crash an ASCII terminal.
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=stream.encoding if chosen else "utf-8", errors="replace")
    if sys.argv[1:] or not has_terminal() or prefers_plain():
        from cardtable.cli.commands import cardtable

        cardtable(prog_name="cardtable", windows_expand_args=False)  # a name or a code may hold $, %, ~ or *
    else:
        try:
            launch(None, ascii_only=False)  # the menu opens sooner without click and the commands
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
