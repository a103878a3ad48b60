from datetime import datetime
from pathlib import Path

from cardtable.storage.aliases import Alias, Aliases
from cardtable.storage.history import careers
from cardtable.storage.saves import Summary


def summary(day, game, players, winners, bots=(), is_pad=False):
    scores = (0,) * len(players)
    return Summary(Path(f"{day}"), is_pad, game, players, bots, scores, (), winners, datetime(2026, 1, day))


def test_matches_and_wins_are_counted_by_person_and_game():
    saves = [
        summary(1, "underten", ("mia", "Raj"), (0,)),
        summary(4, "underdog", ("Raj", "Mia", "Robo"), (2,), bots=(2,)),
        summary(2, "underten", ("MIA", "Raj", "Lu"), (0, 2)),
        summary(3, "phase10", ("Raj", "Mia"), (0,), is_pad=True),
        summary(5, "phase10", ("Mia", "Tom"), ()),
    ]
    found = careers(saves)
    assert [(each.name, each.matches, +each.wins) for each in found] == [
        ("Mia", {"underten": 2, "underdog": 1, "phase10": 1}, {"underten": 2}),
        ("Raj", {"underten": 2, "underdog": 1, "phase10": 1}, {"phase10": 1}),
        ("Lu", {"underten": 1}, {"underten": 1}),
    ]
    assert [save.played.day for save in found[0].saves] == [4, 3, 2, 1]


def test_merged_names_are_one_person_and_a_match_with_both_counts_once():
    saves = [
        summary(1, "underten", ("zeo", "Raj"), (0,)),
        summary(2, "underten", ("Zoe", "Zeo"), (0,)),
        summary(3, "underten", ("Zoe", "Zeo"), (1,), bots=(1,)),
    ]
    zoe, raj = careers(saves, Aliases((Alias("Zeo", "Zoe"), Alias("Zoe", "Zoë"))))
    assert (zoe.name, zoe.wins.total(), zoe.matches.total()) == ("Zoë", 2, 3)
    assert (raj.saves[0].players, zoe.saves[0].players) == (("Zoë", "Raj"), ("Zoë", "Zeo"))
