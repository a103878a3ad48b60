"""Plain mode at real tables, with input that is typed or piped."""

import asyncio
import io
import os
import queue
import re
import sys

import pytest

from cardtable.games import GAMES, find_game
from cardtable.play.party import Party
from cardtable.storage.saves import SaveFile
from cardtable.table import commands as do
from cardtable.table.commands import SetRules
from cardtable.table.local_seat import LocalSeat
from cardtable.table.messages import Connection, LinkStatus
from cardtable.table.players import Player
from cardtable.table.record import Record
from cardtable.table.table import Table
from cardtable.ui.plain import conversation
from cardtable.ui.plain.console import Console
from cardtable.ui.plain.conversation import Conversation
from cardtable.ui.plain.hearing import meant
from tests.games.stacking import deal
from tests.table.sitting import SHORT, dealt_table, play_to_pause, until

OPENING = deal("7H 7S 7D 10C KC 2S 3S", "AH 4H 5H 6H 8H 9H QH", then="7C 4S JD")


def underten(people=("Mia", "Raj"), bots=0, **more):
    return dealt_table("underten", people, bots, orders=[OPENING], **more)


def guest(table, seat):
    return Party([table.connect(table.players[seat])], lan=True)


def moves_made(table):
    return [entry.move for entry in table.record.entries if entry.players is None]


async def piped(party, script):
    """All that is said to a script."""
    sink = io.StringIO()
    source = io.TextIOWrapper(io.BytesIO(script.encode() if isinstance(script, str) else script), encoding="utf-8")
    await asyncio.wait_for(Conversation(party, Console(source, sink)).run(), 60)
    return sink.getvalue()


class Keyboard:
    """Plain mode, running on input that arrives when the test says."""

    def __init__(self, party, *, terminal):
        self._chunks, self._sink, self._terminal = queue.Queue(), io.StringIO(), terminal
        self._sink.isatty = self.isatty
        self._heard = 0
        self.task = asyncio.create_task(Conversation(party, Console(self, self._sink)).run())

    def isatty(self):
        return self._terminal

    def read(self, _size):
        return self._chunks.get()

    @property
    def said(self):
        return self._sink.getvalue()

    def type(self, *lines):
        self._chunks.put("".join(f"{line}\n" for line in lines).encode())

    async def hear(self, words):
        """What is said up to these words."""
        await until(lambda: words in self.said[self._heard :] or self.task.done())
        start, self._heard = self._heard, self.said.index(words, self._heard) + len(words)
        return self.said[start : self._heard]

    async def end(self):
        self._chunks.put(b"")
        await asyncio.wait_for(self.task, 60)


@pytest.fixture
async def sit(monkeypatch):
    monkeypatch.setattr(conversation, "SETTLE", 0)
    monkeypatch.setenv("COLUMNS", "500")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setenv("TERM", "xterm")
    if sys.platform == "win32":  # the stand-in for a terminal has no console for Windows to ask about
        monkeypatch.setattr(
            "cardtable.ui.plain.console.has_private_screen", lambda sink: sink.isatty() and os.environ["TERM"] != "dumb"
        )
    keyboards = []

    def sit_down(party, *, terminal=True):
        keyboards.append(Keyboard(party, terminal=terminal))
        return keyboards[-1]

    yield sit_down
    for keyboard in keyboards:
        await keyboard.end()


@pytest.mark.parametrize("people", [["Mia"], ["Mia", "Raj"], []], ids=["alone", "passing", "watching"])
@pytest.mark.parametrize("game", GAMES)
async def test_a_script_of_ones_plays_a_whole_match(game, people):
    table = dealt_table(game, people, 3 - len(people), pace=600, **SHORT.get(game, {}))
    said = await piped(Party.at(table), "1\n" * 3000)
    assert table.match.winners
    assert said.endswith("the match!\n")
    assert said.count("Result. ") == said.count("New deal. ") - said.count(": New deal. ") == len(table.match.sheet)
    assert said.isascii()
    assert all(line.isprintable() for line in said.split("\n"))


async def test_a_turn_says_the_table_and_then_only_what_changed():
    said = await piped(Party.at(underten(["Mia"], 1)), "draw  DECK\n")
    assert said.partition("New deal. ")[2].splitlines()[:18] == [
        "You go first.",
        "7 of clubs was turned up.",
        "",
        "Round 1, turn 1 of 12, score limit 50.",
        "You: 7 cards, score 0.",
        "Robo: 7 cards, score 0.",
        "The deck has 37 cards. Top discard: 7 of clubs.",
        "Your hand: 2 of spades, 3 of spades, 7 of spades, 7 of hearts, 7 of diamonds, 10 of clubs, king of clubs. "
        "Total 46. Aim for 9 or less.",
        "Your move, Mia:",
        "1. draw deck",
        "2. draw discard",
        "You drew from the deck.",
        "",
        "You: 8 cards, score 0.",
        "The deck has 36 cards. Top discard: 7 of clubs.",
        "Your hand: 2 of spades, 3 of spades, 4 of spades, 7 of spades, 7 of hearts, 7 of diamonds, 10 of clubs, "
        "king of clubs. Total 50. Aim for 9 or less.",
        "New in your hand: 4 of spades.",
        "Your move, Mia:",
    ]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        (b"declare", "You need 9 or less to declare, and you hold 46."),
        (b"0", "Choose from 1 to 2."),
        (b"3", "Choose from 1 to 2."),
        (b"9" * 100_000, "Choose from 1 to 2."),
        ("²".encode(), "is not a move in this game"),
        (b"\xff\x1b[2J", "is not a move in this game"),
        (b"", "Type a move or its number"),
        (b"chat hi", "Chat is for tables on a network."),
        (b"back", "No bot is playing"),
        (b"bot Zoe", "Say whose seat: bot Mia."),
        (b"finish", "type: finish now"),
    ],
    ids=lambda value: repr(value[:12]),
)
async def test_a_line_that_cannot_be_played_says_why_and_costs_nothing(line, answer):
    table = underten(["Mia"], 1)
    said = await piped(Party.at(table), line + b"\r\n2.")
    assert answer in said
    assert "\x1b" not in said
    assert moves_made(table) == ["draw discard"]


async def test_the_commands():
    table = dealt_table("phase10", ["Mia"], 1, phases="2,4")
    said = await piped(Party.at(table), "HELP\nrules\ntable\nmoves\nscores\nquit\ndraw deck\n")
    assert "hit W 2b low" in said
    assert "chat:" not in said
    assert "\n4: run of 7\n" in said
    assert not any(mark in said for mark in "#*|`")
    assert said.count("Your hand: ") == said.count("1. draw deck") == 2
    assert "Place 1. You: on phase 2, score 0." in said
    assert moves_made(table) == []


async def test_the_score_sheet_adds_up():
    table = dealt_table("underdog", ["Mia", "Raj"], orders=[deal("10S JS QS KS KH", "AH 2C 3C 4C 5C")])
    said = await piped(Party.at(table), "hide AH\nguess big\nguess little\nscores\n")
    assert "Big Dog 14: " in said
    assert "Raj: ace of hearts; Little Dog 51, said Little: won 51 + 10 bonus. Plus 61 makes 61." in said
    assert "Round 1. Mia: plus 0 makes 0. Raj: plus 61 makes 61, bonus.\nPlace 1. Raj: score 61." in said


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_names_a_move_that_can_be_played(game):
    table = dealt_table(game, ["Mia"], 1)
    party = Party.at(table)
    said = await piped(party, "hint\n")
    hint, reason = said.partition("Hint: ")[2].splitlines()[:2]
    move, number = hint.rstrip(".").split(", number ")
    state = party.seats[0].state
    assert meant(GAMES[game], state.view, state.moves, move)[0].upper() == state.moves[int(number) - 1].upper()
    assert "{" not in reason
    party.command(SetRules(hints=False))
    assert "Hints are off" in await piped(party, "hint\n")


async def test_a_hint_with_a_card_compares_that_card():
    party = Party.at(dealt_table("underten", ["Mia"], 1))
    hand = party.seats[0].state.view.hand
    said = await piped(party, f"draw deck\nhint {hand[0]}\nodds {hand[0]}\nhint ZZ\nhint {hand[0]} {hand[0]}\n")
    assert re.search(f"Chance to win: .*%.* with {hand[0].name}", said)
    assert '"ZZ" is not a card' in said and "You do not have" in said


async def test_leaving_says_that_the_match_is_saved_only_if_it_is(monkeypatch):
    table = underten(recorder=SaveFile())
    assert "The match is saved" in await piped(Party.at(table), "")
    monkeypatch.setattr(SaveFile, "trouble", "The disk is full.")
    said = await piped(Party.at(table), "draw deck\nthrow KC\n")
    assert said.count("Warning: The disk is full.") == 2
    assert "is saved" not in said
    table.close()


async def test_a_hand_is_said_only_after_its_owner_presses_enter(sit):
    keyboard = sit(Party.at(underten()))
    assert "spades" not in await keyboard.hear("Pass to Mia")
    keyboard.type("1", "table", "hint", "moves")
    assert "spades" not in await keyboard.hear("no move to make")
    keyboard.type("", "1", "throw KC")
    after_mia = (await keyboard.hear("Pass to Raj")).rpartition("throw king of clubs")[2]
    assert "\x1b[?1049l" in after_mia
    assert "hearts" not in after_mia
    keyboard.type("")
    said = await keyboard.hear("Your move, Raj")
    assert "Mia drew from the deck. Mia threw king of clubs." in said
    assert "ace of hearts" in said
    assert "spades" not in said


async def test_a_terminal_gets_lines_broken_between_words(sit, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    said = await sit(Party.at(underten(["Mia"], 1))).hear("Your move")
    assert max(map(len, said.splitlines())) < 40
    assert "7 of diamonds, 10 of clubs, king of clubs" in " ".join(said.split())


async def test_a_doubled_or_held_enter_does_not_show_the_next_hand(sit, monkeypatch):
    keyboard = sit(Party.at(underten()))
    keyboard.type("", "1")
    await keyboard.hear("throw king of clubs")
    monkeypatch.setattr(conversation, "SETTLE", 600)
    keyboard.type("throw KC", *[""] * 20, "scores")
    assert "ace of hearts" not in await keyboard.hear("Place 1")


async def test_aloud_guesses_need_no_second_pass_but_secret_ones_are_not_told():
    said = await piped(Party.at(dealt_table("underdog", ["Mia", "Raj"])), "1\n1\n1\n2\n")
    assert (said.count("Pass to "), said.count("Mia said Big.\n"), said.count("Result. ")) == (2, 1, 1)
    said = await piped(Party.at(dealt_table("underdog", ["Mia", "Raj"], calls="secret")), "1\n1\n\n")
    for_raj = said.partition("Pass to Raj")[2]
    assert "Mia guessed" in for_raj
    assert "says Big" not in for_raj


async def test_a_result_waits_for_enter_and_keeps_the_next_deal_back(sit):
    table = dealt_table("underdog", ["Mia"], 1)
    keyboard = sit(Party.at(table))
    keyboard.type("1")
    await keyboard.hear("2. guess Little")
    keyboard.type("1")
    await keyboard.hear("Press Enter to go on.")
    keyboard.type("hand")
    await keyboard.hear("You get your next cards once")
    keyboard.type("1", "table")
    assert "Your hand" not in await keyboard.hear("Result. ")
    assert (table.paused, keyboard.said.count("New deal")) == (True, 1)
    keyboard.type("")
    await keyboard.hear("Round 2 of 3.")


async def test_resuming_at_a_result_says_it_again():
    table = dealt_table("underdog", ["Mia", "Raj"])
    play_to_pause(table)
    record = Record.rebuild(table.record.header, table.record.entries)
    assert "Result. " in await piped(Party.at(Table.resume(record)), "")
    record.play(1, record.match.legal_moves(1)[0])
    assert "Result. " not in await piped(Party.at(Table.resume(record)), "")


async def test_a_piped_move_is_kept_for_its_turn(sit):
    table = underten()
    mia, keyboard = table.connect(table.players[0]), sit(guest(table, 1), terminal=False)
    keyboard.type("scores", "2", "throw AH", "quit")
    await keyboard.hear("Place 1")
    mia.move("draw deck")
    mia.move("throw KC")
    await asyncio.wait_for(keyboard.task, 60)
    assert moves_made(table)[2:] == ["draw discard", "throw AH"]


async def test_a_move_typed_out_of_turn_is_dropped(sit):
    table = underten()
    mia, keyboard = table.connect(table.players[0]), sit(guest(table, 1))
    keyboard.type("1")
    await keyboard.hear("It is not your turn. Waiting for Mia.")
    mia.move("draw deck")
    mia.move("throw KC")
    await keyboard.hear("Your move, Raj")
    assert len(moves_made(table)) == 2


async def test_anothers_simultaneous_move_is_told_without_asking_again(sit):
    table = dealt_table("underdog", ["Mia", "Raj"])
    mia, keyboard = table.connect(table.players[0]), sit(guest(table, 1))
    await keyboard.hear("Your move, Raj")
    mia.move(mia.state.moves[0])
    await keyboard.hear("Mia hid a card.")
    keyboard.type("1")
    await keyboard.hear("You hid a card.\nWaiting for Mia.")
    assert keyboard.said.count("Your move") == 1


async def test_a_script_waits_for_the_answer_to_each_move(sit, monkeypatch):
    table, on_the_way, move = underten(), [], LocalSeat.move
    monkeypatch.setattr(LocalSeat, "move", lambda *sent, hinted: on_the_way.append(sent))
    keyboard = sit(guest(table, 0), terminal=False)
    keyboard.type("declare", "1", "1")
    for _ in range(3):
        await until(lambda: on_the_way)
        move(*on_the_way.pop())
    assert moves_made(table) == ["draw deck", "throw 2S"]


async def test_a_spectator_hears_the_play_and_chat_but_no_hand(sit):
    table = underten()
    mia = table.connect(table.players[0])
    table.admit("phone", "Gran", watch=True)
    keyboard = sit(Party([table.connect_guest("phone")], lan=True))
    keyboard.type("draw deck", "chat good luck")
    await keyboard.hear("You are watching.")
    await keyboard.hear("Gran says: good luck")
    mia.move("draw discard")
    await keyboard.hear("Mia took 7 of clubs.")
    assert "spades" not in keyboard.said


async def test_the_lobby_and_who_comes_and_goes(sit):
    table = Table(find_game("underten"), [Player("Mia"), Player()], seed=1)
    keyboard = sit(guest(table, 0))
    assert "deals can be guessed" in await keyboard.hear("Waiting for the deal.")
    keyboard.type("table")
    await keyboard.hear("Nothing is dealt yet. At the table: Mia.")
    table.admit("al", "Al[/]")
    al = table.connect_guest("al")
    await keyboard.hear("Al[/] joined.")
    table.admit("gran", "Gran", watch=True)
    table.connect_guest("gran")
    table.command(do.SetRules(timer=30))
    table.start()
    assert "Gran is watching.\nYou have 30 seconds" in await keyboard.hear("Your move, Mia")
    al.close()
    await keyboard.hear("Al[/] is away.")
    table.connect_guest("al")
    await keyboard.hear("Al[/] is back.")


async def test_a_lost_connection_is_told_and_an_ended_one_ends_play(sit):
    table = underten()
    party = guest(table, 0)
    keyboard = sit(party)
    await keyboard.hear("Your move")
    party.seats[0].receive(Connection(LinkStatus.RETRYING))
    keyboard.type("1")
    await keyboard.hear("Trying again.\nThe table cannot be reached just now.")
    party.seats[0].receive(Connection(LinkStatus.UP))
    assert "Connected again." in await keyboard.hear("Your move")
    party.seats[0].receive(Connection(LinkStatus.ENDED, "The host removed you."))
    await asyncio.wait_for(keyboard.task, 60)
    assert keyboard.said.endswith("The host removed you.\n")
    assert moves_made(table) == []


async def test_a_seat_goes_to_a_bot_and_back_and_the_match_can_be_finished(sit):
    keyboard = sit(Party.at(underten()))
    keyboard.type("bot raj")
    await keyboard.hear("A bot is playing for Raj.")
    keyboard.type("")
    await keyboard.hear("Your move, Mia")
    keyboard.type("back")
    await keyboard.hear("Raj is back.")
    keyboard.type("finish now")
    await keyboard.hear("Finished before any score, so nobody wins.")


async def test_a_guest_cannot_finish_the_match_or_unseat_anybody():
    table = underten()
    assert (await piped(guest(table, 0), "finish now\nbot Raj\n")).count("Only the host") == 2
    assert (table.in_play, table.players[1].substitute) == (True, "")
