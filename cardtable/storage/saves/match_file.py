"""A match's save: the recorder that a table writes to, and reading it back."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from cardtable.core.text import listed
from cardtable.games import GAMES
from cardtable.storage.folders import write_private
from cardtable.storage.saves.bin import in_bin
from cardtable.storage.saves.journal import Journal, cause_of, warning
from cardtable.storage.saves.lines import BadSave, Lines, check_file, read_lines, why
from cardtable.storage.saves.places import lan_path, new_path
from cardtable.storage.saves.shelf import latest
from cardtable.storage.saves.summary import Summary, summarise
from cardtable.table.lines import Entry, Header, time_now
from cardtable.table.record import BadRecord, Record


class SavedMatch(Struct, frozen=True):
    summary: Summary
    record: Record  # as it stood after the last move


def read_match(path: Path) -> SavedMatch:
    """Rebuild a match to look at, even one that is being played. Raises BadSave."""
    return _rebuild(read_lines(path))


class SaveFile:
    """The Recorder that keeps each of a table's matches in a file of its own."""

    def __init__(self) -> None:
        self.lan: bytes | None = None  # what the LAN file holds; None for a table with no guests
        self._journal: Journal | None = None
        self._earlier: list[Journal] = []  # this table's past matches, while they still owe lines
        self._lan_at: Path | None = None
        self._lan_owed = False
        self._lan_trouble = ""  # why the LAN file could not be written
        self._lan_settled = False  # it was copied elsewhere or given up, as it now is
        self._closed = False

    @classmethod
    def open(cls, path: Path) -> tuple[Self, SavedMatch]:
        """Lock an unfinished match, to give to `Table.resume` with this as its recorder. Raises BadSave."""
        save = cls()
        save._journal, lines = Journal.open(path)
        try:
            saved = _rebuild(lines)
            if saved.summary.finished:
                winners = listed([saved.summary.players[seat] for seat in saved.summary.winners])
                ending = f"{winners} won; it can be replayed" if winners else "nobody won"
                raise BadSave(path, f"the match is over, and {ending}", "continue")
            save._read_lan(lan_path(save._journal.path))
        except BadSave:
            save._journal.close()
            raise
        return save, saved

    @property
    def path(self) -> Path | None:
        """None until the deal."""
        return self._journal.path if self._journal else None

    @property
    def trouble(self) -> str:
        return (self._journal.trouble if self._journal else "") or warning(self._lan_trouble)

    @property
    def unsaved(self) -> str:
        """Why something of this match, or of one before it, would be lost by closing now. Empty if nothing would."""
        causes = [journal.unsaved for journal in self._journals]
        return next(filter(None, causes), "" if self._lan_settled else self._lan_trouble)

    def begin(self, header: Header) -> None:
        if self._journal:
            self._earlier.append(self._journal)
        self._journal = Journal(new_path(header.game))
        self._write_lan()  # first, so that no kill leaves a LAN table's save without it
        self._journal.append(header)
        self._settle_earlier()

    def append(self, entry: Entry) -> None:
        assert self._journal is not None, "nothing is dealt yet"
        path = self._journal.path
        self._journal.append(replace(entry, ended=time_now()) if entry.winners else entry)
        if self._journal.path != path:  # another window has the old save, and keeps its LAN file
            self._lan_at = None
        self._write_owed_lan()
        self._settle_earlier()

    def keep_lan(self, data: bytes) -> None:
        """Write the private file beside the save, or hold it until there is one. It follows each rematch."""
        self.lan, self._lan_settled = data, False
        self._write_lan()

    def retry(self) -> None:
        """Write whatever is owed. `unsaved` then says whether it worked."""
        if self._journal:
            self._journal.retry()
        self._write_owed_lan()
        self._settle_earlier()

    def give_up(self) -> None:
        """The players have chosen to lose what is owed."""
        for journal in self._journals:
            journal.give_up()
        self._lan_settled = True

    def discard(self) -> None:
        """Put the match in play in the bin, and close. Raises BadSave, and then stays open."""
        if self._journal:
            self._journal.discard()
        self.close(keep=False)

    def save_elsewhere(self, folder: Path) -> Path:
        """Copy the whole match, and its LAN file, to a new file in `folder`. Raises ValueError naming the cause.

        This table's earlier matches go too if they are still owed. Later moves are recorded where they were before.
        """
        if self._journal is None:
            raise ValueError("Nothing has been dealt yet, so there is no match to save.")
        path = self._journal.save_elsewhere(folder, self.lan)
        for journal in self._earlier:
            journal.save_elsewhere(folder)
        self._lan_settled = True
        return path

    def close(self, *, keep: bool) -> None:
        if self._closed:
            return
        for journal in self._earlier:
            journal.close()
        in_bin()  # which erases what has had its time
        if self._journal:
            if keep:
                self.retry()
            self._journal.close(keep=keep)
            latest()  # any search of the folder happens now, and not while the next launch waits
        self._closed = True

    @property
    def _journals(self) -> list[Journal]:
        return [*self._earlier, self._journal] if self._journal else []

    def _settle_earlier(self) -> None:
        for journal in self._earlier.copy():
            journal.retry()
            if not journal.trouble:
                journal.close()
                self._earlier.remove(journal)

    def _read_lan(self, path: Path) -> None:
        try:
            check_file(path)
            self.lan, self._lan_at = path.read_bytes(), path
        except FileNotFoundError:
            pass
        except OSError as error:
            raise BadSave(path, why(error)) from None

    def _write_owed_lan(self) -> None:
        if self._lan_owed or self._lan_at is None:
            self._write_lan()

    def _write_lan(self) -> None:
        self._lan_owed = True
        if self.lan is None or self._journal is None or self._closed:
            return
        if self._journal.trouble:
            return  # it waits, so as never to be newer than the save
        path = lan_path(self._journal.path)
        try:
            write_private(path, self.lan)
        except OSError as error:
            self._lan_trouble = cause_of(error)
            return
        if path != self._lan_at:
            self._drop_lan()
        self._lan_at, self._lan_owed, self._lan_trouble = path, False, ""

    def _drop_lan(self) -> None:
        if self._lan_at:
            with suppress(OSError):
                self._lan_at.unlink()


def _rebuild(lines: Lines) -> SavedMatch:
    summary = summarise(lines)
    if summary.is_pad:
        raise BadSave(lines.path, "it is a score pad, which holds no moves")
    header, entries = lines.header(Header), lines.rest(Entry)
    try:
        record = Record.rebuild(header, list(entries.values()))
    except BadRecord as fault:
        if header.rules < GAMES[summary.game].rules_version:
            cause = "it was played under earlier rules, so its moves no longer replay; its scores are still listed"
            raise BadSave(lines.path, cause) from None
        raise lines.damaged([1, *entries][fault.line - 1], fault.cause) from None
    return SavedMatch(summary, record)
