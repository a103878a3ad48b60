"""A name that is put right is right in what was saved before."""

from unittest.mock import Mock

import pytest

from cardtable.games import GAMES
from cardtable.pad.pad import Pad
from cardtable.play.main_menu import main_menu
from cardtable.play.pad_players import reopen_pad
from cardtable.play.party import Party
from cardtable.play.saved_games import summary_today
from cardtable.storage.aliases import Alias, Aliases, add_alias
from cardtable.storage.saves import SaveFile
from cardtable.table.players import Player
from tests.storage.saves.saving import saved


def test_a_match_is_listed_and_goes_on_under_the_new_name_and_a_bot_keeps_its_own():
    path, _ = saved(names=("Miaa", Player("Robo", "easy")), moves=1)
    add_alias(Alias("Miaa", "Mia"))
    add_alias(Alias("Robo", "Rob"))
    assert summary_today(path).players == ("Mia", "Robo")
    assert main_menu(Mock()).details["Continue"] == "UnderTen: Mia and Robo"
    party = Party.resume(*SaveFile.open(path), pace=600)
    assert party.state.view.players == ("Mia", "Robo")
    party.close()


def test_a_pad_goes_on_under_the_new_name():
    pad = Pad.start(GAMES["underten"], ["Miaa", "Raj"])
    pad.close()
    add_alias(Alias("Miaa", "Mia"))
    pad = reopen_pad(pad.path)
    assert pad.players == ("Mia", "Raj")
    pad.close()


@pytest.mark.parametrize(
    ("changes", "renamed"),
    [
        ([("Lu", "Raj")], {}),
        ([("Lu", "Zoe"), ("Raj", "Zoe")], {"Lu": "Zoe"}),
        ([("Lu", "LU")], {"Lu": "LU"}),
        ([("Mia", "Maya"), ("Lu", "Mia")], {}),  # as Mia, Lu's win would go to Maya
    ],
)
def test_no_seat_takes_a_name_that_is_somebody_elses(changes, renamed):
    aliases = Aliases(tuple(Alias(*each) for each in changes))
    assert aliases.in_match(["Lu", "Raj"], ["Lu", "Raj"]) == renamed
