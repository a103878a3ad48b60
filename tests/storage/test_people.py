import shutil

from cardtable.games import find_game
from cardtable.pad.pad import Pad
from cardtable.storage.aliases import Alias, add_alias, remove_alias
from cardtable.storage.last_setup import recall
from cardtable.storage.people import family, forget_person, last_players, last_sharing, remember_people
from tests.release.programs import FIXTURES


def test_everywhere_that_names_were_kept_carries_over(home):
    shutil.copytree(FIXTURES / "0cb47b3" / "home", home, copy_function=shutil.copyfile)
    recall().keep()  # as anything may do before the list is first asked for
    assert family()[:5] == ["Nani", "Kofi", "Ann", "Émile", "Zoë"]
    assert [(each.name, each.level, each.hints) for each in last_players()] == [
        ("Nani", "", True),
        ("Sprocket", "expert", True),
        ("Kofi", "", False),
    ]
    remember_people(["Lu"])
    (home / "last-names.txt").unlink()
    assert last_sharing() == ["Ann", "Émile"]
    forget_person("Zoë")
    assert not {"Zeo", "Zoë"} & set(family())


def test_somebody_who_only_practised_carries_over(home):
    home.mkdir()
    shutil.copy(FIXTURES / "0cb47b3" / "home" / "practice.db", home)
    assert "Zeo" in family()


def test_the_players_of_the_last_pad_carry_over():
    pad = Pad.start(find_game("underten"), ["Gran", "Player 2", "Al"])
    pad.count_turn(1)
    pad.close()
    assert family() == ["Gran", "Al"]
    assert [each.name for each in last_players()] == ["Gran", "Player 2", "Al"]


def test_a_merge_in_the_family_table_shows_in_the_list_and_can_be_taken_back():
    remember_people(["Miaa", "Raj", "Mia"])
    add_alias(merge := Alias("Miaa", "Mia"))
    remember_people(["Raj"])
    assert family() == ["Raj", "Mia"]
    remove_alias(merge)
    assert family() == ["Raj", "Miaa", "Mia"]
