from datetime import datetime

from cardtable.table.players import Player
from cardtable.ui.saved.words import when
from tests.storage.saves.saving import saved
from tests.ui.driving import click_text, text
from tests.ui.saved.looking import AWKWARD, SIZES, open_history, opened, told


def row_of(pilot, name):
    return next(" ".join(row.split(name)[1].split()) for row in text(pilot.app).splitlines() if name in row)


async def test_it_counts_wins_by_game_and_charts_each_match():
    players = ["Mia", Player("Robo", "easy")]
    underdog = [saved("underdog", players, seed=seed, minute=seed)[1].match for seed in (1, 2, 3)]
    underten = saved("underten", players, minute=4)[1].match
    saved("phase10", moves=2)
    dogs, tens = sum(0 in match.winners for match in underdog), int(0 in underten.winners)
    async with opened(open_history) as pilot:
        assert row_of(pilot, "Mia") == f"{tens} of 1 {dogs} of 3 – {tens + dogs} of 4"
        assert "Raj" not in text(pilot.app)
        await pilot.press("right", "left", "left")
        assert "match 2 of 4" in text(pilot.app)
        assert row_of(pilot, "R Robo").startswith(str(underdog[1].scores[1]))
        await click_text(pilot, "Replay")
        assert "Underdog replay" in text(pilot.app)


async def test_with_nothing_finished_it_says_so():
    saved(moves=1)
    async with opened(open_history) as pilot:
        await pilot.press("enter", "left", "down", "c")
        assert "No match has been finished yet" in text(pilot.app)


async def test_every_player_can_be_reached_at_every_size_in_ascii():
    path, record = saved("underten", AWKWARD)
    path.with_name("bad.jsonl").write_text("eggs")
    async with opened(open_history, ascii_only=True) as pilot:
        for size in SIZES:
            await pilot.resize_terminal(*size)
            await pilot.press("end")
            shown = text(pilot.app)
            assert shown.replace("美", "").replace("咲", "").isascii()
            assert "Not counted: 1 save" in shown
            assert all(str(score) in shown for score in record.match.scores)
            assert shown.count("> ") >= 1 and " *" in shown


def test_dates_are_told_from_today():
    now = datetime(2026, 3, 1, 0, 5)
    dates = [now, datetime(2026, 2, 28, 23, 50), datetime(2026, 2, 27), datetime(2026, 3, 2)]
    assert [when(date, now) for date in dates] == ["today 00:05", "yesterday 23:50", "27 Feb 2026", "2 Mar 2026"]


async def test_a_typo_is_merged_and_taken_back_and_the_saves_stay_as_they_are(home):
    paths = [saved("underdog", [name, Player("Robo", "easy")], minute=len(name))[0] for name in ("Zeo", "Zoey")]
    before = [path.read_bytes() for path in paths]
    (home / "names.json").write_text("eggs")
    async with opened(open_history) as pilot:
        assert "names.json is damaged" in told(pilot)
        await pilot.press("n", "down", "enter", *"zoey", "enter")
        assert "Count Zeo's matches as Zoey's?" in text(pilot.app)
        await pilot.press("down", "enter")
        assert row_of(pilot, "Zoey").endswith("of 2")
        assert "Zeo" not in text(pilot.app)
        await pilot.press("n", "end", "enter")
        assert row_of(pilot, "Zeo").endswith("of 1")
    assert [path.read_bytes() for path in paths] == before
