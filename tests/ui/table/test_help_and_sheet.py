import pytest
from msgspec.structs import replace

from cardtable import new_match
from cardtable.core.view import Row
from cardtable.games import GAMES
from cardtable.ui.app import CardTableApp
from cardtable.ui.table.sheet import SheetScreen
from tests.ui.driving import SIZES, press, quick_settings, running, table_app, text


@pytest.mark.parametrize("game", GAMES)
async def test_help_fits_one_screen(game):
    app = table_app(game)
    async with running(app) as pilot:
        await press(app, "?")
        for size in SIZES.values():
            await pilot.resize_terminal(*size)
            await pilot.pause()
            assert "How to play" in text(app)
            assert "tab m q" in text(app)


async def test_help_leads_to_the_rules_of_this_table():
    app = table_app("underten", options={"limit": 130})
    async with running(app, (100, 90)) as pilot:
        await pilot.press("?", "r")
        await pilot.pause()
        assert "rules at this table" in text(app)
        assert "130" in text(app)


async def test_the_sheet_adds_up_marks_who_went_out_and_exports(home):
    rows = [Row((4, 31), (4, 31), ("won", "")), Row((2, 27), (6, 58), ("won", "out"))]
    view = replace(new_match("underten", ["Mia", "Al[/]"], options={"limit": 50}).view(0), sheet=tuple(rows))
    app = CardTableApp(lambda app: app.push_screen(SheetScreen("UnderTen", view)), settings=quick_settings())
    async with running(app) as pilot:
        assert "+27 = 58" in text(app)
        assert "OUT" in text(app)
        await pilot.press("e")
        (exported,) = home.rglob("*.csv")
        assert "Al[/]" in exported.read_text("utf-8-sig")
