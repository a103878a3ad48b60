from pathlib import Path

import msgspec
import pytest

from cardtable.net.lan_file import KeptGuest, LanFile, read_lan_file

KEPT = LanFile(id="a1", code="K7QF", bind="127.0.0.1", here=("Zoë",), guests=(KeptGuest("t", "Ann", True),))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_copy_that_went_through_windows_is_read(encoding):
    text = msgspec.json.encode(KEPT).decode() + "\r\n"
    assert read_lan_file(text.encode(encoding), None) == KEPT


@pytest.mark.parametrize("data", [b"", b"\xff", b"[" * 100_000, b'{"id":7}'], ids=range(4))
def test_a_damaged_one_is_named(data):
    with pytest.raises(ValueError, match=r"evening\.lan, which lists"):
        read_lan_file(data, Path("evening.jsonl"))
