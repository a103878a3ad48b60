"""What the main menu and setup lead to in plain mode."""

from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from typing import Any

from cardtable.core.game import Game
from cardtable.core.options import Choice
from cardtable.core.questions import Answer, Question
from cardtable.net.host import Host
from cardtable.net.opening import open_as_arranged
from cardtable.net.tokens import seat_to_continue
from cardtable.pad.pad import Pad
from cardtable.play.family.book import FamilyBook
from cardtable.play.front_end import NewTable
from cardtable.play.main_menu import main_menu
from cardtable.play.pad_players import reopen_pad
from cardtable.play.party import Party
from cardtable.play.saved_games import summary_today
from cardtable.practice.due import drills_due
from cardtable.practice.store import Store
from cardtable.storage.history import read_history
from cardtable.storage.saves import SaveFile, Summary
from cardtable.storage.saves.places import saves_folder
from cardtable.storage.settings import all_settings, load_settings
from cardtable.ui.plain.conversation import Conversation
from cardtable.ui.plain.hosting import sit_at
from cardtable.ui.plain.joining import Joining
from cardtable.ui.plain.lesson import give_lesson
from cardtable.ui.plain.pad import keep_score
from cardtable.ui.plain.practice import Practising
from cardtable.ui.plain.reader import TO_THE_TOP, Reader
from cardtable.ui.plain.saved import SavedGames
from cardtable.ui.plain.speech import without_markup
from cardtable.web import open_gateway, resume_gateway


class Spoken:
    """The `FrontEnd` of plain mode."""

    def __init__(self, reader: Reader) -> None:
        self._reader, self._settings = reader, load_settings()
        self._saved = SavedGames(reader, self.resume)

    async def run(self) -> None:
        """Offer the main menu again and again. Raises Quit."""
        self._reader.say(*filter(None, [self._settings.fault]))
        while True:
            store = Store()
            menu = main_menu(self, seat_to_continue(Joining(self._reader).go_back), drills_due(store, date.today()))
            if store.mended:
                self.tell(store.take_fault())
            try:
                await self._reader.follow(menu)
            except ValueError as refusal:
                self.tell(str(refusal))

    @property
    def pace(self) -> float:
        return self._settings.pace

    def tell(self, text: str) -> None:
        self._reader.say(text)

    async def play(self, party: Party) -> object:
        with closing(party):
            await Conversation(party, self._reader.console).run()
        return TO_THE_TOP

    async def host(self, table: NewTable) -> object:
        host = await open_as_arranged(table, self.pace)
        try:
            await open_gateway(host)
        except ValueError as error:
            self.tell(f"Phones cannot join: {error}")
        return await sit_at(self._reader, host)

    def pad(self, pad: Pad) -> object:
        return keep_score(self._reader, pad)

    async def resume(self, save: Summary) -> object:
        if save.is_pad:
            return self.pad(reopen_pad(save.path))
        file, saved = SaveFile.open(save.path)
        if file.lan is None:
            return await self.play(Party.resume(file, saved, self.pace))
        return await sit_at(self._reader, await resume_gateway(await Host.reopen(file, saved, pace=self.pace)))

    async def lesson(self, game: Game[Any], then: Callable[[], object] | None = None) -> object:
        await give_lesson(self._reader, game)
        return then() if then else None

    def rules(self, game: Game[Any]) -> None:
        self._reader.say(*without_markup(game.words.rules(None)))

    def strategy(self, game: Game[Any]) -> None:
        self._reader.say(*without_markup(game.strategy()))

    def join(self) -> object:
        return Joining(self._reader).which_table()

    def saves(self) -> Question:
        return self._saved.question()

    def history(self) -> Question:
        history = read_history(set_aside=True)
        self._reader.say(*filter(None, [history.aliases.fault]))
        book = FamilyBook(
            history, lambda match: self._saved.ways_to_look(summary_today(saves_folder() / match.result.file))
        )
        return book.question()

    def practice(self) -> Question:
        return Practising(self._reader).question()

    def settings(self) -> Question:
        rows = [
            Answer(each.name, f"{each.label}: {each.values[self._settings[each.name]]}", partial(self._ask, each))
            for each in all_settings()
        ]
        return Question.page("Settings", rows, self.settings, "Changes are kept as you make them. Type back to leave.")

    def _ask(self, setting: Choice) -> Question:
        def change(value: str) -> None:
            self._settings.change(setting.name, value)
            self._reader.say(*filter(None, [self._settings.fault]))

        return Question(setting.label, {words: partial(change, value) for value, words in setting.values.items()})
