"""Phase 10, as the rest of the program knows it."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardtable.core.bots import Bot, Coach
from cardtable.core.feats import Feat
from cardtable.core.game import Company, Game
from cardtable.core.lesson import Lesson
from cardtable.core.match import Shuffle
from cardtable.core.moves import Move
from cardtable.core.options import Options
from cardtable.core.questions import Question
from cardtable.core.rulebook import strategy_text
from cardtable.core.standings import ScoringRules
from cardtable.core.words import Words
from cardtable.games.phase10 import words as wording
from cardtable.games.phase10.cards import PACK
from cardtable.games.phase10.feats import feats
from cardtable.games.phase10.moves import EXAMPLES, read_move
from cardtable.games.phase10.options import OPTIONS, HouseRules
from cardtable.games.phase10.rules import Phase10Match
from cardtable.games.phase10.standings import PhaseScoring
from cardtable.games.phase10.view import Phase10View

if TYPE_CHECKING:
    from cardtable.core.controls.base import Controls
    from cardtable.core.pad.scorer import Scorer


class Phase10(Game[Phase10View]):
    key = "phase10"
    title = "Phase 10"
    summary = "Race through ten phases of sets and runs"
    rules_version = 1
    seats = range(2, 7)
    pack = PACK
    move_examples = EXAMPLES
    read_move = staticmethod(read_move)
    options = OPTIONS
    view_type = Phase10View
    words: Words[Phase10View] = wording
    round_word = "hand"
    hand_size = 11
    keys = {"lay": "l", "other-phase": "l", "regroup": "space"}
    key_help = (
        ("d t", "draw from the deck, take the discard"),
        ("l", "change a lay, with Space and < >"),
        ("a x", "hit all that fits; discard"),
        ("p", "the phases, and all groups in full"),
    )
    screen = "cardtable.ui.games.phase10:Phase10Screen"
    counts_cards = True

    def start(self, players: tuple[str, ...], options: Options, shuffle: Shuffle) -> Phase10Match:
        return Phase10Match(players, HouseRules.of(options), shuffle)

    def scoring(self, options: Options) -> ScoringRules:
        return PhaseScoring(rules=HouseRules.of(options))

    def feats(self, options: Options) -> Sequence[Feat]:
        return feats(HouseRules.of(options))

    def check_view(self, view: Phase10View, moves: Sequence[Move], options: Options) -> None:
        from cardtable.games.phase10.checks import check_view

        check_view(view, moves, HouseRules.of(options))

    def bots(self) -> Mapping[str, type[Bot[Phase10View]]]:
        from cardtable.games.phase10.bots import BOTS

        return BOTS

    def coach(self) -> Coach[Phase10View]:
        from cardtable.games.phase10.coach import Phase10Coach

        return Phase10Coach()

    def controls(self) -> "type[Controls[Phase10View]]":
        from cardtable.games.phase10.controls import Phase10Controls

        return Phase10Controls

    def quiz_controls(self) -> "type[Controls[Phase10View]]":
        from cardtable.games.phase10.quiz import Phase10Quiz

        return Phase10Quiz

    def quiz_table(self, view: Phase10View) -> list[str]:
        return wording.table(view, helpful=False)

    def quiz_unlisted(self, view: Phase10View) -> dict[str, str]:
        if not view.has_drawn:
            return {}
        if view.groups[view.seat or 0]:
            return {"hit": "Or, if a card fits a group, type hit and the card."}
        return {"lay": "Or, if you hold your whole phase, type lay and its cards, with a slash between groups."}

    def scorer(self) -> "type[Scorer[Any]]":
        from cardtable.games.phase10.pad import Phase10Scorer

        return Phase10Scorer

    def length(self, options: Options, company: Company) -> str:
        from cardtable.games.phase10.length import length_words

        return length_words(HouseRules.of(options), company)

    def builder(
        self, options: Options, company: Company, done: Callable[[str], object], changed: Callable[[str], object]
    ) -> Question:
        from cardtable.games.phase10.builder import PhaseBuilder

        return PhaseBuilder(options, company, done, changed).question()

    def strategy(self) -> str:
        return strategy_text(__name__)

    def lesson(self) -> Lesson:
        from cardtable.games.phase10.lesson import LESSON

        return LESSON
