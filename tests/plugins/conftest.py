import sys

import pytest

from cardtable.games import GAMES
from cardtable.games.entry_points import entry_points
from cardtable_hearts import Hearts
from tests.net.conftest import lan as lan
from tests.plugins.market import Market


@pytest.fixture
def hearts(monkeypatch):
    monkeypatch.setitem(GAMES, "hearts", Hearts())
    return GAMES["hearts"]


@pytest.fixture
def market(monkeypatch):
    monkeypatch.setitem(GAMES, "market", Market())
    return GAMES["market"]


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Lays out a package as pip would, and has the games looked for again."""
    monkeypatch.delenv("CARDTABLE_PLUGINS")
    monkeypatch.setattr("cardtable.games.registry.entry_points", lambda group, _: entry_points(group, [tmp_path]))
    monkeypatch.syspath_prepend(tmp_path)
    names = []

    def install(name, entry_points, source=""):
        names.append(name)
        (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
        (info := tmp_path / f"{name}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[cardtable.games]\n{entry_points}\n")
        GAMES.__init__()
        vars(GAMES).pop("_plug_ins", None)

    before = dict(vars(GAMES))
    yield install
    vars(GAMES).clear()
    vars(GAMES).update(before)
    for name in names:
        sys.modules.pop(name, None)
