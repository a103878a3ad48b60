import pytest
from hypothesis import settings
from textual import constants

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Otherwise a plain terminal would give the tests sixteen colours.
constants.COLOR_SYSTEM = "truecolor"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real settings, saves or network, or depends on the terminal it runs in."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    monkeypatch.setenv("CARDTABLE_DISCOVERY", "off")
    monkeypatch.setenv("CARDTABLE_BIND", "127.0.0.1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def no_waiting(monkeypatch):
    """Results and curtains take a key at once."""
    monkeypatch.setattr("cardtable.play.turns.SETTLE", 0)
