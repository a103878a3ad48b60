import pytest

from cardtable.games import GAMES
from cardtable.play.party import Party
from cardtable.table.messages import Refusal
from tests.table.sitting import SHORT, dealt_table, play_to_pause, until


def take_turn(party):
    party.uncover()
    while not party.covered:
        party.move(party.state.moves[0])


async def test_one_person_has_no_curtain():
    table = dealt_table("underten", ["Mia"], 1)
    party = Party.at(table)
    assert (party.shared, party.covered, party.state.view) == (False, False, table.match.view(0))


@pytest.mark.parametrize("game", GAMES)
async def test_at_a_shared_keyboard_a_hand_shows_only_to_whoever_uncovered_it(game):
    table = dealt_table(game, ["Mia", "Raj"], 1, **SHORT.get(game, {}))
    party = Party.at(table)
    holder, shown = None, set()
    party.listen(lambda _: shown.add((holder, party.state.seat)))
    while not party.state.winners:
        assert party.covered
        assert party.state.view == table.match.view(None)
        if party.state.paused:
            party.ready()
        else:
            holder = party.next_up.state.seat
            take_turn(party)
            holder = None
        await until(lambda: party.next_up or party.state.paused or party.state.winners)
    assert {pair for pair in shown if pair[1] is not None} <= {(0, 0), (1, 1)}
    assert (1, None) in shown


async def test_simultaneous_moves_go_round_from_the_first_player():
    table = dealt_table("underdog", ["Mia", "Raj", "Lu"], calls="secret")
    party = Party.at(table)
    play_to_pause(table)
    party.ready()
    order = []
    while party.next_up:
        order.append(party.next_up.state.seat)
        take_turn(party)
    assert order == [1, 2, 0]


async def test_a_refused_move_leaves_the_hand_showing():
    party = Party.at(dealt_table("underten", ["Mia", "Raj"]))
    heard = []
    party.listen(heard.append)
    party.uncover()
    party.move("declare")
    assert [type(update) for update in heard] == [Refusal]
    assert party.state.seat == 0


async def test_the_curtain_goes_while_a_bot_minds_the_other_seat():
    table = dealt_table("underten", ["Mia", "Raj"])
    party = Party.at(table)
    table.give_to_bot(table.players[1], "easy")
    assert party.covered, "Raj may still have the laptop"
    party.uncover()
    party.cover()
    assert (party.covered, party.state.seat) == (False, 0)
    party.sit(table.players[1])
    assert (party.covered, party.state.seat) == (True, None)


async def test_a_watcher_of_bots_can_dismiss_a_result():
    party = Party.at(dealt_table("underdog", [], 2))
    await until(lambda: party.state.paused)
    party.ready()
    assert not party.state.paused
    party.close()


async def test_chat_is_heard_once_however_many_sit_here():
    party = Party.at(dealt_table("underten", ["Mia", "Raj"]))
    heard = []
    party.listen(heard.append)
    party.chat("hello")
    assert [(chat.text, chat.name) for chat in heard] == [("hello", "Mia")]


@pytest.mark.parametrize("own_table", [True, False])
async def test_decisions_are_the_accepted_moves_with_what_was_known(own_table):
    table = dealt_table("underten", ["Mia", "Raj"])
    mia = table.players[0]
    party = Party.at(table, [mia]) if own_table else Party([table.connect(mia)])
    view = party.state.view
    for move in ("declare", "draw deck", "declare"):
        party.move(move)
    assert [(each.view, each.played) for each in party.decisions(0)] == [(view, "draw deck")]


async def test_closing_twice_closes_once():
    party = Party.at(dealt_table("underten", ["Mia", "Raj"]))
    closed = []
    party.on_close.append(closed.append)
    party.close(keep=False)
    party.close()
    assert closed == [False]
