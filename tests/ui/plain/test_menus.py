"""Menus that are read out, and everything that the main menu leads to, from a pipe."""

import re
from datetime import date

import pytest
from click.testing import CliRunner

from cardtable.cli.commands import cardtable
from cardtable.core.questions import TICKED, Question
from cardtable.games import GAMES
from cardtable.net import opening
from cardtable.practice.daily import Deal
from cardtable.practice.people import person_called
from cardtable.practice.store import Store
from cardtable.storage.last_setup import recall
from cardtable.storage.saves import all_saves
from cardtable.storage.settings import load_settings
from cardtable.ui.plain.menus import answer_lines, chosen, is_numbered


def said(command, *lines):
    result = CliRunner().invoke(
        cardtable, command.split(), "".join(f"{line}\n" for line in lines), catch_exceptions=False
    )
    assert result.exit_code == 0, result.output
    assert not re.search("[\x1b★☆·]", result.output)
    return result.output


def menu(*labels):
    return Question("Which?", dict.fromkeys(labels))


def choice(question, line):
    return chosen(question, line, numbered=is_numbered(question)).label


@pytest.mark.parametrize(
    ("line", "label"),
    [
        ("2", "Annabel"),
        ("2.", "Annabel"),
        ("ANN", "Ann"),
        ("anna", "Annabel"),
        ("todays", "Today's deal"),
        ("mia", "[x] Mia"),
    ],
)
def test_a_number_or_the_start_of_a_label_answers(line, label):
    assert choice(menu("Ann", "Annabel", "Today's deal", f"{TICKED}Mia"), line) == label


@pytest.mark.parametrize(
    ("line", "why"), [("an", "Ann or Annabel"), ("0", "1 to 2"), ("3", "1 to 2"), ("!", "No answer")]
)
def test_a_line_that_means_no_one_answer_is_refused(line, why):
    with pytest.raises(ValueError, match=why):
        choice(menu("Ann", "Annabel"), line)


def test_answers_with_numbers_of_their_own_are_given_no_others():
    players = menu("2 players", "3 players", "10 players")
    assert answer_lines(players)[0] == "2 players"
    assert choice(players, "3") == "3 players"
    with pytest.raises(ValueError, match="No answer"):
        choice(players, "1")


def test_a_match_is_set_up_left_deleted_restored_and_continued():
    heard = said("--plain", "underten", "who", "Mia", "", "deal", "deal me in", "1", "quit")
    assert "Your move, Mia:" in heard
    said("--plain", "more", "saved", "1", "delete", "delete")
    assert not any(all_saves())
    assert "You: 8 cards" in said("--plain", "more", "saved", "bin", "1", "restore", "back", "1", "continue")


def test_a_phase_is_chosen_by_its_number_and_back_goes_one_step():
    way = ("phase", "any", "house", "phases", "new list", "change")
    heard = said("--plain", *way, "back", "change", "11", "6", "remove", "done")
    assert "Type its number.\nPhase 1: set of 3 + set of 3\nPhase 2" in heard
    assert '"11" is not the number of a phase' in heard and "Phases: all but 6" in heard


def test_the_setting_is_changed_by_ear_and_then_needs_no_flag():
    said("--plain", "more", "settings", "plain", "always")
    assert load_settings()["plain"] == "on"
    assert "Keep score" in said("")


@pytest.mark.parametrize("key", ["underten", "underdog", "phase10"])
def test_a_guided_round_names_no_key_and_takes_what_it_says(key):
    start = ("learn", "a guided", GAMES[key].title)
    moves = re.findall("^Type 1, or: (.*)", said("--plain", *start, *["1"] * 12), re.MULTILINE)
    heard = said("--plain", *start, *moves)
    assert "Result." in heard and "press" not in heard.lower() and "Not this time" not in heard
    assert key in recall().tried


def test_the_end_of_input_in_a_first_lesson_deals_no_match():
    assert "a guided round" in said("--plain", "underten", "deal", "show me")
    assert not any(all_saves())


def test_a_table_is_hosted_from_the_menu_and_from_its_command(monkeypatch):
    monkeypatch.setattr(opening, "PORTS", [0])
    heard = said("--plain", "underten", "where", "phones and", "who", "Gran", "", "open", "invite", "add bot", "start")
    code = re.search(r"table code: (\w+)", heard)[1]
    assert f"/#{code}" in heard and ", ".join(code) in heard and "Your move, Gran:" in heard
    assert "At the table: Gran." in said("host underdog --plain --port 0", "done")


def test_a_challenge_cannot_be_cut_short_and_is_kept():
    heard = said("practice --plain --player Mia", "challenge", "play", "finish now", "add bot", "1")
    assert heard.count("Here you can type a move") == 2
    assert "You: 8 cards" in said("practice --plain", "challenge", "go on")
    heard = said("practice --plain", "challenge", "go on", *["1"] * 25)
    assert "Review my moves" in heard and not any(all_saves())


def test_todays_deal_is_kept_move_by_move_and_ends_with_its_round():
    said("practice underdog --plain --player Mia", "today", "1")
    heard = said("practice underdog --plain", "today", "1", "family", "review", "hear yours", "1")
    assert "With the same cards, you came" in heard and "review for Mia" in heard and "Round 2" not in heard
    assert len(Deal(Store(), person_called("Mia"), GAMES["underdog"], date.today()).record().match.sheet) == 1


def test_drills_are_judged_and_counted():
    heard = said("practice underdog --plain --player Mia", "drills", "99", "hide KS", *["hint"] * 5, "1", "progress")
    assert (
        "no move with that number" in heard and "You got 0 of 5 drills right" in heard and "progress for Mia" in heard
    )
