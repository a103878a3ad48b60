"""The rows of the table's menu about who is playing, and the questions before a match is finished or left."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cardtable.core.legs import whole_sheet
from cardtable.core.questions import Answers, Choices, Question, TextQuestion
from cardtable.play.asking import asking_answers
from cardtable.play.party import Party
from cardtable.play.players import players_page
from cardtable.play.seat_actions import own_answers
from cardtable.storage.export import export_folder
from cardtable.storage.saves import Journal, SaveFile
from cardtable.storage.saves.bin import BIN_DAYS
from cardtable.table.commands import Finish
from cardtable.table.messages import LinkStatus


def seat_answers(party: Party) -> Answers:
    """List what the table's menu can do about who is playing. These labels are their own ids."""
    answers: Choices = {**asking_answers(party)}
    if not party.in_charge:
        return {**answers, **own_answers(party)}
    answers["Players"] = partial(players_page, party)
    if party.state and not party.state.over:
        answers["Finish now, on the standings"] = partial(_confirm_finishing, party)
    return answers


def _confirm_finishing(party: Party) -> Question:
    answers = {"Go on playing": None, "Finish now": partial(party.command, Finish())}
    if party.state and whole_sheet(party.state.view).rounds:
        return Question("Finish now? Only finished rounds count, and the leader wins.", answers)
    return Question("Finish now? Nothing has been scored, so nobody wins.", answers)


def leaving(party: Party, then: Callable[[], object]) -> Question | None:
    """Ask whether to leave the match, or return None if nothing is at stake. `then` is called once it is left."""

    def leave(keep: bool) -> None:
        party.close(keep=keep)
        then()

    if not party.state:
        return None
    over = party.state.over or party.connection.status is LinkStatus.ENDED
    if party.runs_table:
        note = "The table closes for everyone." if party.lan else ""
        return Leaving("match", party.save, leave, over, note).question()
    if over:
        return None
    again = " You can join again for the same seat." if party.seats else ""
    return Question(f"Leave this match?{again}", {"Stay": None, "Leave": partial(leave, True)})


class Leaving(NamedTuple):
    """The questions before a match or a pad is left, which are the same for both."""

    noun: str
    save: SaveFile | Journal | None
    leave: Callable[[bool], object]  # is told whether to keep it
    over: bool
    note: str = ""
    rescues: Answers = {}  # further ways to keep what cannot be saved

    def question(self) -> Question | None:
        """Return the first question, or None if it is over and saved."""
        if unsaved := self._unsaved("is not saved"):
            return unsaved
        if self.over:
            return None
        text = f"Leave this {self.noun}? {self.note}".strip()
        return Question(
            f"{text}\nIf you discard it, Saved games can restore it for {BIN_DAYS} days.",
            {
                "Go on playing": None,
                "Leave, and keep it for later": partial(self._keep, "is not saved"),
                "Leave, and discard it": self._discard,
            },
        )

    def _unsaved(self, words: str) -> Question | None:
        if (save := self.save) is None:
            return None
        save.retry()
        if not save.unsaved:
            return None
        return Question(
            f"This {self.noun} {words}: {save.unsaved}.",
            {
                "Stay" if self.over else "Go on playing": None,
                "Try saving again": partial(self._keep, "still cannot be saved"),
                "Save it somewhere else": partial(self._ask_where, save),
                **self.rescues,
                "Leave, and lose what is not saved": partial(self._give_up, save),
            },
        )

    def _keep(self, words: str) -> object:
        return self._unsaved(words) or self.leave(True)

    def _discard(self) -> object:
        if unsaved := self._unsaved("is not saved"):  # the bin would hold only part of it
            return unsaved
        if self.save:
            self.save.discard()
        return self.leave(False)

    def _give_up(self, save: SaveFile | Journal) -> object:
        save.give_up()
        return self.leave(True)

    def _ask_where(self, save: SaveFile | Journal) -> TextQuestion:
        def submit(text: str) -> Question:
            return Question("\n".join(save_elsewhere(save, text, over=self.over)), {"Done": done})

        done = partial(self._keep, "is not saved")  # others may have played on meanwhile
        return TextQuestion("Save a copy in which folder? A memory stick will do.", submit, str(export_folder()))


def save_elsewhere(save: SaveFile | Journal, typed: str, *, over: bool) -> list[str]:
    """Copy a match or a pad to the folder that was typed, and say how to open it. Raises ValueError."""
    if not (folder := typed.strip().strip("\"'")):  # "Copy as path" adds quotes
        raise ValueError("Type the name of a folder.")
    path = save.save_elsewhere(Path(folder))
    if over and isinstance(save, SaveFile):
        return ["Saved. To watch it again, run:", f'cardtable replay "{path}"']
    return ["Saved. To go on with it, run:", f'cardtable resume "{path}"']
