import contextlib
import json
import multiprocessing
import os
import re
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from cardtable.cli.commands import cardtable


def run(arguments):
    return CliRunner().invoke(cardtable, ["sim", *arguments.split()], catch_exceptions=False)


def figures(arguments):
    """Without the times, which are the only thing that a seed does not fix."""
    result = run(f"{arguments} --json")
    assert (result.exit_code, result.stderr) == (0, "")
    found = json.loads(result.stdout)
    for bot in found["bots"]:
        del bot["decision_ms_mean"], bot["decision_ms_p99"]
    return found


def test_the_table_says_what_was_played_and_a_pipe_gets_no_progress_bar():
    result = run("Under Ten --levels Normal,easy -o mode=round --matches 9 --seed 4 --jobs 1")
    lines = result.stdout.splitlines()
    assert (result.exit_code, result.stderr) == (0, "")
    assert lines[:2] == ["UnderTen (mode=round)", "9 matches on 5 deals, seed 4"]
    assert [line.split()[0] for line in lines[3:6]] == ["Bot", "normal", "easy"]
    assert max(map(len, lines)) < 80


@pytest.mark.parametrize("game", ["underten", "underdog"])
def test_normal_beats_easy(game):
    normal, easy = figures(f"{game} --levels normal,easy --matches 60 --seed 1 --jobs 1")["bots"]
    assert normal["interval"][0] > 0.65
    assert normal["win_share"] + easy["win_share"] == pytest.approx(1)


def test_the_result_is_the_same_for_any_number_of_jobs():
    arguments = "underdog --levels easy,normal,easy --matches 100"
    alone = figures(f"{arguments} --seed 2 --jobs 1")
    assert alone == figures(f"{arguments} --seed 2 --jobs 2")
    assert alone["bots"] != figures(f"{arguments} --seed 3 --jobs 1")["bots"]
    assert not multiprocessing.active_children()


def test_a_tournament_without_a_seed_can_be_repeated():
    first = figures("underdog --levels easy,easy,normal --matches 10 --jobs 1")
    assert first == figures(f"underdog --levels easy,easy,normal --matches 10 --jobs 1 --seed {first['seed']}")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("poker --levels easy,easy", "The games are"),
        ("underten", "--levels"),
        ("underten --levels expert", "for 2 to 6 players, not 1. Give one level for each"),
        ("underdog --levels easy,easy,easy,easy,easy,easy", "for 2 to 5 players, not 6"),
        ("underten --levels easy,hard", 'There is no level "hard"'),
        ("underten --levels easy,easy --matches 0", "at least 1 match"),
        ("underten --levels easy,easy --jobs 0", "--jobs must be at least 1"),
        ("underten --levels easy,easy -o limit=5", "from 10 to 500"),
    ],
)
def test_a_mistake_names_its_cause(arguments, message):
    result = run(arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_shows_progress_and_ctrl_c_prints_the_figures_so_far():
    terminal, its_end = os.openpty()
    command = [sys.executable, "-m", "cardtable", "sim", "underdog", "--levels", "easy,easy", "--jobs", "2"]
    with subprocess.Popen([*command, "--matches", "99999999"], stdout=its_end, stderr=its_end, process_group=0) as sim:
        os.close(its_end)
        shown = b""
        try:
            while not re.search(rb" [1-9]\d*/99999999", shown):
                shown += os.read(terminal, 4096)
            os.killpg(sim.pid, signal.SIGINT)  # as a terminal does, to the workers too
            with contextlib.suppress(OSError):  # once every process has let go of the terminal
                while chunk := os.read(terminal, 4096):
                    shown += chunk
            assert sim.wait(60) == 130
        finally:
            sim.kill()
            os.close(terminal)
    assert b"Stopped after" in shown and b"Win share" in shown
    assert b"Traceback" not in shown and b"Warning" not in shown
