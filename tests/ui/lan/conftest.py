import pytest

from cardtable.ui.lan import hosting
from tests.net.conftest import lan  # noqa: F401


@pytest.fixture(autouse=True)
def any_free_port(monkeypatch):
    monkeypatch.setattr(hosting, "PORTS", [0])
