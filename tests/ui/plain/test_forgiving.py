"""Undo, and players coming and going, in plain mode."""

import pytest

from cardtable.play.party import Party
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
    assert table.match.players == ("Zoe", "Al", "Mia")


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("add", "Say who is joining"),
        ("add raj", "Two players are called"),
        ("add bot genius", "genius"),
        ("drop Zoe", 'Nobody here is called "Zoe". Say who is leaving: drop Mia or drop Raj.'),
        ("drop Raj", "needs 2 players"),
        ("rename Mia", "Give both names"),
        ("rename Mia to Raj", "Two players are called"),
        ("again", "not over yet"),
        ("undo", "no move to undo"),
    ],
)
async def test_a_refusal_says_why_and_changes_nothing(line, answer):
    table = underten()
    assert answer in await piped(Party.at(table), f"{line}\n")
    assert not table.record.entries


async def test_only_whoever_is_in_charge_changes_the_players():
    assert "Only the host" in await piped(guest(underten(), 0), "add Zoe\n")


async def test_at_a_terminal_another_match_can_follow(sit):  # noqa: F811
    keyboard = sit(Party.at(table := underten()))
    keyboard.type("finish now")
    await keyboard.hear("Type again for a rematch")
    keyboard.type("add Zoe", "drop Mia", "again")
    await keyboard.hear("Pass to Raj")
    assert (table.match.players, table.in_play) == (("Raj", "Zoe"), True)
