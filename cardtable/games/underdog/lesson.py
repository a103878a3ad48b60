"""Underdog's guided round."""

from cardtable.core.lesson import LEARNER, TUTOR, Beat, Lesson

LESSON = Lesson(
    options={},
    hands=("KH QS 9C 2H 3D", "JD 4H 5S 6D AS"),
    deck="",
    beats=(
        Beat(
            LEARNER,
            "hide 9C",
            "10s, Js, Qs and Ks lie face up: 30. Your Little Dog is those plus one card that you hide. "
            "Pick {9C} with the arrows, and press {#play}.",
        ),
        Beat(TUTOR, "hide 6D", "The cards that nobody hides make the Big Dog. Coach is hiding one too."),
        Beat(
            LEARNER,
            "guess little",
            "Your Little Dog is 39. The Big Dog is your {2H} {3D} and three cards of 9 at most: "
            "32 at best. Press {#little} for Little, then {#play}.",
        ),
        Beat(TUTOR, "guess big", "Coach has a different Little Dog, and guesses too."),
    ),
    moral="A right guess wins that pile. The Big Dog had no clubs, so {9C} won a bonus too. Press {#play}.",
)
