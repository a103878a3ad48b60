import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardtable.cli.commands import cardtable


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments):
    return CliRunner().invoke(cardtable, arguments, catch_exceptions=False)


class Printed(HTMLParser):
    def __init__(self, name):
        super().__init__()
        self.tags, self.texts = set(), []
        self.feed(Path(name).read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.texts.append(data)


@pytest.mark.parametrize(
    ("game", "name"), [("UnderTen", "underten"), ("underdog", "underdog"), ("Phase 10", "phase10")]
)
def test_a_sheet_is_one_page_that_fetches_nothing(game, name):
    assert f"Wrote {name}-sheet.html" in run("sheet", game).output
    assert not re.search(r"src=|href=|url\(|@import|<script", Path(f"{name}-sheet.html").read_text())
    assert "table" in Printed(f"{name}-sheet.html").tags


def test_the_phase_list_is_the_one_being_played():
    run("sheet", "phase10", "--out", "all.html")
    run("sheet", "phase10", "--out", "two.html", "-o", "phases=8,2")
    listed = [
        [text for text in Printed(name).texts if re.match(r"Phase \d+:", text)] for name in ("all.html", "two.html")
    ]
    assert len(listed[0]) == 10
    assert listed[1] == ["Phase 8: 7 of one colour", "Phase 2: set of 3 + run of 4"]


def test_names_stay_text():
    names = ["<script>x", "李小龍", "A&amp;B", '"><img>']
    run("sheet", "phase10", "--players", ",".join(names))
    page = Printed("phase10-sheet.html")
    assert set(names) <= set(page.texts)
    assert not page.tags & {"script", "img"}


def test_only_an_earlier_sheet_is_overwritten():
    run("sheet", "underten", "--out", "ours.html")
    assert run("sheet", "underdog", "--out", "ours.html").exit_code == 0
    assert "Underdog" in Printed("ours.html").texts
    Path("essay.html").write_text("<p>Homework</p>")
    refused = run("sheet", "underten", "--out", "essay.html")
    assert (refused.exit_code, Path("essay.html").read_text()) == (2, "<p>Homework</p>")
    assert "not a score sheet" in refused.output


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("sheet snap", "There is no game"),
        ("sheet underten --out .", "is a folder"),
        ("sheet underten --out nowhere/sheet.html", "there is no folder nowhere"),
        ("sheet underdog --players a,b,c,d,e,f", "2 to 5 players"),
        ("score underten --players Mia", "2 to 10 players"),
        ("score underten --players Mia,mia", "Two players"),
        ("score underten -o limit", "NAME=VALUE"),
        ("score underten -o points=off", "There is no option"),
        ("score phase10 -o points=off -o advance=always", "Ten Hands is won on points"),
        ("score underten --players Mia,Raj", "need a terminal"),
    ],
)
def test_a_mistake_is_a_short_message_and_writes_nothing(command, message):
    result = run(*command.split())
    assert result.exit_code == 2
    assert message in result.output
    assert not list(Path().iterdir())
