import pytest
from msgspec.structs import replace

from cardtable.games import GAMES
from cardtable.practice.replay import Replay
from cardtable.storage.saves import read_match
from cardtable.table.record import Record
from tests.storage.saves.saving import FIXTURES, saved


def fixture(name):
    return read_match(FIXTURES / f"{name}.jsonl").record


def all_frames(replay):
    frames = [replay.frame]
    while not replay.at_end:
        replay.forward()
        frames.append(replay.frame)
    return frames


@pytest.mark.parametrize("game", GAMES)
def test_it_steps_through_every_move_and_back(game):
    record = fixture(f"{game}-finished")
    replay = Replay(record)
    frames = all_frames(replay)
    assert len(frames) == len(record.entries) + replay.rounds
    assert tuple(frame.views[0].last.row for frame in frames if frame.is_result) == record.match.sheet
    assert frames[-1].views[None].winners == record.match.winners
    numbers = [event.number for frame in frames for event in frame.events]
    assert numbers == list(range(1, len(numbers) + 1))
    for frame in reversed(frames):
        assert replay.frame == frame
        replay.back()
    assert replay.at_start


def test_a_frame_is_what_that_seat_saw():
    record = fixture("underten-finished")
    replay = Replay(record)
    for count in range(replay.moves):
        then = Record.rebuild(record.header, record.entries[:count]).match
        assert replay.frames[count].views == {seat: then.view(seat) for seat in (0, 1, 2, None)}


def test_by_round_it_stops_at_each_result_and_each_deal():
    replay = Replay(fixture("underdog-finished"))
    stops = []
    for move in [replay.next_round] * 3 + [replay.previous_round] * 3:
        move()
        stops.append((replay.round, replay.frame.is_result))
    assert stops == [(1, True), (2, False), (2, True), (2, False), (1, False), (1, False)]
    replay.go_to_round(99, end=True)
    replay.next_round()
    assert replay.at_end


@pytest.mark.parametrize("game", GAMES)
def test_nothing_depends_on_the_round_in_play(game):
    """The same finished rounds, followed by another deal and no moves, give the very same frames."""
    record = fixture(f"{game}-unfinished")
    cut = max(index for index, entry in enumerate(record.entries) if entry.scores)
    ending = record.entries[cut]
    other_deal = " ".join(reversed(ending.shuffles[-1].split()))
    other = Record.rebuild(record.header, [*record.entries[:cut], replace(ending, shuffles=(other_deal,))])
    assert other.match.view(0) != record.match.view(0)
    assert all_frames(Replay(other)) == all_frames(Replay(record))


def test_a_match_in_its_first_round_has_nothing_to_show():
    with pytest.raises(ValueError, match="No round of this match is finished"):
        Replay(saved(moves=4)[1])


def test_a_match_finished_early_shows_its_last_moves():
    _, record = saved(moves=4)
    record.finish()
    frames = all_frames(Replay(record))
    assert len(frames) == 6
    assert (frames[-1].is_result, frames[-1].events, frames[-1].views[0].stopped) == (False, (), True)
