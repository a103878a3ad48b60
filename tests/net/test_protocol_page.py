import asyncio
import re
import sys

from cardtable.net.headless import run_headless
from tests.net.wires import PATIENCE


async def test_the_client_in_the_manual_plays_a_whole_match(lan, pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "protocol.md").read_text("utf-8")
    program = re.search(r"```python\n(.*?)```", page, re.S)[1]
    host = await lan.host(bots=1, code="")
    client = await asyncio.create_subprocess_exec(sys.executable, "-c", program, str(host.port), stdout=-1)
    _, (said, _) = await asyncio.wait_for(asyncio.gather(run_headless(host, print), client.communicate()), PATIENCE)
    assert said.decode().strip() == f"scores {list(host.table.match.scores)}"
