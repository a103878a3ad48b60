"""UnderTen's coach: `study` measures the moves, `hints` says why one is advised, and `habits` names a mistake."""

from cardtable.core.study import StudyingCoach
from cardtable.games.underten.coach.habits import HABITS
from cardtable.games.underten.coach.study import UnderTenStudy
from cardtable.games.underten.view import UnderTenView


class UnderTenCoach(StudyingCoach[UnderTenView]):
    habits = HABITS
    unit = "percentage point"  # of the chance to win the match
    study = UnderTenStudy
