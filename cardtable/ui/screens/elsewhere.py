"""Asking for another folder, when a match or a pad cannot be saved in its own."""

from collections.abc import Callable
from pathlib import Path

from textual.app import ComposeResult

from cardtable.play.questions import Question
from cardtable.storage.export import export_folder
from cardtable.ui.kit.ask import Ask
from cardtable.ui.kit.fields import Field
from cardtable.ui.kit.form import FormPage
from cardtable.ui.kit.keys import Key
from cardtable.ui.kit.note import Note


class SaveElsewhere(FormPage):
    """Stays until `save` works in the folder given, shows where the copy is, and only then calls `then`."""

    heading = "Save elsewhere"

    def __init__(self, save: Callable[[Path], Path], then: Callable[[], object]) -> None:
        super().__init__()
        self._save, self._then = save, then
        self._folder = Field(str(export_folder()), most=1000)

    def body(self) -> ComposeResult:
        yield Note("Save a copy in which folder? A memory stick will do.", classes="title")
        yield self._folder
        yield self.trouble

    def keys(self) -> list[Key]:
        return [Key("enter", "Save", self._try), Key("escape", "Back", self.back, pinned=True)]

    def _try(self) -> None:
        typed = self._folder.value.strip().strip("\"'")  # "Copy as path" adds quotes
        with self.checking():
            if not typed:
                raise ValueError("Type the name of a folder.")
            said = f'Saved. To go on with it, run:\ncardtable resume "{self._save(Path(typed))}"'
            self.back()
            self.app.push_screen(Ask(Question(said, {"Done": self._then})))
