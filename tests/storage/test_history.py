import shutil
from datetime import date, datetime

import pytest

from cardtable.storage.aliases import Alias
from cardtable.storage.history import ahead_of, careers, champions, of_month, read_history, records
from cardtable.storage.left_out import leave_out, put_back
from cardtable.storage.saves import read_match, read_summary
from cardtable.storage.saves.places import saves_folder
from cardtable.storage.saves.results import Attempt
from cardtable.table.players import Player
from tests.pad.keeping import correct, new_pad, score
from tests.storage.results import history, result
from tests.storage.saves.saving import FIXTURES, saved


def test_wins_streaks_and_who_is_ahead_are_counted_by_person_and_bots_are_kept_apart():
    found = history(
        result(1, "mia Raj"),
        result(4, "Robo Raj Mia", bots=(0,)),
        result(2, "MIA Lu Raj", places=(1, 1, 3)),
        result(3, "Mia Robo", bots=(1,)),
        result(5, "Raj Mia"),
        result(6, "Tom Mia", places=(2, 2)),
    )
    counted = [(each.name, each.won, each.played, each.streak, each.best_streak) for each in careers(found.family)]
    assert counted == [("Mia", 2, 4, 0, 2), ("Lu", 1, 1, 1, 1), ("Raj", 1, 4, 1, 1)]
    assert ahead_of(found.family) == {
        "Mia": {"Raj": 2, "Lu": 0},
        "Raj": {"Mia": 2, "Lu": 0},
        "Lu": {"Mia": 0, "Raj": 1},
    }
    assert [match.result.file for match in found.against_bots] == ["3"]


def test_merged_names_are_one_person_with_the_better_place():
    found = history(result(1, "zeo Raj Zoe"), result(2, "Zoe Zeo"), aliases=(Alias("Zeo", "Zoe"), Alias("Zoe", "Zoë")))
    assert [match.places for match in found.family] == [{"Zoë": 1, "Raj": 2}]


def test_a_night_runs_past_midnight_and_so_does_its_month():
    times = [datetime(2026, 1, 31, 23), datetime(2026, 2, 1, 1), datetime(2026, 2, 1, 9)]
    matches = history(*map(result, times, ["Mia Raj", "Raj Mia", "Raj Mia"])).family
    assert [match.night for match in matches] == [date(2026, 1, 31), date(2026, 1, 31), date(2026, 2, 1)]
    assert champions(of_month(matches, date(2026, 1, 5))) == (["Mia", "Raj"], 1)
    assert champions(matches) == (["Raj"], 2)


def test_a_record_that_is_equalled_stays_with_its_holder():
    figures = {"Lu": 12, "Mia": 9, "Raj": 9}
    results = [
        result(day, f"{name} Tom", attempts=(Attempt("Quickest", "hand", True, figure, (0,)),))
        for day, (name, figure) in enumerate(figures.items(), 1)
    ]
    assert records(history(*results).family)["Quickest"].holders == ["Mia"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("underten", None),
        ("underten", {"mode": "wins", "wins": 2}),
        ("underten", {"mode": "round"}),
        ("underdog", None),
    ],
)
def test_a_saves_places_are_those_of_the_winners_screen(game, options):
    for seed in range(4):
        path, record = saved(game, ("Mia", "Raj", "Lu", "Tom", "Ada"), options, seed=seed)
        assert read_summary(path).places == record.match.view(None).places


def test_a_games_records_are_measured_for_its_people_alone():
    path, record = saved("underdog", ["Mia", Player("Robo", "easy")])
    best = max(row.points[0] for row in record.match.sheet)
    assert read_summary(path).attempts == (
        Attempt("Best round", "point", False, best, (0,)),
        Attempt("Highest score in 3 rounds", "point", False, record.match.scores[0], (0,)),
    )


def test_a_match_is_left_out_and_put_back():
    path, _ = saved("underdog")
    leave_out(path.name)
    assert (read_history().family, len(read_history().matches)) == ([], 1)
    put_back(path.name)
    assert len(read_history().family) == 1


def test_a_match_keeps_the_night_that_it_was_won_whatever_its_files_date(monkeypatch):
    monkeypatch.setattr("cardtable.storage.saves.match_file.time_now", lambda: "2025-03-14T21:00:00")
    path, record = saved("underdog")
    assert [match.night for match in read_history().family] == [date(2025, 3, 14)]
    assert read_match(path).record.match.winners == record.match.winners


def test_a_pad_that_is_put_right_later_keeps_its_night(monkeypatch):
    monkeypatch.setattr("cardtable.pad.pad.time_now", lambda: "2025-03-14T21:00:00")
    pad = score(new_pad("underten", saved=True), "mia|4|12|k 9")
    pad.finish()
    monkeypatch.setattr("cardtable.pad.pad.time_now", lambda: "2025-04-02T10:00:00")
    correct(pad, 1, {"hand 1": "13"})
    pad.close()
    assert [match.night for match in read_history().family] == [date(2025, 3, 14)]


def test_a_copy_of_an_older_save_belongs_to_the_night_that_it_began():
    saves_folder().mkdir(parents=True)
    path = saves_folder() / "copy.jsonl"
    shutil.copyfile(FIXTURES / "phase10-finished.jsonl", path)
    began = datetime.fromisoformat(read_match(path).record.header.started)
    assert [match.result.played.timestamp() for match in read_history().matches] == [began.timestamp()]
