"""Phase 10's guided round."""

from cardtable.core.lesson import LEARNER, TUTOR, Beat, Lesson

LESSON = Lesson(
    options={"phases": "1"},
    hands=("R3 B3 G3 R8 Y8 W B12 S Y5 G11", "R5 B5 G5 R11 Y11 G11 B1 Y2 B8 G7"),
    deck="Y9 G10 R1 Y3 B8",
    beats=(
        Beat(LEARNER, "draw deck", "Phase 1 is two sets of three. A turn starts with a draw: press {#draw}."),
        Beat(
            LEARNER,
            "lay R3 B3 G3 / R8 Y8 W",
            "You have 3s, and {W} can be a third 8. Press {#lay}, then {#play} to lay.",
        ),
        Beat(LEARNER, "discard B12", "A discard ends your turn. Pick {B12} with the arrows, and press {#play}."),
        Beat(TUTOR, "draw deck", "Coach draws..."),
        Beat(TUTOR, "lay R5 B5 G5 / R11 Y11 G11", "...and has a phase too."),
        Beat(TUTOR, "discard G7", "The first with no cards ends the hand."),
        Beat(LEARNER, "draw deck", "Press {#draw} to draw."),
        Beat(LEARNER, "hit Y3 1a", "With your phase down, you can hit cards on groups. Pick {Y3}, then {#play} twice."),
        Beat(LEARNER, "hit Y5 2a", "You can hit on anyone's groups. Pick {Y5}, then {#play} twice."),
        Beat(LEARNER, "skip 2", "A Skip costs somebody a turn. Pick {S}, then {#play} twice."),
        Beat(LEARNER, "draw deck", "Coach lost a turn, so it is you again. Press {#draw}."),
        Beat(LEARNER, "hit B8 1b", "{B8} fits your 8s. Pick it, then {#play} twice."),
        Beat(LEARNER, "hit G11 2b", "And {G11} fits Coach's 11s."),
        Beat(LEARNER, "discard G10", "Discard your last card to go out."),
    ),
    moral="Cards left in hand count against you. Whoever laid a phase moves on to the next. Press {#play}.",
)
