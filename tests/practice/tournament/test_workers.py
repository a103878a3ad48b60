import multiprocessing
import signal
from contextlib import closing

import pytest

from cardtable.games import GAMES
from cardtable.practice.tournament.matches import Tournament
from cardtable.practice.tournament.workers import play_deals


def test_ctrl_c_waits_for_a_safe_moment_and_then_ends_the_workers():
    tournament = Tournament.of(GAMES["underdog"], ["easy", "easy"], {}, 10**6, 1)
    usual, others = signal.getsignal(signal.SIGINT), multiprocessing.active_children()
    with closing(play_deals(tournament, 2)) as deals:
        next(deals)
        try:
            signal.raise_signal(signal.SIGINT)
        except KeyboardInterrupt:
            pytest.fail("it was raised wherever it landed")
        with pytest.raises(KeyboardInterrupt):
            for _ in range(100):
                next(deals)
    assert (signal.getsignal(signal.SIGINT), multiprocessing.active_children()) == (usual, others)
