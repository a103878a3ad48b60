import pytest

from tests.net.wires import Lan


@pytest.fixture
async def lan(caplog):
    lan = Lan()
    yield lan
    await lan.close()
    assert not [record for record in caplog.get_records("call") if record.levelname == "ERROR"]
