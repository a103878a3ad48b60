"""Whole lines in and whole lines out, without ever blocking the event loop on a read."""

import asyncio
import codecs
import contextlib
import shutil
import signal
import textwrap
import threading
import time
from collections import deque
from typing import TextIO

from cardtable.core.interrupts import on_ending
from cardtable.core.text import clean

LONGEST_LINE = 1000


class Console:
    def __init__(self, source: TextIO | None, sink: TextIO) -> None:
        self.typed = source is not None and source.isatty()  # by a person, as opposed to a script
        self.lines: deque[str] = deque()  # read, and not yet dealt with
        self.ended = source is None  # nothing follows `lines`
        self.interrupted = False
        self.stirred = asyncio.Event()  # set when any of those changes
        self._sink = sink
        self._loop = asyncio.get_running_loop()
        self._decoder = codecs.getincrementaldecoder(getattr(source, "encoding", None) or "utf-8")("replace")
        # Python aborts at exit if a thread is still waiting inside a buffered stream, so read beneath the buffer.
        buffer = getattr(source, "buffer", source)
        self._source = getattr(buffer, "raw", buffer)
        self._unfinished = ""
        self._reading = False

    def say(self, *lines: str) -> None:
        for line in map(clean, lines):
            if self._sink.isatty():  # left to itself, a terminal breaks words in two
                line = textwrap.fill(line, max(shutil.get_terminal_size().columns - 1, 20))
            self._sink.write(line + "\n")
        self._sink.flush()

    def scroll_away(self) -> None:
        """Push what has been said off the screen, which is all the curtain that plain lines allow."""
        self.say(*[""] * (shutil.get_terminal_size().lines if self._sink.isatty() else 1))

    def ask(self) -> None:
        """Have more lines read, if none is waiting. An endless pipe is thus never read far ahead."""
        if not (self.lines or self.ended or self._reading):
            self._reading = True
            # A thread, as Windows cannot poll its console; a daemon, as a read cannot be cancelled.
            threading.Thread(target=self._read, name="plain input", daemon=True).start()

    def catching_interrupts(self) -> contextlib.AbstractContextManager[None]:
        """Ctrl+C or another signal sets `interrupted`, so that it never lands in the middle of a move."""
        return on_ending(self._interrupt, signal.SIGINT)

    def _interrupt(self, *_: object) -> None:
        self.interrupted = True
        self._loop.call_soon_threadsafe(self.stirred.set)

    def _read(self) -> None:
        try:
            while (chunk := self._source.read(4096)) is None:  # type: ignore[union-attr]
                time.sleep(0.05)  # another program left the input non-blocking
        except (OSError, ValueError):
            chunk = b""
        with contextlib.suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._arrived, chunk)

    def _arrived(self, chunk: bytes | str) -> None:
        text = chunk if isinstance(chunk, str) else self._decoder.decode(chunk, final=not chunk)
        *whole, rest = (self._unfinished + text).split("\n")
        self._unfinished = rest[:LONGEST_LINE]
        if not chunk:
            self.ended = True
            whole += [rest] if rest else []
        self.lines += [clean(line[:LONGEST_LINE]) for line in whole]
        self._reading = False
        self.stirred.set()
