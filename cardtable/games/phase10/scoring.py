"""Phase 10's scoring and progress, as plain functions. The rules and the score pad both call them.

A player's `step` is how many of the table's phases are behind them.
"""

from collections.abc import Collection, Mapping, Sequence

from cardtable.core.view import Row
from cardtable.games.phase10.options import HouseRules


def phase_at(rules: HouseRules, step: int) -> int:
    """The phase to play. Whoever has made them all stays on the last, for a play-off."""
    return rules.phases[min(step, len(rules.phases) - 1)]


def score_hand(
    rules: HouseRules,
    scores: Sequence[int],
    steps: Sequence[int],
    left: Mapping[int, int],
    laid: Collection[int],
) -> Row:
    """`left` is the points still in the hand of each seat that played."""
    seats = range(len(scores))
    return Row(
        tuple([left.get(seat) for seat in seats]),
        tuple([scores[seat] + left.get(seat, 0) for seat in seats]),
        tuple([f"made {phase_at(rules, steps[seat])}" if seat in laid else "" for seat in seats]),
    )


def score_play_off(scores: Sequence[int], playing: Collection[int]) -> Row:
    seats = range(len(scores))
    return Row((None,) * len(scores), tuple(scores), tuple(["play-off" * (seat in playing) for seat in seats]))


def advance(rules: HouseRules, steps: Sequence[int], laid: Collection[int]) -> tuple[int, ...]:
    return tuple([step + (seat in laid or rules.advance == "always") for seat, step in enumerate(steps)])


def finishers(
    rules: HouseRules, scores: Sequence[int], steps: Sequence[int], playing: Sequence[int]
) -> tuple[int, ...]:
    """Of those who are past the last phase, the ones with the lowest score."""
    done = [seat for seat in playing if steps[seat] >= len(rules.phases)]
    least = min([scores[seat] for seat in done], default=0)
    return tuple([seat for seat in done if scores[seat] == least])


def needs_play_off(rules: HouseRules, finished: Sequence[int]) -> bool:
    return len(finished) > 1 and rules.advance == "made"


def standing(scores: Sequence[int], steps: Sequence[int], seat: int) -> tuple[int, ...]:
    """Lowest for whoever is doing best."""
    return (-steps[seat], scores[seat])
