"""What happened at the table, in order, and the standings that follow from it.

Only facts are kept: who held what, who left. Everything else is worked out from them, so a correction carries through
to every total. An entry that no longer has a place is kept, and counts again if a later correction makes room for it.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from cardtable.core.pad.form import Form
from cardtable.core.pad.scorer import MISSED, Scorer
from cardtable.core.phrases import who
from cardtable.core.text import listed, plural


class Round(Struct, frozen=True, tag_field="is", tag="round"):
    dealt: tuple[int, ...]
    answers: dict[str, str]


class Leaving(Struct, frozen=True, tag_field="is", tag="leaving"):
    seat: int


class Finish(Struct, frozen=True, tag_field="is", tag="finish"):
    """The match was ended early."""


Entry = Round | Leaving | Finish


class Step(Struct, frozen=True):
    entry: Entry
    before: Scorer[Any]
    after: Scorer[Any]

    @property
    def counts(self) -> bool:
        return self.after is not self.before

    @property
    def is_scored(self) -> bool:
        """Whether it is a round with a row on the sheet."""
        return self.counts and isinstance(self.entry, Round)


def follow(before: Scorer[Any], entries: Sequence[Entry]) -> list[Step]:
    steps = []
    for entry in entries:
        steps.append(Step(entry, before, _after(before, entry) or before))
        before = steps[-1].after
    return steps


def _after(before: Scorer[Any], entry: Entry) -> Scorer[Any] | None:
    if before.winners:
        return None
    if isinstance(entry, Finish):
        return before.after_finishing()
    if isinstance(entry, Leaving):
        return before.after_leaving(entry.seat) if entry.seat in before.playing else None
    return before.after_round(Form(entry.answers, entry.dealt))


def consequences(old: Scorer[Any], new: Scorer[Any], steps: Sequence[Step]) -> list[str]:
    """What a correction changed, in sentences."""
    said = [change for seat in range(len(new.players)) if (change := _change(old, new, seat))]
    if old.winners and not new.winners:
        said.append("The match goes on.")
    for seat in range(len(new.players)):
        if missed := [str(number) for number, row in enumerate(new.remarks, 1) if row[seat] is MISSED]:
            rounds, them = (new.noun, "it") if len(missed) == 1 else (f"{new.noun}s", "them")
            said.append(f"{who(seat)} missed {rounds} {listed(missed)}; correct {them} to add a score.")
    if idle := sum(isinstance(step.entry, Round) and not step.counts for step in steps):
        said.append(f"{plural(idle, f'later {new.noun}')} no longer {'counts' if idle == 1 else 'count'}.")
    return said or ["No total changed."]


def _change(old: Scorer[Any], new: Scorer[Any], seat: int) -> str:
    status = new.status(seat).text if new.status(seat) != old.status(seat) else ""
    if not status and seat in new.playing and seat not in old.playing:
        status = "back in"
    parts = [f"{old.scores[seat]} to {new.scores[seat]}"] * (new.scores[seat] != old.scores[seat])
    parts += [f"now {status}"] * bool(status)
    return f"{who(seat)}: {', '.join(parts)}." if parts else ""
