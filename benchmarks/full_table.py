"""How often Phase 10's expert lays its phase at a table of six, beside the normal bots in each other seat.

It plays Ten Hands, so that everyone tries every phase once, and counts hands. Usage: full_table.py [MATCHES [SEED]]
"""

import sys
import time
from statistics import fmean, stdev

from cardtable import make_bot, new_match
from cardtable.practice.tournament.matches import same_deals

SEATS = 6
ACROSS = (2, 3, 4)  # seats after the expert's. Its neighbours are left out, since they take and give its discards.


def play(number: int, seed: int) -> tuple[list[float], float]:
    """The share of its hands that each seat laid in, counted from the expert's, and the expert's mean decision."""
    expert, times = number % SEATS, []
    bots = [make_bot("phase10", "expert" if seat == expert else "normal", seed=seed) for seat in range(SEATS)]
    shuffle = same_deals(f"{seed} {number // SEATS}", 108)  # the expert has each deal in every seat
    match = new_match("phase10", list("ABCDEF"), options={"advance": "always"}, shuffle=shuffle)
    while match.to_act:
        seat = match.to_act[0]
        view, moves, began = match.view(seat), match.legal_moves(seat), time.process_time()
        move = bots[seat].choose(view, moves)
        if seat == expert and len(moves) > 1:
            times.append(time.process_time() - began)
        match.play(seat, move)
    made = match.view(None).made
    return [len(made[(expert + after) % SEATS]) / len(match.sheet) for after in range(SEATS)], fmean(times)


def main(matches: int = 600, seed: int = 16463) -> None:
    shares, times = zip(*[play(number, seed) for number in range(matches)], strict=True)
    leads = [each[0] - fmean(each[after] for after in ACROSS) for each in shares]
    by_deal = [fmean(leads[start : start + SEATS]) for start in range(0, matches, SEATS)]
    print(f"{10 * matches} hands. Laid, from the expert's seat round to the left:")
    print("  ".join(f"{fmean(column):.1%}" for column in zip(*shares, strict=True)))
    error = 1.96 * stdev(by_deal) / len(by_deal) ** 0.5
    print(f"The expert leads those across by {100 * fmean(leads):+.1f} points, give or take {100 * error:.1f} (95%).")
    print(f"Its mean decision takes {1000 * fmean(times):.1f} ms.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
