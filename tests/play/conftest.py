import pytest

from cardtable.games.phase10.length import Length


@pytest.fixture
def one_length(monkeypatch):
    """For a test that goes through hundreds of lists of phases, and does not read how long each would take."""
    monkeypatch.setattr("cardtable.games.phase10.length.match_length", lambda rules, players: Length(10, 200))
