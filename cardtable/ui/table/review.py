"""After a match: your few costliest decisions, judged by what you could know then."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.app import ComposeResult

from cardtable.core.bots import Verdict
from cardtable.core.game import Game
from cardtable.core.phrases import written
from cardtable.core.text import plural
from cardtable.play.coaching import consult
from cardtable.play.party import Party
from cardtable.play.questions import Question
from cardtable.play.stills import Stills
from cardtable.table.decisions import Decision
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.menu import Item, Menu
from cardtable.ui.kit.note import Note
from cardtable.ui.kit.page import Page
from cardtable.ui.kit.shell import Shell
from cardtable.ui.table.felt import Felt

MOST = 5


class Slip(NamedTuple):
    decision: Decision
    verdict: Verdict
    choice: str  # what was played, in words


def open_review(app: Shell, party: Party) -> None:
    seats = {
        state.view.players[state.seat]: state.seat
        for each in party.seats
        if (state := each.state) and state.seat is not None
    }

    def review(name: str) -> None:
        app.push_screen(ReviewScreen(party.game, name, party.decisions(seats[name])))

    if len(seats) == 1:
        review(*seats)
    else:
        app.push_screen(Ask(Question("Whose game?", {name: partial(review, name) for name in seats})))


class ReviewScreen(Page):
    def __init__(self, game: Game[Any], name: str, decisions: Sequence[Decision]) -> None:
        super().__init__()
        self.heading = f"{game.title} · review for {name}"
        self.slips: list[Slip] | None = None
        self._game = game
        self._decisions = [
            decision for decision in decisions if len(decision.moves) > 1 and not (decision.undone or decision.minded)
        ]
        self._note, self._menu = Note(classes="title"), Menu()

    def body(self) -> ComposeResult:
        yield self._note
        yield self._menu

    def keys(self) -> list[Key]:
        return [Key("enter", "See the table" if self.slips else ""), *super().keys()]

    def on_mount(self) -> None:
        self.run_worker(self._judge_all())

    async def _judge_all(self) -> None:
        game, coach, slips = self._game, self._game.coach(), []
        for done, decision in enumerate(self._decisions):
            self._note.say(f"Thinking about your decisions: {done} of {len(self._decisions)}")
            moves = [game.read_move(move) for move in decision.moves]
            played = game.read_move(decision.played)
            if verdict := await consult(coach.judge, decision.view, moves, played):
                choice = written(f"you chose to {game.words.move(decision.view, played)}", decision.view, game.pack)
                slips.append(Slip(decision, verdict, choice))
        self.slips = sorted(slips, key=lambda slip: -slip.verdict.cost)[:MOST]
        made = plural(len(self._decisions), "decision")
        found = f"The costliest of your {made}, by what you could know then:"
        nothing = (
            f"The coach finds nothing to improve in your {made}." if self._decisions else "You had no choice to make."
        )
        self._note.say(found if slips else nothing)
        self._menu.show([self._item(index, slip) for index, slip in enumerate(self.slips)])
        self.refresh_bars()

    def _item(self, index: int, slip: Slip) -> Item:
        view = slip.decision.view
        label = f"{self._game.words.heading(view).capitalize()}: {slip.choice}"
        return Item(label, partial(self._show, index), written(slip.verdict.reason, view, self._game.pack))

    def _show(self, index: int) -> None:
        self.app.push_screen(SlipScreen(self._game, self.slips or [], index))


class SlipScreen(Page):
    """The table as you saw it, with the better move picked."""

    FULL = True

    def __init__(self, game: Game[Any], slips: Sequence[Slip], at: int) -> None:
        super().__init__()
        self._game, self._slips, self._at = game, slips, at

    def body(self) -> ComposeResult:
        self._felt = Felt()
        self._turn(0)
        yield self._felt

    def keys(self) -> list[Key]:
        turns = [Key("left", "Previous", partial(self._turn, -1)), Key("right enter", "Next", partial(self._turn, 1))]
        return [*(turns if len(self._slips) > 1 else []), *super().keys()]

    def _turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self._slips)
        decision, verdict, choice = self._slips[self._at]
        self.heading = f"{self._game.title} · {choice}"
        self.aside = f"{self._at + 1} of {len(self._slips)}"
        stills = Stills(self._game, self.app.settings)
        self._felt.show(stills.table(decision.view, verdict.reason, pointing_at=verdict.better))
