import pytest

from cardtable.games import GAMES
from scripts.rules_pages import FOLDER, page


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_is_current(game):
    written = (FOLDER / f"{game.key}.md").read_text(encoding="utf-8")
    assert written == page(game), "run: .venv/bin/python scripts/rules_pages.py"
    assert "## This table's rulings" in written
