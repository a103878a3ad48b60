from contextlib import asynccontextmanager

import pytest

from tests.net.wires import Lan


@pytest.fixture
async def lan(caplog):
    async with open_lan(caplog) as lan:
        yield lan


@asynccontextmanager
async def open_lan(caplog):
    """Afterwards, nothing may have logged an error."""
    lan = Lan()
    yield lan
    await lan.close()
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
