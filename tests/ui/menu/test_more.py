from cardtable.core.options import read_options
from cardtable.games import find_game
from cardtable.storage.family_rules import keep_rules
from cardtable.storage.last_setup import Memory
from cardtable.ui.app import CardTableApp
from tests.ui.driving import choose, click_text, quick_settings, running, text, until


async def test_the_menu_reaches_the_printable_sheet_and_a_tournament(home):
    app = CardTableApp(settings=quick_settings())
    async with running(app) as pilot:
        await click_text(pilot, "More")
        await choose(app, "Phase 10: a score sheet to print")
        assert "set of 5" in (home / "phase10-sheet.html").read_text("utf-8")
        await pilot.press("enter")
        await choose(app, "Underdog: a tournament of bots")
        await pilot.press("enter")
        await until(app, lambda: "After 100 of 100" in text(app))
        assert "normal  wins" in text(app)


async def test_the_printed_sheet_follows_the_answer_about_runs_or_a_familys_rules(home):
    Memory(options={"phase10": {"runs": "any-colour"}}).keep()
    game = find_game("phase10")
    keep_rules(game, "Gran's", read_options(game.options, {"phases": "run5+run5"}))
    app = CardTableApp(settings=quick_settings())
    async with running(app) as pilot:
        for rules, shown in [("The usual rules", "Runs may mix colours"), ("Rules: Gran's", "run of 5 + run of 5")]:
            await click_text(pilot, "More")
            await choose(app, "Phase 10: a score sheet to print")
            await choose(app, rules)
            assert shown in (home / "phase10-sheet.html").read_text("utf-8")
