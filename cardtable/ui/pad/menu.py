"""What can be done to a pad besides typing in a round, and the questions that guard it."""

from collections.abc import Callable
from functools import partial

from cardtable.core.phrases import named
from cardtable.pad.pad import Pad
from cardtable.play.questions import Answers, Question
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.page import Page
from cardtable.ui.pad.players import Players
from cardtable.ui.pad.setup import ChooseGame, Opened, PadSetup
from cardtable.ui.pad.sheet import entry_words
from cardtable.ui.screens.elsewhere import SaveElsewhere


class PadMenu:
    def __init__(
        self,
        pad: Pad,
        page: Page,
        carry_on: Callable[[], None],
        choose: Callable[[], None],
        close: Callable[[], None],
        opened: Opened,
    ) -> None:
        self._pad, self._page, self._carry_on, self._choose, self._close = pad, page, carry_on, choose, close
        self._opened = opened
        self._quitting: Ask | None = None

    def open(self) -> None:
        now = self._pad.now
        answers: dict[str, Callable[[], object] | None] = {"Back to the pad": None}
        if self._pad.steps:
            answers[f"Correct a {now.noun}"] = self._choose
        answers["Players"] = Players(self._pad, self._carry_on, self._next_games if now.winners else {}).page
        if now.winners:
            answers |= self._next_games
        elif now.sheet:
            answers["Finish now"] = self._ask_to_finish
        if now.sheet:
            answers["Export for a spreadsheet"] = self.export
        answers["Close the pad"] = partial(self._ask_to_close, self._page.app.to_menu)
        self._ask("Score pad", answers)

    def export(self) -> None:
        try:
            self._pad.export()
        except ValueError as error:
            self._page.app.tell(str(error))
        self._carry_on()

    def play_again(self) -> None:
        pad = self._pad
        starts = dict(zip(pad.players, pad.starts, strict=False))
        self._set_up(PadSetup(pad.game, self._opened, pad.options, self._next_cast, starts))

    @property
    def _next_games(self) -> Answers:
        def another() -> None:
            self._set_up(ChooseGame(self._opened, self._next_cast))

        return {"Play again": self.play_again, "Another game": another}

    @property
    def _next_cast(self) -> list[str]:
        """As at a rematch, everyone moves round by one."""
        players = [name for seat, name in enumerate(self._pad.players) if seat not in self._pad.now.left]
        players = players if len(players) > 1 else list(self._pad.players)
        return [*players[1:], players[0]]

    def _set_up(self, page: Page) -> None:
        go_on = partial(self._page.app.push_screen, page)
        if self._pad.trouble:
            self._ask("This pad is not saved, so export it first.", {"Not yet": None, "Start a new pad": go_on})
        else:
            go_on()

    def strike_out(self, index: int) -> None:
        question = f"Strike out “{entry_words(self._pad.steps[index])}”? The totals will follow."
        self._ask(question, {"Keep it": None, "Strike it out": partial(self._do, self._pad.strike_out, index)})

    def ask_to_quit(self) -> bool:
        """False if there is nothing to ask, or it is being asked already."""
        if self._quitting in self._page.app.screen_stack or not self._matters:
            return False
        self._ask_to_close(self._page.app.exit)
        return True

    @property
    def _matters(self) -> bool:
        return not self._pad.is_blank and (not self._pad.now.winners or bool(self._pad.trouble))

    def _ask_to_close(self, then: Callable[[], object], *, again: bool = False) -> None:
        def discard() -> None:
            self._pad.close(keep=False)
            then()

        def keep() -> None:
            self._close()
            then()

        self._pad.retry()
        if not self._matters:
            keep()
        elif self._pad.trouble:
            answers: Answers = {
                "Stay": None,
                "Try again": partial(self._ask_to_close, then, again=True),
                "Save elsewhere": lambda: self._page.app.push_screen(SaveElsewhere(self._pad.save_elsewhere, keep)),
                "Export for a spreadsheet": self.export,
                "Close it anyway": keep,
            }
            failed = "still cannot be saved" if again else "could not be saved"
            self._quitting = self._ask(f"The latest scores {failed}, and would be lost.", answers)
        else:
            answers = {"Keep it for later": keep, "Discard it": discard, "Stay": None}
            self._quitting = self._ask("Keep this pad? It will be under Continue on the menu.", answers)

    def _ask_to_finish(self) -> None:
        now = self._pad.now
        question = f"Finish now? {now.names(now.after_finishing().winners)} would win on the standings."
        self._ask(named(question, now.players), {"Play on": None, "Finish now": partial(self._do, self._pad.finish)})

    def _do(self, change: Callable[..., None], *arguments: int) -> None:
        change(*arguments)
        self._carry_on()

    def _ask(self, question: str, answers: Answers) -> Ask:
        ask = Ask(Question(question, answers))
        ask.heading, ask.subheading = self._page.heading, self._page.subheading
        self._page.app.push_screen(ask)
        return ask
