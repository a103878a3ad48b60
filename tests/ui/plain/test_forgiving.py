"""Undo, and players coming and going, in plain mode."""

import re

import pytest

from cardtable.core.standings import Standing
from cardtable.play.party import Party
from cardtable.storage.people import family, rename_person
from tests.table.sitting import dealt_table, play_to_pause
from tests.ui.plain.test_conversation import guest, piped, sit, underten  # noqa: F401  (a fixture)


async def test_undo_is_for_whoever_here_moved_last():
    table = underten()
    said = await piped(Party.at(table), "draw deck\nthrow KC\nundo\nthrow 10C\ndraw deck\nundo\n")
    after = said.partition("Mia took back a move.\n")[2]
    assert after.startswith("Pass to Mia.")
    assert "Raj has already drawn from the deck" in after
    assert [str(each.move) for each in table.record.round.moves] == ["draw deck", "throw 10C", "draw deck"]


async def test_players_come_and_go_and_the_sheet_stays_whole():
    table = dealt_table("underdog", ["Mia", "Up to Zeo"], pace=600)
    play_to_pause(table)
    mia = table.match.scores[0]
    script = "add Al\ndrop mia\nrename up to zeo to Zoe\nscores\nadd Mia\n1\nadd bot\ndrop Al\n"
    said = await piped(Party.at(table), script)
    for line in ("Al joined the match.", "Mia left the match.", "Up to Zeo is now Zoe.", f"Mia left: score {mia}."):
        assert f"\n{line}\n" in said
    assert f"Round 1. Mia: plus {mia} makes {mia}" in said
    assert "Robo joins at the next deal.\n" in said and "Al leaves after this round" in said
    assert said.count("Type help") == 1
    assert family() == ["Zoe", "Al"]
    assert table.match.players == ("Zoe", "Al", "Mia")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("add", "Say who is joining"),
        ("add raj", "Two players are called"),
        ("add bot genius", "genius"),
        ("drop Zoe", 'Nobody here is called "Zoe". Say who is leaving: drop Mia or drop Raj.'),
        ("rename Mia", "Give both names"),
        ("rename Mia to Raj", "Two players are called"),
        ("add Zoe on 200 points", "from 0 to 50"),
        ("add Zoe on phase 2", "phase of their own"),
        ("add Zoe for Raj", "Raj is no bot"),
        ("set Raj expert", "Raj is no bot"),
        ("set Zoe expert", "a player's name"),
        ("again", "not over yet"),
        ("undo", "no move to undo"),
    ],
)
async def test_a_refusal_says_why_and_changes_nothing(line, answer):
    table = underten()
    assert answer in await piped(Party.at(table), f"{line}\n")
    assert not table.record.entries


async def test_figures_levels_and_taking_over_have_words():
    table = dealt_table("phase10", ["Mia"], 1, pace=600)
    script = [
        "add Ron on Ice on phase 3, 20 points",
        "add bot expert on 45",
        "set robo normal",
        "set Ron on Ice hints off",
        "set Mia on phase 2",
        "add Al for Robo",
    ]
    said = await piped(Party.at(table), "\n".join(script))
    view = table.match.view(None)
    assert [*map(view.standing, range(4))] == [Standing(), Standing(), Standing(20, (1, 2)), Standing(45)]
    assert (view.players, table.players[3].level) == (("Mia", "Al", "Ron on Ice", "Bolt"), "expert")
    for line in (
        "Robo's level is now normal.",
        "Ron on Ice has no hints.",
        "Mia starts on phase 2, 0 points in the next match.",
        "Al takes over Robo's cards and score.",
    ):
        assert f"\n{line}\n" in said


async def test_a_guest_changes_only_their_own_seat():
    table = dealt_table("underten", ["Mia", "Raj", "Lu"])
    said = await piped(guest(table, 0), "add Zoe\ndrop Raj\nrename Raj to Al\nrename Mia to Mum\ndrop Mum\n")
    assert said.count("Only the host") == 3
    assert "Mia is now Mum." in said
    assert table.match.players == ("Raj", "Lu")


async def test_at_a_terminal_another_match_can_follow(sit):  # noqa: F811
    keyboard = sit(Party.at(table := underten()))
    keyboard.type("finish now")
    await keyboard.hear("Type again for a rematch")
    keyboard.type("add Zoe", "drop Mia", "again")
    await keyboard.hear("Pass to Raj")
    assert (table.match.players, table.in_play) == (("Raj", "Zoe"), True)


async def test_the_players_page_is_read_out_and_answered_by_number():
    table = underten()
    listing = await piped(Party.at(underten()), "players\n")
    (number,) = re.findall(r"answer (\d): Raj", listing)
    said = await piped(Party.at(table), f"players\nanswer 99\nanswer {number}\nanswer 3\nanswer Ra j\n")
    assert "Choose a number from 1 to" in said and "Raj is now Ra j." in said


async def test_a_watcher_asks_for_a_seat_and_the_host_approves_by_its_word(sit):  # noqa: F811
    table = underten()
    mia = sit(Party.at(table))
    table.admit("phone", "Somebody", watch=True)
    watcher = sit(Party([table.connect_guest("phone")], lan=True))
    watcher.type("ask raj")
    await watcher.hear("your word: ")
    word = (await watcher.hear("\n")).strip()
    await mia.hear(f"type: approve {word}")
    mia.type(f"approve {word.upper()}")
    await watcher.hear("seat has moved")
    assert table.players[1].device == "phone"


async def test_nobody_is_added_under_somebody_elses_old_name():
    rename_person("Zeo", "Zoe")
    table = underten()
    assert "Zeo is now called Zoe" in await piped(Party.at(table), "add Zeo\n")
    assert [each.name for each in table.roster.everyone] == ["Mia", "Raj"]
