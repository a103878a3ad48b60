import pytest
from click.testing import CliRunner

from cardtable.cli.commands import cardtable
from cardtable.storage.settings import load_settings


def run(*arguments, typed=""):
    return CliRunner().invoke(cardtable, arguments, input=typed)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play poker", "The games are"),
        ("play underdog --bots 5", "2 to 5 players, not 6"),
        ("play underten --players Mia,mia", "must differ"),
        ("play underten --players Mia --bots 0", "2 to 6 players, not 1"),
        ("play underten --level hard", "easy, normal and expert"),
        ("play underten -o limit=5", "10 to 500"),
        ("play underten -o limit", "NAME=VALUE"),
        ("play underten", "need a terminal"),
        ("rules phase10 -o runs=blue", "any-colour"),
    ],
)
def test_a_mistake_exits_with_2_and_its_cause(arguments, cause):
    result = run(*arguments.split())
    assert result.exit_code == 2
    assert cause in result.output


@pytest.mark.parametrize("name", [["Phase", "10"], ["phase-10"], ["PHASE10"]])
def test_rules_are_printed_for_any_spelling(name):
    result = run("rules", *name)
    assert result.exit_code == 0
    assert "set of 5 + set of 3" in result.output


def test_the_plain_setting_stands_in_for_the_flag():
    load_settings().change("plain", "on")
    assert "Your hand" in run("play", "underten", typed="quit\n").output
    assert "need a terminal" in run("play", "underten", "--screens").output


def test_no_undo_lasts_through_a_resume():
    run("play", "underten", "--plain", "--no-undo", typed="1\n")
    assert "Undo is off" in run("resume", "--plain", typed="undo\n").output
