import random
from datetime import date, timedelta

import pytest

from cardtable.games import GAMES, make_bot
from cardtable.practice.drills import Source, answer, drill_set, made_up, topic_set, waiting
from cardtable.practice.people import person_called
from cardtable.practice.review import make_review
from cardtable.practice.store import Store
from cardtable.practice.subject import subject_of
from cardtable.storage.last_setup import Memory
from cardtable.table.players import line_up
from tests.practice.learning import HIGH_CARD, graded, high_card, reviewed  # noqa: F401
from tests.storage.saves.saving import dealt

MONDAY = date(2027, 1, 4)


def drills(day=0, name="Mia"):
    return drill_set(Store(), person_called(name), [HIGH_CARD], MONDAY + timedelta(day))


def sources(found):
    return [drill.source for drill in found]


def test_own_mistakes_come_first_even_from_a_match_that_was_never_reviewed():
    path = high_card()
    found = drills()
    assert sources(found) == [Source.OWN] * 2 + [Source.MADE_UP] * 3
    views = [drill.position.record().match.view(0) for drill in found[:2]]
    costs = {mistake.decision.view: mistake.cost for mistake in reviewed(path).mistakes}
    assert [costs[view] for view in views] == list(costs.values())[:2]
    assert sources(drills(name="Raj")) == [Source.MADE_UP] * 5


def test_own_mistakes_come_from_different_rounds_and_have_different_answers(monkeypatch):
    monkeypatch.setattr("cardtable.practice.drills.made_up", lambda *_: None)
    save, record = dealt("underten", line_up(["Mia"], 1, "normal"), {"mode": "wins"})
    save.close(keep=False)
    match, bot, chance = record.match, make_bot("underten", "normal", seed=1), random.Random(1)
    while record.rounds < 3:
        moves = match.legal_moves(seat := match.to_act[0])
        record.play(seat, bot.choose(match.view(seat), moves) if seat else chance.choice(moves))
    assert len(make_review(subject_of(record), Store()).mistakes) > 5
    found = drill_set(Store(), person_called("Mia"), [GAMES["underten"]], MONDAY)
    matches = [drill.position.record().match for drill in found]
    assert len({each.round for each in matches}) == len(matches) > 1
    assert len([each for each in matches if each.view(0).has_drawn]) <= 2


def test_no_drill_is_from_the_round_in_play():
    high_card(stop=5)
    assert sorted(drill.position.record().match.round for drill in drills() if drill.source is Source.OWN) == [1, 2]


@pytest.mark.parametrize("own", [True, False])
def test_a_missed_drill_is_back_after_one_day_then_three_then_seven(own):
    if own:
        high_card(rounds=1)
    answer(Store(), missed := drills()[0], MONDAY, right=False)
    back = []
    for day in range(16):
        if (drill := drills(day)[0]).source is not Source.MADE_UP:
            assert (drill.source, drill.key) == (Source.RETURNING, missed.key)
            answer(Store(), drill, MONDAY + timedelta(day), right=day != 4)
            back.append(day)
    assert back == [1, 4, 5, 8, 15]
    assert waiting(Store(), person_called("Mia"), [HIGH_CARD], date.max) == (0, 0)


def test_one_that_is_right_at_once_does_not_come_back_with_the_next_review():
    path = high_card(rounds=1)
    answer(Store(), drills()[0], MONDAY, right=True)
    reviewed(path)
    assert sources(drills(30)) == [Source.MADE_UP] * 5


@pytest.mark.parametrize("key", ["underten", "underdog", "phase10"])
def test_a_made_up_drill_has_other_moves_and_they_are_mistakes(key):
    game = GAMES[key]
    match = made_up(game, person_called("Mia"), random.Random(1), set()).position.record().match
    view, moves = match.view(0), match.legal_moves(0)
    wrong = [move for move in moves if game.coach().judge(view, moves, move)]
    assert len(wrong) == len(moves) - 1 > 0


def test_the_answers_of_a_made_up_set_are_of_different_kinds():
    game, chance, had, answers = GAMES["phase10"], random.Random(1), set(), []
    for _ in range(4):
        match = made_up(game, person_called("Mia"), chance, had).position.record().match
        answers.append(str(game.coach().advise(match.view(0), match.legal_moves(0)).move))
    assert len({each if each.startswith("draw") else each.split()[0] for each in answers}) == 4


def test_a_set_goes_round_the_topics(monkeypatch):
    asked = []
    monkeypatch.setattr("cardtable.practice.drills.made_up", lambda *given: asked.append(given[-1]))
    drill_set(Store(), person_called("Mia"), [GAMES["phase10"]], MONDAY)
    assert len(set(asked) & set(GAMES["phase10"].coach().topics)) == 5


def test_a_set_on_one_phase_is_from_five_deals_by_the_familys_rule_for_runs():
    Memory(options={"phase10": {"runs": "any-colour"}}).keep()
    found = topic_set(person_called("Mia"), GAMES["phase10"], "Phase 4: run of 7")
    views = [drill.position.record().match.view(0) for drill in found]
    assert {(view.phases[0], view.rules.runs) for view in views} == {(4, "any-colour")}
    assert len({str(drill.position.header.shuffle) for drill in found}) == 5
