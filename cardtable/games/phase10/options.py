"""Phase 10's options."""

import re
from typing import Self

from msgspec import Struct

from cardtable.core.options import Choice, Option, Options

_PHASE_LISTS = {
    "all": (1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    "to-5": (1, 2, 3, 4, 5),
    "to-7": (1, 2, 3, 4, 5, 6, 7),
    "odd": (1, 3, 5, 7, 9),
    "even": (2, 4, 6, 8, 10),
    "no-6": (1, 2, 3, 4, 5, 7, 8, 9, 10),
}


def _read_phase_list(text: str) -> str | None:
    numbers = re.split(r"\s*,\s*|\s+", text.strip())
    known = {str(number) for number in _PHASE_LISTS["all"]}
    return ",".join(numbers) if known.issuperset(numbers) and len(set(numbers)) == len(numbers) else None


OPTIONS: tuple[Option, ...] = (
    Choice("runs", "Runs", {"one-colour": "all of one colour", "any-colour": "any colours (quicker)"}),
    Choice(
        "phases",
        "Phases",
        {
            "all": "all ten",
            "to-5": "1 to 5",
            "to-7": "1 to 7",
            "odd": "the odd ones",
            "even": "the even ones",
            "no-6": "all but 6",
        },
        other="a list of different phases from 1 to 10, such as 1,4,8",
        read_other=_read_phase_list,
        example="1,4,8",
    ),
    Choice("advance", "Move on", {"made": "when you lay your phase", "always": "every hand (Ten Hands)"}),
    Choice("skips", "A Skip stops", {"choose": "anyone you choose", "next": "the next player"}),
)


class HouseRules(Struct, frozen=True):
    runs: str
    phases: tuple[int, ...]  # in the order played
    advance: str
    skips: str

    @classmethod
    def of(cls, options: Options) -> Self:
        phases = str(options["phases"])
        order = _PHASE_LISTS.get(phases) or tuple(map(int, phases.split(",")))
        return cls(str(options["runs"]), order, str(options["advance"]), str(options["skips"]))

    @property
    def one_colour(self) -> bool:
        return self.runs == "one-colour"
