"""Questions, and messages that pass through the title bar."""

from unittest.mock import Mock

from cardtable.core.questions import Question, TextQuestion
from cardtable.ui.app import CardTableApp
from cardtable.ui.kit.ask import ask
from tests.ui.driving import choose, press, quick_settings, running, table_app, text


async def test_a_refused_answer_says_why_and_its_question_stays():
    app = table_app("underten", ["Mia"], 5)
    async with running(app):
        await press(app, "m")
        await choose(app, "Players", "Add a person or a bot")
        assert "at most 6 players" in app.notice
        assert "Add a person or a bot" in text(app)
        await press(app, "enter")
        assert "at most 6 players" in app.notice, "a doubled Enter must not wipe the reason"
        await press(app, "escape")
        assert "d Draw" in text(app)


async def test_a_refusal_that_is_asked_for_again_is_on_show_once():
    question = Question("Ready?", {"Deal": Mock(side_effect=ValueError("Nobody is ticked."))}, stays=True)
    app = CardTableApp(lambda app: ask(app, question), settings=quick_settings())
    async with running(app):
        await press(app, "enter", "enter", "enter")
        assert [each.message for each in app._notifications] == ["Nobody is ticked."]


async def test_a_long_answer_can_be_added_to():
    typed, phases = [], ", ".join(["run of 4 + set of 3 + set of 2"] * 19)
    app = CardTableApp(lambda app: ask(app, TextQuestion("Which?", typed.append, phases)), settings=quick_settings())
    async with running(app):
        await press(app, "end", ",", "1", "enter")
        assert typed == [f"{phases},1"]


async def test_many_messages_keep_one_timer():
    app = table_app("underten")
    async with running(app) as pilot:
        app.tell("One")
        await pilot.pause()
        before = sum(timer._task is not None for timer in app.screen._timers)
        for number in range(10):
            app.tell(f"Message {number}")
        await pilot.pause()
        assert "Message 9" in text(app)
        assert sum(timer._task is not None for timer in app.screen._timers) <= before


async def test_a_long_note_hides_neither_what_is_typed_nor_its_refusal():
    question = TextQuestion("Which one?", Mock(side_effect=ValueError("Not that.")), note="\n".join("x" * 25))
    app = CardTableApp(lambda app: ask(app, question), settings=quick_settings())
    async with running(app) as pilot:
        await press(app, "9", "9", "enter")
        await pilot.pause()
        assert all(words in text(app) for words in ("Which one?", "99", "Not that."))
