"""The kinds of mistake in Underdog."""

from cardtable.core.bots import Habit

HABITS = (
    ODDS := Habit("odds", "guessing against the odds", "Count 5 for each card of the Big Dog that you have not seen."),
    DEAF := Habit("deaf", "ignoring the others' guesses", "They know cards that you do not, so weigh what they said."),
    SCORES := Habit(
        "scores", "forgetting the scores", "Ask which move can win you the match, not only which scores most."
    ),
    BONUS := Habit("bonus", "overlooking the bonus", "Hide a card whose suit you are not also giving to the Big Dog."),
    LOW := Habit("low", "hiding low when Little is ahead", "To back your Little Dog, hide a high card to add to it."),
    HIGH := Habit(
        "high", "hiding high when Big is ahead", "To back the Big Dog, hide a low card and give it the rest."
    ),
)
