"""The released commands keep their flags, their exit statuses and the lines that programs read."""

import json
import re
import sys

import pytest

from tests.release.programs import FIXTURES, assert_holds, fixture

FLAGS = fixture("flags.json")


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_has_all_its_flags(today, command):
    offered = re.findall(r"[\w-]+", today.run(*command.split(), "--help"))
    assert set(offered) >= {*FLAGS[command].split(), *([] if command else filter(None, FLAGS))}


@pytest.mark.parametrize(
    "line",
    [
        "deal",
        "play poker --plain",
        "play underten",  # the screens, from a pipe
        "play underten --plain --players Mia,mia",
        "host underten --headless --port 0 --open --code K7QF",
        "join 127.0.0.1:99999 --plain --players Bo",
        "resume --plain",
        "replay nothing",
        "score underten --players Mia",
        "sheet underten -o limit",
        "sim underten --levels easy,genius",
        "rules underten -o limit=5",
    ],
)
def test_a_mistake_is_status_2_and_a_message(today, line):
    program = today.start(*line.split())
    program.finish(status=2)
    assert program.errors.strip()


def test_rules_and_sheet_take_players_and_options(today):
    assert "170" in today.run("rules", "Under", "Ten", "--option", "limit=170")
    today.run("sheet", "phase10", "--players", "Mia,Zoë", "-o", "points=off")
    assert "Zoë" in (today.home / "phase10-sheet.html").read_text(encoding="utf-8")


def test_sim_prints_the_same_json(today):
    program = today.start("sim", "underdog", "--levels", "easy,normal", "--matches=4", "--seed=1", "--jobs=1", "--json")
    program.finish()
    figures = json.loads(program.out)
    same = {"game": "underdog", "seed": 1, "matches": 4, "deals": 2, "mean_rounds": 3.0, "mean_moves": 12.0}
    options = {"rounds": 3, "calls": "aloud", "bonus": "present"}
    assert_holds(figures, same | {"options": options, "bots": [{"level": "easy"}, {"level": "normal"}]})
    assert sum(bot["win_share"] for bot in figures["bots"]) == pytest.approx(1)
    for bot in figures["bots"]:
        low, high = bot["interval"]
        assert 0 <= low <= bot["win_share"] <= high <= 1
        assert min(bot["mean_score"], bot["decision_ms_mean"], bot["decision_ms_p99"]) >= 0


def test_plain_mode_knows_its_words_and_the_released_settings_turn_it_on(today):
    source = FIXTURES / "home" / "settings.toml"
    settings = today.put(source)
    typed = "help\nhint\ntable\nDraw Discard\nthrow 7h\nmoves\nscores\nfinish now\n"
    said = today.run("play", "underten", "--players", "Mia", "--bots", 2, "--level", "easy", "--seed", 1, typed=typed)
    for word in ("table", "moves", "scores", "rules", "hint", "bot", "finish", "help", "quit"):
        assert re.search(rf"^{word}\b", said, re.M), word
    assert "2 of clubs, 5 of clubs, 6 of spades, 7 of hearts, 8 of clubs, 10 of hearts, jack of clubs" in said
    assert "Your move, Mia:\n1. draw deck\n2. draw discard\n" in said
    assert "Hint: draw " in said
    assert "You took queen of clubs" in said
    assert "You threw 7 of hearts" in said
    assert settings.read_bytes() == source.read_bytes()
    today.run("resume", status=2)  # it was finished, so there is nothing to continue


def test_a_headless_table_says_where_it_is_and_refuses_with_the_same_codes(today):
    host = today.host("host", "underten", "--bind", "127.0.0.1", "--seats", 2, "--seed", 1)
    code = host.line("table code: ")
    assert host.out.startswith(f"listening on 127.0.0.1:{host.port}\ntable code: {code}\n")

    def refusal(**hello):
        return today.connect(host.port, **hello).receive("error")["code"]

    ann = today.connect(host.port, name="Ann", code=code)
    token = ann.receive("welcome")["token"]
    assert refusal(name="ann", code=code) == "name-taken"
    assert refusal(name="", code=code) == "bad-name"
    assert refusal(name="Bo", token="0" * len(token)) == "bad-token"
    assert refusal(name="Bo", code="wrong") == "bad-code"
    today.connect(host.port, name="Bo", code=code).receive("state")
    assert refusal(name="Cy", code=code) == "table-full"
    for message, why in [
        ({"type": "move", "prompt": 0, "move": "declare"}, "illegal-move"),
        ({"type": "move", "prompt": 9, "move": "draw deck"}, "stale-move"),
        ({"type": "dance"}, "bad-message"),
    ]:
        ann.send(**message)
        assert ann.receive("error")["code"] == why
    today.connect(host.port, name="Ann", token=token).receive("state")
    assert ann.receive("error")["code"] == "replaced"


def test_an_open_table_says_so_and_ctrl_c_is_status_130(today):
    host = today.host("host", "underdog", "--open", "--seats", 3)
    assert host.line("open table: ") == "no code is needed"
    today.connect(host.port, name="Ann").receive("table")
    if sys.platform != "win32":  # which cannot send Ctrl+C to one process
        host.interrupt()
        host.finish(status=130)
