from datetime import date, timedelta

from cardtable.core.tonight import Wins
from cardtable.games import find_game
from cardtable.play.family.book import DEALS, FamilyBook
from cardtable.play.tonight import tonight
from cardtable.practice.daily import Deal
from cardtable.practice.people import choose_person
from cardtable.practice.store import Store
from cardtable.storage.history import read_history
from cardtable.storage.saves.results import Attempt
from tests.storage.results import history, result
from tests.storage.saves.saving import saved


def news_of(*results):
    return tonight(history(*results), results[-1].file)[0].news


def test_a_title_is_shared_and_then_taken():
    results = [result(1, "Raj Mia"), result(2, "Mia Raj"), result(3, "Mia Raj"), result(4, "Raj Mia")]
    title = "UnderTen champion of January and of all time"
    assert news_of(*results[:1]) == ()
    assert news_of(*results[:2]) == (f"Mia is now joint {title}, with Raj.",)
    assert news_of(*results[:3]) == (f"Mia is now {title}, ahead of Raj.",)
    assert news_of(*results[:3], result(4, "Lu Raj")) == ()
    assert news_of(*results[:3], result(4, "Mia Raj")) == ("Record for Mia! 3 wins in a row.",)


def test_the_overall_title_counts_every_game():
    assert news_of(result(1, "Raj Mia"), result(2, "Mia Raj", "underdog")) == (
        "Mia is now joint overall champion of January and of all time, with Raj.",
    )


def test_a_guest_hears_of_nobody_who_did_not_play_in_the_match():
    def best(figure):
        return (Attempt("Best round", "point", False, figure, (0,)),)

    earlier = result(1, "Gran Mia", attempts=best(50))
    last = result(earlier.played + timedelta(hours=5), "Mia Raj", attempts=best(60))
    own, guests = tonight(history(earlier, last), last.file)
    assert own.standings == (Wins("Gran", 1, 1), Wins("Mia", 1, 2), Wins("Raj", 0, 1))
    assert own.news[-1] == "Record for Mia! Best round: 60 points, taken from Gran."
    assert guests.standings == own.standings[1:]
    assert len(guests.news) == 2 and "Gran" not in repr(guests)


def test_a_match_alone_with_bots_or_left_out_has_no_standings():
    assert tonight(history(result(1, "Mia Robo", bots=(1,))), "1") is None
    assert tonight(history(result(1, "Mia Raj"), left_out={"1"}), "1") is None


def answer(question, *labels):
    for label in labels:
        question = question.answers[label]()
    return question


def test_nights_are_read_out_with_who_left_and_can_be_turned():
    book = FamilyBook(history(result(1, "Mia Raj Lu", left=(2,)), result(8, "Raj Mia")))
    latest = answer(book.question(), "Nights")
    assert "Raj won 1 of 1, 100%." in latest.text and "Later" not in latest.answers
    assert "Match 1, UnderTen: Mia won; then Raj; Lu left." in answer(latest, "Earlier").text


def test_questions_leave_a_match_out_and_rename_and_come_back_to_the_page():
    saved("underdog")
    page = answer(FamilyBook(read_history()).question(), "Nights", "About a match", "Match 1")
    page = answer(page, "Leave it out of the family table")
    assert "left out" in page.text and "of 1" not in page.text
    page = answer(page, "About a match", "Match 1", "Put it back in the family table")
    page = answer(page, "About a person", "Mia", "Rename Mia").submit("Maya")
    assert "Maya won" in page.text


def play_deal(name, day):
    store = Store()
    deal = Deal(store, choose_person(store, name), find_game("underdog"), day)
    record = deal.record()
    while not record.match.sheet:
        seat = record.match.to_act[0]
        record.play(seat, record.match.legal_moves(seat)[0])
    deal.keep(record)


def test_todays_board_is_hidden_until_you_have_played_and_past_days_are_not():
    play_deal("Mia", date.today())
    play_deal("Raj", date.today() - timedelta(3))
    hidden = answer(FamilyBook(history(), viewer="Raj").question(), DEALS)
    assert "Mia has played." in hidden.text and "point" not in hidden.text
    assert "1st: Mia" in answer(hidden, "I have played it", "I am Mia", "Yes, show the board").text
    assert "1st: Raj" in answer(FamilyBook(history()).question(), DEALS, "Earlier").text
