"""Phase 10's guided round."""

from cardtable.core.lesson import LEARNER, TUTOR, Beat, Lesson

LESSON = Lesson(
    options={"phases": "2"},
    hands=("R3 B3 G3 G6 G7 W B12 S Y5 G11", "R5 B5 G5 R7 R8 R9 R10 B1 Y2 B8"),
    deck="Y9 G9 R1 Y3 G10",
    beats=(
        Beat(LEARNER, "draw deck", "This phase is a set of 3 and a run of 4. Turns start with a draw: press {#draw}."),
        Beat(
            LEARNER,
            "lay R3 B3 G3 / G6 G7 W G9",
            "Your 3s are a set. {G6} {G7} {W} {G9} is a run, with {W} as the 8. Press {#play} to lay them.",
        ),
        Beat(
            LEARNER,
            "discard B12",
            "A discard ends your turn. Pick {B12} with the arrows or by typing 12, and press {#play}.",
        ),
        Beat(TUTOR, "draw deck", "Coach draws..."),
        Beat(TUTOR, "lay R5 B5 G5 / R7 R8 R9 R10", "...and has a set and a run too."),
        Beat(TUTOR, "discard B8", "The first with no cards ends the hand."),
        Beat(LEARNER, "draw deck", "Press {#draw} to draw."),
        Beat(LEARNER, "hit Y3 1a", "With your phase down, you can hit cards on groups. Press {#digit-3} to hit {Y3}."),
        Beat(LEARNER, "hit Y5 2a", "You can hit on anyone's groups. Pick {Y5} with the arrows, then {#play}."),
        Beat(LEARNER, "skip 2", "A Skip costs somebody a turn. Pick {S}, then {#play}."),
        Beat(LEARNER, "draw deck", "Coach lost a turn, so it is you again. Press {#draw}."),
        Beat(LEARNER, "hit G10 1b", "A run grows at either end. Pick {G10}, then {#play}."),
        Beat(LEARNER, "hit G11 1b", "Now {G11} fits too. {#hit-all} hits all that fits, and takes you out."),
    ),
    moral="Cards left in hand count against you. Whoever laid a phase moves on to the next. Press {#play}.",
)
