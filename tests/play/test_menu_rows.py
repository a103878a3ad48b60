"""No menu has more than nine rows, however many people, games, rules and phases there are."""

import re
from datetime import datetime
from functools import partial
from inspect import iscoroutine
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from cardtable.core.options import read_options
from cardtable.core.questions import MOST_ROWS, Question, TextQuestion
from cardtable.games import GAMES
from cardtable.games.underten import UnderTen
from cardtable.pad.pad import Pad
from cardtable.play.drilling import Drilling
from cardtable.play.family.book import FamilyBook
from cardtable.play.main_menu import ask_what_to_learn, main_menu
from cardtable.play.pad_menu import PadMenu
from cardtable.play.party import Party
from cardtable.play.players import players_page
from cardtable.play.table_options import game_and_options
from cardtable.storage.aliases import Alias
from cardtable.storage.family_rules import MOST, keep_rules
from cardtable.storage.last_setup import Memory
from cardtable.storage.people import remember_people, remember_players
from cardtable.storage.saves.results import Attempt
from cardtable.table import commands as do
from cardtable.table.players import line_up
from cardtable.table.table import Table
from cardtable.ui.plain.front_end import Spoken
from cardtable.ui.plain.saved import review
from cardtable.web.pages import Pages
from tests.play.test_house_rules import builder_of
from tests.play.test_players import headless_table, visitor
from tests.play.test_presenter import presenting
from tests.storage.results import history, result

pytestmark = pytest.mark.usefixtures("one_length")

FAMILY = [f"Cousin{number}" for number in range(20)]
STARTS_A_MATCH = ("deal", "Deal me in", "Start the pad", "rematch")


def walk(first_menu):
    """Try each kind of answer of each kind of menu, and return every label seen. Fails on a tenth row.

    Rows that differ only in their numbers are of one kind. Each is reached afresh, since an answer may change things.
    """
    tried, labels, paths = set(), set(), [()]
    for path in paths:
        menu = reach(first_menu(), path)
        if not isinstance(menu, Question):
            continue
        assert len(menu.rows) <= MOST_ROWS, f"{menu.text[:60]}: {[*menu.answers]}"
        labels |= {*menu.answers}
        for row in menu.rows:
            kind = re.sub(r"\d+", "", f"{menu.text[:20]}|{row.id}")
            if row.then and kind not in tried and row.id not in STARTS_A_MATCH and row.label not in STARTS_A_MATCH:
                tried.add(kind)
                paths.append((*path, row.id))
    return labels


def reach(step, path):
    """Follow the answers with these ids, typing 1 for any number. None if the way is refused or has gone."""
    for answer_id in path:
        row = next((row for row in getattr(step, "rows", ()) if row.id == answer_id), None)
        try:
            step = row.then() if row else None
            if isinstance(step, TextQuestion) and "number" in step.text:
                step = step.submit("1")
        except ValueError:
            return None
    return step.close() if iscoroutine(step) else step


@pytest.fixture
def big_family():
    Memory(options={"phase10": {"runs": "any-colour", "phases": "1,run5"}}).keep()
    remember_people(FAMILY)
    remember_players(line_up(FAMILY[:6], 0, ""))
    for number in range(MOST):
        keep_rules(GAMES["phase10"], f"Way {number}", read_options(GAMES["phase10"].options, {}))


def test_the_main_menu_and_all_that_it_leads_to(big_family, monkeypatch):
    games = dict(GAMES) | {f"g{n}": type("Plugin", (UnderTen,), {"key": f"g{n}", "title": f"G{n}"})() for n in range(8)}
    monkeypatch.setattr("cardtable.play.main_menu.GAMES", type("Games", (dict,), {"faults": {"snap": "Broken"}})(games))
    labels = walk(partial(main_menu, Spoken(Mock()), Mock(played=0)))
    assert len(ask_what_to_learn(Mock()).rows) == 3
    assert {"Other games", "More people", "More rules", "Head start", "Surprise us", "All challenges"} <= labels


@pytest.mark.parametrize("phases", [19, 20])
def test_the_editor_of_a_list_of_phases(phases):
    labels = walk(lambda: builder_of(",".join(["set2+set3+run3"] * phases)).question())
    assert {"Move this phase", "set of 2"} <= labels


def test_the_family_table():
    records = tuple(Attempt(f"Record {number}", "point", False, 1, (0,)) for number in range(10))
    night = [
        result(datetime(2026, 1, 9, 20, number), " ".join(FAMILY[number : number + 6]), attempts=records)
        for number in range(15)
    ]
    alone = [result(datetime(2026, 1, 1, 20, at), f"{name} Robo", bots=(1,)) for at, name in enumerate(FAMILY)]
    misspelt = [Alias(f"Cuzin{number}", FAMILY[0]) for number in range(8)]
    labels = walk(lambda: FamilyBook(history(*alone, *night, aliases=misspelt)).question())
    assert {"Match 1", "UnderTen: Record 0", "Merge into Cousin1", "Take back: Cuzin7 is Cousin0"} <= labels


@pytest.mark.parametrize("stage", [[], [do.Start()], [do.Start(), do.Finish()]], ids=["lobby", "playing", "over"])
async def test_a_full_table_where_many_ask_for_a_seat(big_family, stage):
    table, in_charge, guest = headless_table()
    for command in [do.SetGame("phase10"), do.SetSeats(6), *[do.AddBot("easy")] * 4, *stage]:
        table.command(command)
    watchers = [visitor(table, name, watch=True) for name in FAMILY[:10]]
    for watcher, seat in zip(watchers, ["Gran"] * 4 + [""] * 3, strict=False):
        watcher.command(do.AskForSeat(seat))
    host, labels = Party.at(table), set()
    for party in (host, in_charge, guest, watchers[-1]):
        party.command = Mock()  # so that the table stays as full
        for menu in (Pages(presenting(party), Mock(), Mock())._menu, partial(game_and_options, party)):
            labels |= walk(menu)
    assert {"Change my name", "I am Gran", "Something else about Gran", "Turn the request down"} <= labels


def test_a_watcher_at_a_table_of_six_bots():
    party = Party.at(Table(GAMES["underten"], line_up([], 6, "easy")))
    party.command = Mock()
    party.public.info = replace(
        party.info, watchers=("Mia",), asking=("Mia",), requests=(Mock(player=0, watcher="Mia"),)
    )
    assert "Remove from the table" in walk(partial(players_page, party))


def test_a_pad_of_ten(big_family):
    pad = Pad.start(GAMES["phase10"], FAMILY[:10], {})
    assert "Leave for good" in walk(PadMenu(pad, Mock(), Mock(), Mock(), Mock(), Mock()).question)
    pad.close()


def test_drills_and_the_review_of_a_match_that_many_came_to(monkeypatch):
    assert "Phase 10: set of 5 + set of 3" in walk(Drilling(Mock(), Mock(), [GAMES["phase10"]], Mock()).start)
    monkeypatch.setattr("cardtable.ui.plain.saved.people", lambda record: FAMILY)
    assert FAMILY[10] in walk(partial(review, Mock(), Mock()))
