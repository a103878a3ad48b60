"""A program in a real pty, watched from outside. Linux only, since memory and CPU time are read from /proc."""

import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time
from pathlib import Path

import pyte


class Terminal:
    def __init__(self, command: list[str], size: tuple[int, int] = (80, 24)) -> None:
        self._screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self._screen)
        self._end, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        environment = os.environ | {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LC_ALL": "C.UTF-8"}
        self._started = time.perf_counter()
        self._process = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
        os.close(theirs)

    def __enter__(self) -> "Terminal":
        return self

    def __exit__(self, *error: object) -> None:
        self._process.kill()
        self._process.wait()
        os.close(self._end)

    @property
    def text(self) -> str:
        return "\n".join(self._screen.display)

    @property
    def mebibytes(self) -> float:
        pages = int(Path(f"/proc/{self._process.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 2**20

    @property
    def cpu_seconds(self) -> float:
        fields = Path(f"/proc/{self._process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def launched(self, words: str) -> float:
        """Seconds from the start until `words` were sent to the terminal."""
        sent = b""
        while words.encode() not in sent:
            if not select.select([self._end], [], [], 30)[0]:
                raise TimeoutError(f"{words!r} never appeared")
            sent += os.read(self._end, 65536)
        taken = time.perf_counter() - self._started
        self._stream.feed(sent)
        return taken

    def settle(self, quiet: float = 0.06, first: float = 0.06) -> float | None:
        """Read until nothing has come for `quiet` seconds. Returns when the last byte came."""
        last, sent = None, b""
        while select.select([self._end], [], [], quiet if last else first)[0]:
            sent += os.read(self._end, 65536)
            last = time.perf_counter()
        self._stream.feed(sent)
        return last

    def press(self, key: str) -> float | None:
        """Seconds until the last byte of the repaint, or None if nothing changed."""
        start = time.perf_counter()
        os.write(self._end, key.encode())
        last = self.settle(first=0.5)
        return last and last - start
