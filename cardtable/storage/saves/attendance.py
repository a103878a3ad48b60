"""Who played on a score pad and who left it, read from its entries without scoring them."""

from msgspec import Struct, field


class PadEntry(Struct, gc=False):
    kind: str = field(name="is", default="")
    dealt: tuple[int, ...] = ()  # the seats in a round
    seat: int = 0  # that is left or joined
    later: bool = False  # it is joined only at the next deal


class Attendance:
    def __init__(self) -> None:
        self._entries: list[PadEntry] = []

    def write(self, at: int | None, entry: PadEntry | None) -> None:
        """Add an entry, or replace the one `at`, counting from 1. No `entry` strikes that one out."""
        index = len(self._entries) if at is None else at - 1
        self._entries[index : index + 1] = [entry] if entry else []

    @property
    def played(self) -> set[int]:
        """The seats that were dealt into a round."""
        return {seat for entry in self._entries for seat in entry.dealt}

    @property
    def left(self) -> set[int]:
        gone = set()
        for entry in self._entries:
            if entry.kind == "leaving":
                gone.add(entry.seat)
            elif entry.kind == "joining" and not entry.later:
                gone.discard(entry.seat)
            gone.difference_update(entry.dealt)
        return gone
