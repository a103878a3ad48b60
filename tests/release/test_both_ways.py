"""The released guest and host, taken from history, play each game with today's."""

import pytest

from tests.release.programs import GAMES, assert_scores

# Short matches that still have a pause between rounds.
OPTIONS = {"underten": ["mode=wins", "wins=2"], "underdog": ["rounds=3"], "phase10": ["phases=1,2", "runs=any-colour"]}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("old", ["guest", "host"])
def test_a_match_is_played_to_its_end(today, released, game, old):
    hosting, joining = (released, today) if old == "host" else (today, released)
    options = [word for pair in OPTIONS[game] for word in ("-o", pair)]
    host = hosting.host("host", game, "--seats", 3, "--bots", 2, "--seed", 5, "--code", "K7QF", *options)
    watcher = hosting.connect(host.port, name="Gran", code="K7QF", watch=True)
    watcher.receive("table")

    address = f"127.0.0.1:{host.port}"
    typed = "chat good luck\n" + "1\n" * 5000
    guest = joining.start("join", address, "--plain", "--players", "Zoë", "--code", "k7qf", typed=typed)
    end = watcher.receive("state", lambda state: state["winners"])
    watcher.close()
    said = guest.finish()
    host.finish()

    assert (watcher.latest["chat"]["name"], watcher.latest["chat"]["text"]) == ("Zoë", "good luck")
    assert not watcher.latest["table"]["seats"][0]["minded"]
    assert end["view"]["players"][0] == "Zoë"
    assert len(end["view"]["sheet"]) > 1
    scores = dict(zip(end["view"]["players"], end["scores"], strict=True))
    assert_scores(said[said.rindex("Your move") :], scores, you="Zoë")


def test_the_released_program_cannot_be_todays_by_mistake(released):
    released.code = released.home  # no copy lies here, so Python finds today's or none
    with pytest.raises(AssertionError, match="Traceback"):
        released.run("--help")
