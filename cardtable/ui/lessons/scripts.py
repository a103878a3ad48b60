"""The three lessons."""

from cardtable.ui.lessons.lesson import LEARNER, TUTOR, Beat, Lesson

UNDERTEN = Lesson(
    options={"mode": "round"},
    hands=("KS 9H 9C 7D 7S AH 2C", "QD QC JH 8S 7H 6D 5C"),
    deck="4H 3D 10S 8D AS 6S",
    beats=(
        Beat(LEARNER, "draw deck", "You want a low hand: 9 or less. A turn starts with a draw. Press d."),
        Beat(LEARNER, "throw KS", "Now throw a card. {KS} costs 10. Pick it with the arrows, and press Enter."),
        Beat(TUTOR, "draw deck", "Good. Now Coach draws..."),
        Beat(TUTOR, "throw 7H", "...and throws."),
        Beat(LEARNER, "draw discard", "Coach threw {7H}, and you hold two 7s. Press t to take it."),
        Beat(LEARNER, "throw 7S 7H 7D", "One rank goes together. Pick a 7, press a for all three, then Enter."),
        Beat(TUTOR, "draw deck", "21 points gone in one turn!"),
        Beat(TUTOR, "throw QD QC", "Coach can throw a set too."),
        Beat(LEARNER, "draw deck", "{QC} is no use to you. Press d to draw from the deck."),
        Beat(LEARNER, "throw 9H 9C", "Throw your pair of 9s: pick one, press a, then Enter."),
        Beat(TUTOR, "draw deck", "You hold 7. You can declare when your turn comes."),
        Beat(TUTOR, "throw JH", "Coach still has a big hand."),
        Beat(LEARNER, "declare", "Declare if you think you are lowest: press x, then y."),
    ),
    moral="You were lowest! A declare that is tied or beaten costs 20 more. Press Enter.",
)

UNDERDOG = Lesson(
    options={},
    hands=("KH QS 9C 2H 3D", "JD 4H 5S 6D AS"),
    deck="",
    beats=(
        Beat(
            LEARNER,
            "hide 9C",
            "10s, Js, Qs and Ks lie face up: 30. Your Little Dog is those plus one card that you hide. "
            "Pick {9C} with the arrows, and press Enter.",
        ),
        Beat(TUTOR, "hide 6D", "The cards that nobody hides make the Big Dog. Coach is hiding one too."),
        Beat(
            LEARNER,
            "guess little",
            "Your Little Dog is 39. The Big Dog is your {2H} {3D} and three cards of 9 at most: "
            "32 at best. Press l for Little, then Enter.",
        ),
        Beat(TUTOR, "guess big", "Coach has a different Little Dog, and guesses too."),
    ),
    moral="A right guess wins that pile. The Big Dog had no clubs, so {9C} won a bonus too. Press Enter.",
)

PHASE10 = Lesson(
    options={"phases": "1"},
    hands=("R3 B3 G3 R8 Y8 W B12 S Y5 G11", "R5 B5 G5 R11 Y11 G11 B1 Y2 B8 G7"),
    deck="Y9 G10 R1 Y3 B8",
    beats=(
        Beat(LEARNER, "draw deck", "Phase 1 is two sets of three. A turn starts with a draw: press d."),
        Beat(LEARNER, "lay R3 B3 G3 / R8 Y8 W", "You have 3s, and {W} can be a third 8. Press l, then Enter to lay."),
        Beat(LEARNER, "discard B12", "A discard ends your turn. Pick {B12} with the arrows, and press Enter."),
        Beat(TUTOR, "draw deck", "Coach draws..."),
        Beat(TUTOR, "lay R5 B5 G5 / R11 Y11 G11", "...and has a phase too."),
        Beat(TUTOR, "discard G7", "The first with no cards ends the hand."),
        Beat(LEARNER, "draw deck", "Press d to draw."),
        Beat(LEARNER, "hit Y3 1a", "With your phase down, you can hit cards on groups. Pick {Y3}, then Enter twice."),
        Beat(LEARNER, "hit Y5 2a", "You can hit on anyone's groups. Pick {Y5}, then Enter twice."),
        Beat(LEARNER, "skip 2", "A Skip costs somebody a turn. Pick {S}, then Enter twice."),
        Beat(LEARNER, "draw deck", "Coach lost a turn, so it is you again. Press d."),
        Beat(LEARNER, "hit B8 1b", "{B8} fits your 8s. Pick it, then Enter twice."),
        Beat(LEARNER, "hit G11 2b", "And {G11} fits Coach's 11s."),
        Beat(LEARNER, "discard G10", "Discard your last card to go out."),
    ),
    moral="Cards left in hand count against you. Whoever laid a phase moves on to the next. Press Enter.",
)
