"""The main menu, setup and the family's list, as questions."""

from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from cardtable.core.questions import MOST_ROWS, TextQuestion
from cardtable.games import GAMES
from cardtable.pad.pad import Pad
from cardtable.play.dialogs import seat_answers
from cardtable.play.family.names import Names
from cardtable.play.pad_players import Players
from cardtable.play.party import Party
from cardtable.play.players import players_page
from cardtable.play.setup import Setup
from cardtable.storage.aliases import load_aliases
from cardtable.storage.last_setup import Memory
from cardtable.storage.people import family, last_players, remember_people, remember_players
from cardtable.table import commands as do
from cardtable.table.players import Player
from cardtable.table.table import Table
from cardtable.ui.plain import players as plain_players
from tests.play.test_players import answer
from tests.storage.results import history, result
from tests.table.sitting import dealt_table

SIX = ["Mia", "Raj", "Lu", "Tom", "Gran", "Zoë"]


def follow(question, *steps):
    """Each step is part of an answer's label, or what is typed."""
    for step in steps:
        if isinstance(question, TextQuestion):
            question = question.submit(step)
        else:
            question = next(row for row in question.rows if step in row.label).then()
    return question


def setting_up(*names):
    Memory(tried={"underten"}).keep()
    remember_players([Player(name) for name in names])
    front = Mock(pace=600)
    return Setup(GAMES["underten"], front), front


def test_ticks_choose_who_plays_and_no_row_moves():
    remember_people(["Gran"])
    remember_players([Player("Mia"), Player("Raj")])
    setup = Setup(GAMES["underten"], Mock(pace=600))
    ticks = follow(setup.question(), "Who")
    follow(ticks, "Mia"), follow(ticks, "Gran")
    assert [*ticks.refresh().answers][:3] == ["[ ] Mia", "[x] Raj", "[x] Gran"]
    follow(setup.question(), "Deal", "Deal me in")
    assert [each.name for each in last_players()] == ["Raj", "Gran"]


def test_too_many_or_too_few_are_told_so_and_nobody_is_lost():
    setup, front = setting_up(*SIX, "Al")
    with pytest.raises(ValueError, match="2 to 6 players, not 7"):
        follow(setup.question(), "Deal")
    follow(setup.question(), "Who", "Mia")
    with pytest.raises(ValueError, match="room for 6"):
        follow(setup.question(), "Who", "Add a", "Somebody new", "Kit")
    assert sorted(family()) == sorted([*SIX, "Al"])
    assert not front.play.called


def test_a_hosted_table_can_be_open_and_only_a_table():
    setup, front = setting_up("Mia", "Raj")
    follow(setup.question(), "Where", "Phones and")
    follow(setup.question(), "Open the table")
    table = front.host.call_args.args[0]
    assert [each.name for each in table.places] == ["Mia", *[""] * 5]
    assert (table.needs_code, table.table_only, table.hints) == (True, False, False)
    follow(setup.question(), "Where", "as the table"), follow(setup.question(), "Let in")
    follow(setup.question(), "Open the table")
    table = front.host.call_args.args[0]
    assert ({each.name for each in table.places}, table.needs_code, table.table_only) == ({""}, False, True)
    assert [each.name for each in last_players()] == ["Mia", "Raj"]


def at_table(*names):
    remember_players([Player(name) for name in names])
    return Party.at(dealt_table("underten", names, pace=600))


def test_a_name_put_right_at_the_table_is_right_in_the_next_setup():
    answer(at_table("Miaa", "Raj"), "Miaa", "Rename", "Mia")
    assert [each.name for each in last_players()] == family() == ["Mia", "Raj"]
    assert load_aliases().person("Miaa") == "Mia"
    with pytest.raises(ValueError, match="Miaa is now called Mia"):
        follow(Setup(GAMES["underten"], Mock()).question(), "Who", "Add a", "Somebody new", "Miaa")


def test_somebodys_old_name_is_given_to_nobody_else_since_its_wins_would_be_theirs():
    party, pad = at_table("Miaa", "Raj"), Pad(GAMES["underten"], ["Mia", "Raj"])
    answer(party, "Miaa", "Rename", "Mia")
    setup, on_pad = Setup(GAMES["underten"], Mock()).question(), Players(pad, Mock(), {}).page()
    in_family_table = Names(history(result(1, "Mia Raj")), Mock()).answers("Raj")["Rename Raj"]()
    for question in (
        answer(party, "Raj", "Rename"),
        answer(party, "Add", "A person"),
        follow(setup, "Who", "Order", "Raj", "Rename"),
        follow(on_pad, "Raj", "Rename"),
        follow(on_pad, "Add"),
        in_family_table,
    ):
        with pytest.raises(ValueError, match="miaa is now called Mia"):
            question.submit("miaa")
    with pytest.raises(ValueError, match="Miaa is now called Mia"):
        plain_players.rename(party, "Raj to Miaa")
    answer(party, "Mia", "Rename", "Miaa")
    assert family() == ["Miaa", "Raj"]


def test_the_family_table_asks_before_merging_with_somebody_who_has_finished_no_match():
    remember_people(["Gran"])
    question = Names(history(result(1, "Mia Raj")), Mock()).answers("Raj")["Rename Raj"]().submit("gran")
    assert question.text.startswith("Count Raj's matches as Gran's?") and not load_aliases().changes


def test_two_people_are_merged_only_when_somebody_says_so():
    remember_people(["Gran"])
    question = answer(at_table("Mia", "Raj"), "Raj", "Rename", "Gran")
    follow(question, question.rows[0].label)
    assert (load_aliases().changes, sorted(family())) == ((), ["Gran", "Mia", "Raj"])
    follow(question, "Yes")
    assert sorted(family()) == ["Gran", "Mia"]


def test_the_next_player_1_is_somebody_else():
    answer(at_table("Player 1", "Raj"), "Player 1", "Rename", "Mia")
    assert (load_aliases().changes, [each.name for each in last_players()]) == ((), ["Mia", "Raj"])


def test_a_guest_with_a_family_name_renames_nobody_at_the_host():
    remember_people(["Mia", "Raj"])
    table = Table(GAMES["underten"], [Player("Lu"), Player("Mia", device="phone")], pace=600)
    table.start()
    phone = Party([table.connect_guest("phone")], lan=True)
    for name in ("Amelia", "Raj"):
        seat_answers(phone)["Change my name"]().submit(name)
    question = answer(Party.at(table), "Raj", "Rename", "Raj B")
    assert question.rows[0].label == "No, only here"
    assert (table.players[1].name, load_aliases().changes, family()) == ("Raj B", (), ["Mia", "Raj"])


def test_a_person_is_added_at_a_table_from_the_list():
    remember_people(["Gran"])
    party = at_table("Mia", "Raj")
    assert [*answer(party, "Add", "A person").answers][:2] == ["Gran", "Somebody new, by name"]
    answer(party, "Add", "A person", "Gran", "Deal")
    assert "Gran" in [each.name for each in party.info.known]


@pytest.mark.parametrize("over", [False, True])
def test_the_players_page_has_nine_rows_with_six_players_and_watchers_and_reaches_them_all(over):
    party = at_table(*SIX)
    if over:
        party.command(do.Finish())
    party.public.info = replace(party.info, watchers=tuple(f"Cousin {number}" for number in range(12)))
    page = players_page(party)
    labels = [*page.answers, *follow(page, "More").answers]
    assert all(any(words in label for label in labels) for words in (*SIX, "Watching", "Add a", "Hints"))
    assert len(page.rows) == MOST_ROWS
