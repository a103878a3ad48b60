import ast
import re
from pathlib import Path

import pytest

from cardtable import new_match
from cardtable.games import GAMES

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")
WHOLE_MATCH, STACKED = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)


def test_the_first_example_plays_a_match(capsys):
    exec(WHOLE_MATCH, {})
    scores, winners = ast.literal_eval(capsys.readouterr().out.replace(") (", "), ("))
    assert len(scores) == 2
    assert set(winners) in ({0}, {1}, {0, 1})


def test_the_stacked_example_prints_what_its_comments_say(capsys):
    exec(STACKED, {})
    assert capsys.readouterr().out.splitlines() == re.findall("  # (.*)", STACKED)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_move_and_every_field_of_a_view_is_described(game):
    fields = new_match(game.key, ["Mia", "Raj"]).view(None).__struct_fields__
    assert [name for name in (*fields, *game.move_examples.split(", ")) if f"`{name}`" not in PAGE] == []
