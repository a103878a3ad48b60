"""How a match ended: the part of a save's summary that the family table counts."""

from collections.abc import Sequence
from datetime import datetime
from itertools import pairwise

from msgspec import Struct

from cardtable.core.feats import Feat, Performance


class Attempt(Struct, frozen=True, array_like=True, gc=False):
    """What one match did towards one of its game's records."""

    title: str
    unit: str
    lowest: bool
    figure: int  # the best of the match
    columns: tuple[int, ...]  # of those who reached it


class Result(Struct, gc=False):
    """It has `Summary`'s names for its fields, and is read from the index in a fraction of the time."""

    is_pad: bool
    game: str
    players: tuple[str, ...]
    bots: tuple[int, ...]
    winners: tuple[int, ...]
    left: tuple[int, ...]
    stopped: bool
    places: tuple[int, ...]
    attempts: tuple[Attempt, ...]
    played: datetime  # when it was won
    file: str = ""  # its name in the saves folder
    ended: float | None = None


def attempts(
    feats: Sequence[Feat], totals: Sequence[tuple[int, ...]], winners: Sequence[int], columns: Sequence[int]
) -> tuple[Attempt, ...]:
    """Measure what the players in these `columns` did. `totals` are the running scores after each round."""
    performances = {}
    for column in columns:
        scores = [0, *[row[column] for row in totals]]
        points = tuple([after - before for before, after in pairwise(scores)])
        performances[column] = Performance(column in winners, scores[-1], points)
    found = []
    for feat in feats:
        figures = {column: feat.measure(each) for column, each in performances.items()}
        if qualified := [figure for figure in figures.values() if figure is not None]:
            best = min(qualified) if feat.lowest else max(qualified)
            holders = tuple([column for column in columns if figures[column] == best])
            found.append(Attempt(feat.title, feat.unit, feat.lowest, best, holders))
    return tuple(found)
