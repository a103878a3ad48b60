"""A page of the family table: rows that can be drawn in columns or read out as sentences."""

from collections.abc import Callable
from typing import NamedTuple

from cardtable.core.questions import Choices


class ListingRow(NamedTuple):
    cells: tuple[str, ...]
    said: str  # all of the row, as a sentence
    detail: str = ""  # follows the cells or, where there is no room, goes under them
    starred: bool = False
    share: float | None = None  # from 0 to 1, for a bar
    label: str = ""  # what choosing the row is called
    choose: Callable[[], object] | None = None  # may return a question, or raise ValueError
    save: str = ""  # the name of the save that the row is about


class Listing(NamedTuple):
    title: str
    heads: tuple[str, ...] = ()  # of the columns after the first, whose head is the title
    rows: tuple[ListingRow, ...] = ()
    note: str = ""
    figures: bool = True  # the columns after the first hold numbers, and not words
    choice: str = "About a person"  # what leads to its rows, where the page is read out


class FamilyPage(NamedTuple):
    listings: list[Listing]
    earlier: Callable[[], None] | None = None  # turns the page back by a night or a day
    later: Callable[[], None] | None = None

    @property
    def choices(self) -> dict[str, Choices]:
        """The rows that can be chosen, under what leads to them."""
        choices: dict[str, Choices] = {}
        for listing in self.listings:
            for row in listing.rows:
                if row.choose:
                    choices.setdefault(listing.choice, {})[row.label] = row.choose
        return choices

    @property
    def sentences(self) -> list[str]:
        """The page in words, with an empty line between listings."""
        lines = []
        for listing in self.listings:
            lines += ["", listing.title, *[row.said for row in listing.rows]]
            if listing.note:
                lines.append(listing.note)
        return lines[1:]
