"""The full-screen app in a pseudo-terminal, for what only the screens show."""

import os
import re
import select
import subprocess
import time

import pyte

from tests.release.programs import PATIENCE

COLUMNS, ROWS = 120, 40


class Terminal:
    def __init__(self, computer, *arguments):
        import termios  # not on Windows

        self.screen = pyte.Screen(COLUMNS, ROWS)
        self._stream = pyte.ByteStream(self.screen)
        self._keyboard, far_end = os.openpty()
        computer.cleanup.callback(os.close, self._keyboard)
        termios.tcsetwinsize(far_end, (ROWS, COLUMNS))
        kind = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "COLUMNS": str(COLUMNS), "LINES": str(ROWS)}
        process = subprocess.Popen(
            computer.command(*arguments),
            cwd=computer.home,
            env=computer.environment | kind,
            stdin=far_end,
            stdout=far_end,
            stderr=far_end,
            start_new_session=True,
        )
        os.close(far_end)
        computer.cleanup.callback(process.wait)
        computer.cleanup.callback(process.kill)

    @property
    def text(self):
        return "\n".join(self.screen.display)

    def shows(self, *words):
        """Whether each name or number stands whole, anywhere."""
        text = self.text
        return all(re.search(rf"(?<!\w){re.escape(str(word))}(?!\w)", text) for word in words)

    def wait(self, condition, nudge=""):
        """`nudge` is typed every second, since a screen that has just opened may ignore a key."""
        deadline, nudged = time.monotonic() + PATIENCE, 0
        while not condition():
            assert time.monotonic() < deadline, self.text
            if nudge and time.monotonic() > nudged + 1:
                self.type(nudge)
                nudged = time.monotonic()
            self._read()

    def wait_for(self, *words):
        self.wait(lambda: self.shows(*words))

    def type(self, keys):
        os.write(self._keyboard, keys.encode())

    def click(self, word):
        """With the mouse, so that the order of a menu does not matter."""
        self.wait_for(word)
        y, line = next((y, line) for y, line in enumerate(self.screen.display, 1) if word in line)
        x = line.index(word) + 1
        self.type(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

    def _read(self):
        """Until a short silence, so that a screen is seldom judged half drawn."""
        until = time.monotonic() + 1
        while time.monotonic() < until and select.select([self._keyboard], [], [], 0.1)[0]:
            try:
                data = os.read(self._keyboard, 65536)
            except OSError:
                data = b""
            assert data, f"The app has ended:\n{self.text}"
            self._stream.feed(data)
