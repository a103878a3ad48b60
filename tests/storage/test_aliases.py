import errno

import pytest

from cardtable.storage.aliases import Alias, add_alias, load_aliases, remove_alias

TYPO, SPELLING = Alias("Zeo", "Zoe"), Alias("Zoe", "Zoë")


def test_any_one_change_can_be_taken_back():
    add_alias(TYPO)
    add_alias(SPELLING)
    assert load_aliases().person("ZEO") == "Zoë"
    remove_alias(TYPO)
    assert [load_aliases().person(name) for name in ("Zeo", "Zoe")] == ["Zeo", "Zoë"]


def test_a_write_that_stops_short_leaves_the_earlier_names(monkeypatch):
    def full(path, target):
        raise OSError(errno.ENOSPC, "No space left on device")

    add_alias(TYPO)
    monkeypatch.setattr("pathlib.Path.replace", full)
    with pytest.raises(ValueError, match=r"Cannot write .*no space left"):
        add_alias(SPELLING)
    assert load_aliases().changes == (TYPO,)


@pytest.mark.parametrize(
    "damage",
    [b"", b'{"version":1,"changes":[{"was":"Zeo"', b'"\xff"', b'{"version":1,"changes":[{"was":"A","now":""}]}'],
)
def test_a_damaged_file_is_set_aside_whole_by_whoever_will_say_so(home, damage):
    add_alias(TYPO)
    (home / "names.json").write_bytes(damage)
    assert load_aliases().changes == ()
    fault = load_aliases(set_aside=True).fault
    [kept] = home.glob("names*")
    assert (kept.name in fault, kept.read_bytes()) == (True, damage)
    add_alias(SPELLING)
    assert load_aliases().changes == (SPELLING,)


def test_a_newer_file_is_left_alone(home):
    add_alias(TYPO)
    (home / "names.json").write_text('{"version":2}')
    with pytest.raises(ValueError, match="newer version"):
        add_alias(SPELLING)
    assert (home / "names.json").read_text() == '{"version":2}'
