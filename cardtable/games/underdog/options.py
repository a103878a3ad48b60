"""Underdog's options."""

from typing import Self

from msgspec import Struct

from cardtable.core.options import Choice, Number, Option, Options

OPTIONS: tuple[Option, ...] = (
    Number("rounds", "Rounds", default=3, low=3, high=50),
    Choice("calls", "Guesses", {"aloud": "aloud, in turn", "secret": "secret until the reveal"}),
    Choice(
        "bonus",
        "Bonus suit",
        {"present": "missing, or rarest in the pile", "overall": "rarest of all four suits"},
    ),
)


class HouseRules(Struct, frozen=True):
    rounds: int
    calls: str
    bonus: str

    @classmethod
    def of(cls, options: Options) -> Self:
        return cls(int(options["rounds"]), str(options["calls"]), str(options["bonus"]))
