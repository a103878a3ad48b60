"""The Players page, and undo, as a device meets them."""

import pytest

from cardtable.core.questions import TextQuestion
from cardtable.core.scene import Stage
from cardtable.games import GAMES
from cardtable.play.asking import request_status, requests_to_answer
from cardtable.play.dialogs import seat_answers
from cardtable.play.lobby import waiting_for
from cardtable.play.party import Party
from cardtable.play.players import players_page
from cardtable.play.presenter import Presenter
from cardtable.storage.settings import Settings
from cardtable.table import commands as do
from cardtable.table.players import NO_DEVICE, Player
from cardtable.table.seating import lay_places
from cardtable.table.table import Table
from tests.games.handling import read
from tests.play.test_presenter import MIA, RAJ, guest, on_show, presenting, press, underten
from tests.table.sitting import dealt_table, until


def answer(party, *steps):
    """From the table's menu: the start of each answer, or what is typed."""
    question = seat_answers(party)["Players"]()
    for step in steps:
        if isinstance(question, TextQuestion):
            question = question.submit(step)
        else:
            question = next(do for label, do in question.answers.items() if label.startswith(step))()
    return question


def labels(presenter):
    return {action.id: action.label for action in presenter.scene.actions}


def test_undo_at_the_curtain_goes_back_by_name_to_whoever_slipped_and_shows_no_hand():
    presenter = presenting(Party.at(underten()))
    press(presenter, "uncover")
    assert not labels(presenter)["undo"]
    press(presenter, "draw", "down", "mark", "play")
    assert labels(presenter)["undo"] == "Undo Mia's move"
    press(presenter, "undo")
    assert (presenter.scene.stage, read(presenter.scene.banner[0])) == (Stage.CURTAIN, "Pass to Mia")
    assert not on_show(presenter, f"{MIA} {RAJ} 4S")
    assert read(presenter.scene.log[-1]) == "Mia took back a move"


@pytest.mark.parametrize("since", [[], ["cover"], ["take", "undo"]])
def test_a_move_stands_once_the_next_person_has_uncovered_their_hand(since):
    presenter = presenting(Party.at(table := underten()))
    press(presenter, "uncover", "draw", "down", "mark", "play", "uncover", *since)
    assert not labels(presenter)["undo"]
    press(presenter, "undo")
    assert table.match.to_act == (1,) and "Mia's move stands" in read(presenter.scene.prompt)


def test_it_goes_back_even_when_the_next_player_could_move_too():
    table = dealt_table("underdog", ["Mia", "Raj", "Lu"], pace=600)
    presenter = presenting(Party.at(table))
    press(presenter, "uncover")
    presenter.turns.move(table.match.legal_moves(0)[0])
    press(presenter, "undo")
    assert (presenter.scene.seat, read(presenter.scene.banner[0])) == (None, "Pass to Mia")


def test_a_late_undo_says_why():
    table = underten()
    mia = guest(table, 0)
    phone = Presenter(mia.party, Settings(), lambda: None, touch=True)
    press(mia, "take", "down", "mark", "play")
    assert labels(phone)["undo"] == "Undo"
    table.play(table.players[1], "draw deck")
    press(mia, "undo")
    assert read(mia.scene.prompt).startswith("Raj has already drawn. Waiting for Raj")
    assert labels(phone)["undo"] == "Undo"


def test_a_newcomer_is_dealt_in_on_chosen_figures_and_sits_at_this_device():
    party = Party.at(table := dealt_table("phase10", ["Mia", "Raj"], pace=600))
    with pytest.raises(ValueError, match="Two players"):
        answer(party, "Add", "A person", "mia")
    with pytest.raises(ValueError, match='not "11"'):
        answer(party, "Add", "A person", "Zoe", "Another phase", "11")
    page = answer(party, "Add", "A person", "Zoe", "Another phase", "3", "Other points", "20", "Deal Zoe in")
    assert "dealt again" in page.text and "Zoe: phase 3, 20 points" in page.answers
    assert (table.match.view(None).phases, [seat.state.seat for seat in party.seats]) == ((1, 1, 3), [0, 1, 2])


async def test_the_page_follows_people_who_wait_leave_and_come_back():
    party = Party.at(table := underten(["Mia", "Raj"], 1))
    table.play(table.players[0], "draw discard")
    answer(party, "Add", "Easy", "Deal it in")
    page = answer(party, "Raj", "Leave for good", "Raj leaves")
    assert {"Raj: leaves at the next deal", "Bolt: easy bot, joins at the next deal"} <= set(page.answers)
    assert not any("Raj" in label for label in seat_answers(party))
    table.undo(table.players[0])
    page = answer(party, "Add", "A person", "Al", "Deal")
    assert "Raj: left on 0 points" in page.answers
    answer(party, "Raj", "Raj comes back", "Deal Raj in")
    answer(party, "Robo", "Level", "Expert")
    answer(party, "Bolt", "Somebody takes over", "Zeo")
    answer(party, "Zeo", "Rename", "Zoe")
    assert [(each.name, each.level) for each in table.players[1:3]] == [("Robo", "expert"), ("Zoe", "")]
    assert sorted(seat.player.name for seat in party.seats) == ["Al", "Mia", "Raj", "Zoe"]


async def test_somebody_with_no_device_is_offered_back_only_at_the_hosts_keyboard():
    table = Table(GAMES["underten"], [Player("Mia"), Player("Al"), Player("Raj", device=NO_DEVICE)])
    host, leader = Party.at(table), Party([table.connect(table.players[0], in_charge=True)], lan=True)
    table.start()
    host.command(do.Drop("Raj"))
    page = answer(leader, "Raj")
    assert list(page.answers) == ["Back"] and "ask for their seat" in page.text
    answer(host, "Raj", "Raj comes back, at this keyboard", "Deal Raj in")
    assert "Raj" in [seat.player.name for seat in host.seats]


async def test_the_last_person_still_gets_the_curtain_when_the_other_leaves():
    presenter = presenting(party := Party.at(underten(["Mia", "Raj"], 1)))
    answer(party, "Mia", "Leave for good", "Mia leaves")
    assert (presenter.scene.stage, presenter.scene.seat) == (Stage.CURTAIN, None)


def test_the_next_match_starts_from_the_page_with_its_cast():
    party = Party.at(table := underten())
    table.command(do.Finish())
    answer(party, "Raj", "Sit out")
    assert list(answer(party, "Another game").answers) == ["Change who is playing"]
    answer(party, "Add", "A person", "Zoe")
    answer(party, "Zoe", "Head start", "Other points", "20", "Keep that")
    assert answer(party, "Another game").text == "Which game, for Mia and Zoe?"
    answer(party, "Rematch")
    assert (table.match.players, table.match.scores, len(party.seats)) == (("Mia", "Zoe"), (0, 20), 2)


async def test_hints_are_for_chosen_players_and_are_recorded():
    presenter = presenting(party := Party.at(table := underten()))
    answer(party, "Raj", "No hints")
    press(presenter, "uncover", "hint")
    await until(lambda: presenter.controls.pile)
    press(presenter, "draw", "down", "mark", "play", "uncover")
    assert "hint" not in labels(presenter) and not table.connect(table.players[1]).info.hints
    assert [each.hinted for each in table.record.played] == [True, False]


async def test_a_leaver_and_a_latecomer_are_told_apart_from_a_watcher():
    table = dealt_table("underten", ["Mia", "Raj", "Lu"], pace=600)
    table.play(table.players[0], "draw deck")
    table.command(do.Drop(table.players[2].name))
    table.command(do.AddPerson("Gran"))
    late = presenting(Party([table.connect(table.roster.called("Gran"))], lan=True))
    assert read(late.scene.prompt).startswith("You join at the next deal. Waiting for Mia")
    assert late.scene.places[2].absence == "leaving"  # after "7 cards", "left" would be misread


def visitor(table, name, **how):
    table.admit(name + str(len(table.guests)), name, **how)
    return Party([table.connect_guest(table.guests[-1].device, can_lead=True)], lan=True)


def headless_table():
    """Ann, who is in charge, and Gran, each on a device."""
    table = Table(GAMES["underten"], lay_places(GAMES["underten"], [], 2, 0, ""), pace=600)
    table.command(do.SeatNobody(headless=True))
    return table, visitor(table, "Ann"), visitor(table, "Gran")


async def test_a_request_shows_on_the_persons_row_and_the_asker_is_told_how_it_stands():
    table, ann, gran = headless_table()
    table.start()
    page, phone = players_page(ann), visitor(table, "Phone", watch=True)
    seat_answers(phone)["Ask for a seat"]().answers["I am Gran"]()
    word = ann.info.requests[0].word
    assert request_status(phone) == f"Your word is {word}. Close the game on Gran's other device first."
    assert list(answer(ann, "Gran").answers) == ["Not now", f"Turn down {word}", "Something else about Gran"]

    gran.close()
    assert request_status(phone) == f"Tell Ann your word: {word}"
    assert [row.id for row in page.refresh().rows] == [row.id for row in page.rows]
    assert f"Gran: asks for the seat, word {word}" in page.refresh().answers
    assert word in next(iter(requests_to_answer(ann).values())) and not requests_to_answer(phone)

    answer(ann, "Gran", "It shows")
    assert request_status(phone) == "Your seat moves to this device at the next deal."
    assert not requests_to_answer(ann)
    seat_answers(phone)["Stop asking for a seat"]()
    assert not ann.info.requests and not table.players[1].next_device


async def test_an_asker_is_told_when_nobody_can_approve_and_a_device_that_its_seat_has_moved():
    table, ann, gran = headless_table()
    phone = visitor(table, "Gran", watch=True, asking=True)
    table.command(do.Approve(ann.info.requests[0].word))
    assert phone.own and request_status(gran).startswith("Gran's seat has moved to another device.")
    assert "You are in" not in waiting_for(gran)
    gran.command(do.AskForSeat("Gran"))
    ann.close()
    phone.close()
    assert "nobody who can give you the seat is here" in request_status(gran)


async def test_somebody_who_left_and_asks_from_another_device_is_listed_once_and_comes_back():
    party = Party.at(table := underten(["Mia", "Raj", "Lu"]))
    answer(party, "Raj", "Leave for good", "Raj leaves")
    phone = visitor(table, "Raj", watch=True, asking=True)
    assert sum("Raj" in label for label in answer(party).answers) == 1
    assert "what they left with" in answer(party, "Raj", "It shows").text
    answer(party, "Raj", "It shows", "Deal Raj in")
    assert [each.name for each in phone.own] == ["Raj"]


async def test_sitting_out_shows_and_can_be_taken_back():
    table, _, gran = headless_table()
    table.start()
    table.command(do.Finish())
    seat_answers(gran)["Sit out the next match"]()
    assert read(presenting(gran).scene.prompt).startswith("You sit out the next match.")
    seat_answers(gran)["Play the next match after all"]()
    assert not table.players[1].leaving


async def test_whoever_is_in_charge_changes_the_tables_rules():
    table, ann, _ = headless_table()
    table.start()
    for _ in range(4):
        answer(ann, "Add a bot", "Normal", "Deal it in")
    answer(ann, "Hints, undo", "Turn timer", "30")
    answer(ann, "Hints, undo", "Undo", "not")
    assert (table.settings.timer, table.settings.undo) == (30, False)
