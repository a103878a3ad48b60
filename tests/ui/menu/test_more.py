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
