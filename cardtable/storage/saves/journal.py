"""A private, locked file that grows by one JSON line at a time. Matches and score pads are both kept in one."""

import errno
import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec

from cardtable.storage.folders import write_private
from cardtable.storage.saves.lines import BadSave, Lines, check_file, read_lines, why
from cardtable.storage.saves.lock import Lock
from cardtable.storage.saves.places import bookmark_path, copy_path, lan_path, new_path

_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EFBIG: "the disk is full",
    errno.EROFS: "the disk is read-only",
    errno.EACCES: "the save or its folder is read-only",
    errno.EPERM: "the save or its folder is read-only",
    errno.EEXIST: "a file is in the way of the saves folder",
    errno.ENOTDIR: "a file is in the way of the saves folder",
}
_COPY_CAUSES = (
    _CAUSES
    | dict.fromkeys([errno.EACCES, errno.EPERM], "the folder is read-only")
    | dict.fromkeys([errno.EEXIST, errno.ENOTDIR], "a file is in the way of that folder")
    | {errno.ENOENT: "there is no such folder"}
)


def warning(error: OSError) -> str:
    """Everyone at the table sees it, so it names no path."""
    return f"Not being saved: {_CAUSES.get(error.errno or 0) or why(error)}. Play goes on."


class Journal:
    """Writing never raises. What could not be written is owed, and `trouble` says why until a later try succeeds."""

    def __init__(self, path: Path, lock: Lock | None = None, on_disk: bytes = b"") -> None:
        self.path = path
        self.trouble = ""
        self._lock = lock
        self._content = bytearray(on_disk)
        self._written = len(on_disk)
        self._closed = False

    @classmethod
    def create(cls, label: str, header: object) -> Self:
        """A new file in the saves folder, whose name begins with `label`."""
        journal = cls(new_path(label))
        journal.append(header)
        return journal

    @classmethod
    def open(cls, path: Path) -> tuple[Self, Lines]:
        """Lock a file and read it. Nothing in it changes before the first `append`. Raises BadSave."""
        try:
            check_file(path)
            lock = Lock(path)
        except OSError as error:
            raise BadSave(path, why(error)) from None
        try:
            lines = read_lines(path)
        except BadSave:
            lock.release()
            raise
        journal = cls(path.resolve(), lock, lines.whole)
        if lines.recoded:
            journal._written = 0
        try:
            path.open("r+b").close()
        except OSError as error:
            journal.trouble = warning(error)
        return journal, lines

    def append(self, line: object) -> None:
        """Returns once the line, and any that were owed, are on disk or `trouble` says why not."""
        if self._content and not self._content.endswith(b"\n"):
            self._content += b"\n"
        self._content += msgspec.json.encode(line) + b"\n"
        self.flush()

    def flush(self) -> None:
        if self._closed:
            return
        try:
            if self._is_intact():
                self._extend()
            else:
                self._write_afresh()
        except OSError as error:
            self.trouble = warning(error)
        else:
            self._written, self.trouble = len(self._content), ""
        forget_bookmark()

    def copy_to(self, folder: Path, lan: bytes | None = None) -> Path:
        """Write every line, owed or not, to a new private file, and `lan` beside it. Raises BadSave."""
        folder = Path(os.path.expanduser(folder)).absolute()  # noqa: PTH111  (Path's raises for an unknown user)
        path = copy_path(self.path, folder)
        files = {lan_path(path): lan, path: bytes(self._content)}  # in this order, so that no save lacks its LAN file
        try:
            for file, data in files.items():
                if data is not None:
                    write_private(file, data)
                    sync(file)
        except OSError as error:
            for file in files:
                with suppress(OSError):
                    file.unlink()
            raise BadSave(folder, _COPY_CAUSES.get(error.errno or 0) or why(error), "save in") from None
        return path

    def close(self, *, keep: bool = True) -> None:
        """`keep=False` deletes the file, and the LAN file beside it."""
        if self._closed:
            return
        if keep and self.trouble and self._written < len(self._content):
            self.flush()
        self._closed = True
        self._unlock()
        if not keep:
            with suppress(OSError):
                remove_files(self.path)

    def _is_intact(self) -> bool:
        """False before the first write, and if the file was deleted, replaced or cut short under us."""
        try:
            found = self.path.stat()
        except FileNotFoundError:
            return False
        return self._lock is not None and self._lock.covers(found) and 0 < self._written <= found.st_size

    def _extend(self) -> None:
        with self.path.open("r+b", buffering=0) as file:
            if file.seek(0, os.SEEK_END) > self._written:
                file.truncate(self._written)  # a torn line
            file.seek(self._written)
            try:
                owed = self._content[self._written :]
                while owed:
                    del owed[: file.write(owed)]
                os.fsync(file.fileno())
            except OSError:
                with suppress(OSError):
                    file.truncate(self._written)
                raise

    def _write_afresh(self) -> None:
        """In one step, so that no kill leaves a save with half a header."""
        self._unlock()  # Windows cannot replace an open file
        with suppress(FileNotFoundError):
            Lock(self.path).release()  # never overwrite a file that another window is playing in
        write_private(self.path, bytes(self._content))
        self._lock = Lock(self.path)
        sync(self.path)

    def _unlock(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None


def sync(path: Path) -> None:
    """Have a new file, and its name, outlast a power cut."""
    with path.open("r+b") as file:
        os.fsync(file.fileno())
    if sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        with suppress(OSError):  # some disks cannot sync a folder
            os.fsync(folder)
        os.close(folder)


def remove_files(save: Path) -> None:
    """Raises InUse if the save is being played, or another OSError."""
    with suppress(FileNotFoundError, PermissionError):  # an unreadable file can be deleted all the same
        Lock(save).release()
    save.unlink(missing_ok=True)
    lan_path(save).unlink(missing_ok=True)
    forget_bookmark()


def forget_bookmark() -> None:
    with suppress(OSError):
        bookmark_path().unlink()
