"""Underdog's coach: `study` measures the moves and gives the hints, and `habits` names a mistake."""

from cardtable.core.study import StudyingCoach
from cardtable.games.underdog.coach.habits import HABITS
from cardtable.games.underdog.coach.study import UnderdogStudy
from cardtable.games.underdog.view import UnderdogView


class UnderdogCoach(StudyingCoach[UnderdogView]):
    habits = HABITS
    unit = "percentage point"  # of the chance to win the match
    study = UnderdogStudy
