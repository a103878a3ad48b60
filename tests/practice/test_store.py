import random
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date

import pytest

from cardtable.practice.drills import drill_set
from cardtable.practice.people import person_called
from cardtable.practice.progress import count_results, progress_of
from cardtable.practice.store import Store
from tests.practice.learning import HIGH_CARD, graded, high_card, reviewed  # noqa: F401

WRITER = """
from cardtable.practice.store import Store
store = Store()
for number in range(len(store.read(tuple[int], "SELECT 1 FROM people")), 10**6, 2):
    store.write(*[("INSERT INTO people VALUES (?, ?, 0)", (number + half, "x" * 5000)) for half in (0, 1)])
    print(number + 2, flush=True)
"""


def test_a_kill_loses_no_write_that_returned_and_leaves_none_half_done():
    for lines in (1, 7, 20):
        with subprocess.Popen([sys.executable, "-c", WRITER], stdout=subprocess.PIPE) as process:
            told = [int(process.stdout.readline()) for _ in range(lines)][-1]
            process.kill()
        store = Store()
        [(kept,)] = store.read(tuple[int], "SELECT count(*) FROM people")
        assert (kept >= told, kept % 2, store.take_fault()) == (True, 0, "")


@pytest.mark.parametrize("damage", [lambda data: b"not a database" * 50, lambda data: data[:5000]])
def test_a_damaged_file_is_set_aside_with_a_message_and_the_review_made_again(home, damage):
    path, store = high_card(), Store()
    before = reviewed(path).mistakes
    store.path.write_bytes(damaged := damage(store.path.read_bytes()))
    assert reviewed(path, store=store).mistakes == before
    [aside] = home.glob("practice-damaged-*.db")
    assert aside.read_bytes() == damaged
    assert f"was damaged, and is now {aside.name}" in store.take_fault()
    assert not store.take_fault()


def test_no_changed_byte_stops_anything_or_changes_a_review():
    path, mia, chance = high_card(rounds=5), person_called("Mia"), random.Random(1)
    before = reviewed(path).mistakes
    count_results(store := Store())
    sound = store.path.read_bytes()
    for at in chance.sample([at for at, byte in enumerate(sound) if byte], 20):
        store.path.write_bytes(sound[:at] + bytes([sound[at] ^ chance.randrange(1, 256)]) + sound[at + 1 :])
        progress_of(store, mia, HIGH_CARD)
        assert len(drill_set(store, mia, [HIGH_CARD], date.today())) == 5
        assert reviewed(path).mistakes == before


def test_a_newer_file_is_left_alone():
    store = Store()
    reviewed(path := high_card())
    with closing(sqlite3.connect(store.path)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = store.path.read_bytes()
    assert reviewed(path, store=store).judged == 3
    assert "newer cardtable" in store.take_fault()
    assert store.path.read_bytes() == before


def test_a_review_is_still_given_where_it_cannot_be_kept():
    path, store = high_card(), Store()
    store.path.mkdir()
    assert reviewed(path, store=store).judged == 3
    assert "cannot be kept" in store.take_fault()
    assert store.path.is_dir()
