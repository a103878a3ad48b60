"""The phase builder and the family's named rules, as a terminal or a phone would go through them."""

import random
import re

import pytest

from cardtable.core.game import Company
from cardtable.core.questions import Question
from cardtable.games import GAMES
from cardtable.games.phase10.builder import PhaseBuilder
from cardtable.games.phase10.options import read_phases
from cardtable.play import house_rules
from cardtable.play.party import Party
from cardtable.play.table_options import game_and_options
from cardtable.storage.family_rules import MOST, family_rules, find_rules, keep_rules
from cardtable.storage.last_setup import recall
from cardtable.table.players import line_up
from cardtable.table.table import Table

GAME = GAMES["phase10"]
USUAL = {option.name: option.default for option in GAME.options}
OURS = USUAL | {"phases": "1,run5+set3", "order": "any"}
CHANGE = "Change, move or remove a phase"


def answer(question, *labels):
    for label in labels:
        question = question.answers[label]() if isinstance(question, Question) else question.submit(label)
    return question


def builder_of(phases, done=str, changed=str):
    return PhaseBuilder(USUAL | {"phases": phases}, Company(3), done, changed)


def built(start, *labels):
    return answer(builder_of(start).question(), *labels, "Done")


def test_a_phase_is_built_by_choosing():
    steps = "Add a phase", "Add a run", "run of 5", "Add another group", "Add a set", "set of 3", "This phase is done"
    assert built("1", *steps) == "1,run5+set3"
    assert built("all", "Start again with no phases", *steps) == "run5+set3"


def test_phases_are_changed_moved_repeated_and_removed():
    assert built("1,3", CHANGE, "3", "Take out the set of 4", "This phase is done") == "1,run4"
    assert built("1,4,8", CHANGE, "1", "Move this phase", "4") == "4,1,8"
    assert built("1,4,8", CHANGE, " Phase 8.", "Move this phase", "1") == "1,8,4"
    assert built("1,4,8", CHANGE, "8", "Move this phase", "0") == "8,1,4"
    assert built("1,4,8", CHANGE, "4", "Move this phase", "4") == "1,4,8"
    assert built("1,4,8", CHANGE, "") == "1,4,8"
    assert built("4", "Add a phase", "Take one of the usual ten", "4") == "4,run7"
    assert built("4", "Add a phase", "Add a set", "More cards", "set of 10", "This phase is done") == "4,set10"
    assert built("all", CHANGE, "6", "Remove this phase") == "no-6"
    with pytest.raises(ValueError, match='"2" is not the number of a phase in this list'):
        built("1,4,8", CHANGE, "2")
    assert built("all", "Paste or type a list", "2 sets of 4, run of 3") == "7,run3"
    assert built("odd", "Paste or type a list", " \n") == "odd"


def test_a_pasted_list_is_shown_back_with_its_length_and_then_kept_as_family_rules():
    table = Table(GAME, line_up(["Mia", "Raj"], 1, "easy"))
    party = Party.at(table)
    way = "Phases: all ten", "New list", "Paste or type a list"
    shown = answer(game_and_options(party), *way, "Ours\n1. three pairs\n2. color run of 4, 3 odd or even\n")
    length, *phases = shown.note.splitlines()
    assert phases == ["Phase 1: 3 sets of 2", "Phase 2: colour run of 4 + 3 even or odd"]
    assert re.fullmatch(r"About [23] hands and \d+ minutes? for 3, at 15 seconds a turn \(bots 2\)\.", length)
    options = answer(shown, "Done")
    assert options.note == length
    answer(options, "Family rules", "Keep the rules now chosen, under a name", "Ours")
    assert find_rules(GAME, "Ours")["phases"] == "set2+set2+set2,colour-run4+even-odd3"


def test_each_surprise_is_a_fresh_list_of_the_length_asked_for():
    lists = {built("all", "Surprise us", "10 phases") for _ in range(3)}
    assert [each.count(",") for each in lists] == [9, 9, 9]


def test_whatever_is_chosen_the_list_is_one_that_can_be_played(one_length):
    chance, seen = random.Random(1), []
    builder = builder_of(",".join(["run3"] * 20), lambda _: builder.question(), seen.append)
    question = builder.question()
    for _ in range(600):
        if isinstance(question, Question):
            labels = [each for each in question.answers if not each.startswith(("Paste", "Surprise", "Start again"))]
        else:
            labels = re.findall(r"Phase (\d+):", question.note)
        question = answer(question, chance.choice(labels))
    assert all(read_phases(value) == value for value in seen)
    assert len(set(seen)) > 50
    assert "Add a phase" not in builder_of(",".join(["run3"] * 20)).question().answers


def test_runs_are_asked_about_once():
    assert house_rules.first_question(GAMES["underten"], str) is None
    assert answer(house_rules.first_question(GAME, dict), "Any colours, as in the box") == {"runs": "any-colour"}
    assert house_rules.first_question(GAME, dict) is None
    assert recall().answered(GAME) == {"runs": "any-colour"}


def test_rules_are_kept_picked_replaced_and_forgotten():
    def menu(options):
        return house_rules.named_rules(GAME, options, dict)

    keep = "Keep the rules now chosen, under a name"
    answer(menu(OURS), keep, " Gran's [b]way ")
    assert answer(menu(USUAL), "Play by Gran's [b]way") == OURS == find_rules(GAME, "gran's [b]WAY")
    assert (house_rules.name_of(GAME, OURS), house_rules.name_of(GAME, USUAL)) == ("Gran's [b]way", "")
    answer(menu(USUAL), keep, "GRAN'S [b]way", "Replace them")
    assert family_rules(GAME) == {"GRAN'S [b]way": USUAL}
    answer(menu(USUAL), "Forget some rules", "Forget GRAN'S [b]way")
    with pytest.raises(ValueError, match="no family rules called"):
        find_rules(GAME, "Gran's [b]way")


def test_a_guest_in_charge_only_picks_from_the_rules_kept_here(home):
    table = Table(GAME, line_up(["Mia", "Raj"], 0, ""))
    guest = Party([], table.connect(None, in_charge=True))
    assert "Family rules" not in game_and_options(guest).answers
    keep_rules(GAME, "Gran", USUAL | {"phases": "odd"})
    stored = {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}
    assert list(answer(game_and_options(guest), "Family rules").answers) == ["Back", "Play by Gran"]
    answer(game_and_options(guest), "Family rules", "Play by Gran")
    assert guest.info.options["phases"] == "odd"
    assert stored == {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def test_there_is_a_limit_to_the_names():
    for number in range(MOST):
        keep_rules(GAME, str(number), USUAL)
    with pytest.raises(ValueError, match="Forget one first"):
        keep_rules(GAME, "more", USUAL)


@pytest.mark.parametrize("stored", [b"\xff{", b'{"phase10":{"Ours":{"phases":"run99"}}}'])
def test_a_damaged_file_is_named_and_left_alone(stored, home):
    home.mkdir()
    (home / "family-rules.json").write_bytes(stored)
    assert house_rules.name_of(GAME, USUAL) == ""
    with pytest.raises(ValueError, match=r"family-rules\.json"):
        house_rules.named_rules(GAME, USUAL, dict)
    assert (home / "family-rules.json").read_bytes() == stored


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_that_was_mended_in_an_editor_is_read(encoding, home):
    keep_rules(GAME, "Zoë's way", OURS)
    path = home / "family-rules.json"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    assert family_rules(GAME) == {"Zoë's way": OURS}
