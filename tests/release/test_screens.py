"""Released files that only the screens open: pads, replays, the family table, settings and the last setup."""

import re
import sys
from collections import Counter

import pytest

from tests.release.programs import FIXTURES, fixture
from tests.release.terminal import ROWS, Terminal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals.")

SAVES = fixture("saves.json")
END, TAB = "\x1b[F", "\t"


def assert_exports(computer, terminal, csv):
    def exported():
        return next(filter(None, (file.read_bytes() for file in computer.home.glob("*.csv"))), None)

    terminal.wait(exported, nudge="e")
    assert exported() == csv.encode("utf-8-sig")


@pytest.mark.parametrize("name", SAVES["pads"])
def test_a_pad_with_a_correction_and_a_leaver_opens_whole(today, name):
    then, source = SAVES["pads"][name], FIXTURES / "saves" / f"{name}.jsonl"
    pad = today.put(source, "saves")
    terminal = Terminal(today, "resume", name)
    terminal.wait_for(*then["scores"], *then["scores"].values())
    if then["winners"]:
        assert_exports(today, terminal, then["csv"])
    else:
        terminal.wait_for(then["typed"])  # of the round that was half entered
    assert pad.read_bytes() == source.read_bytes()


@pytest.mark.parametrize("name", SAVES["finished"])
def test_a_finished_match_replays_to_the_same_sheet(today, name):
    today.put(FIXTURES / "saves" / f"{name}.jsonl", "saves")
    terminal = Terminal(today, "replay")
    terminal.wait_for("Zoë")
    terminal.type(END + TAB)
    assert_exports(today, terminal, SAVES["finished"][name]["csv"])


def test_the_history_counts_every_finished_match_and_pad(today):
    for source in (FIXTURES / "saves").iterdir():
        today.put(source, "saves")
    finished = [then for then in (SAVES["finished"] | SAVES["pads"]).values() if then["winners"]]
    played = Counter(name for then in finished for name in then["scores"])
    won = Counter(name for then in finished for name in then["winners"])
    terminal = Terminal(today)
    terminal.click("Family table")
    terminal.click("Champions")
    rows = [rf"{name}\b.*\b{won[name]}\b[^\d\n]+{played[name]}\b" for name in ("Mia", "Raj", "Zoë")]
    terminal.wait(lambda: all(re.search(row, terminal.text) for row in rows))


def test_the_settings_and_the_last_setup_are_as_they_were_left(today):
    for source in (FIXTURES / "home").iterdir():
        today.put(source)
    terminal = Terminal(today, "--screens")  # one of the settings is plain text
    terminal.wait_for("UnderTen")
    terminal.wait(lambda: terminal.screen.buffer[ROWS - 1][0].bg != "default")  # the frame has come to its last row
    assert terminal.text.isascii()
    assert "settings.toml" not in terminal.text  # as it would be, were a name or value refused
    grounds = Counter(cell.bg for row in terminal.screen.buffer.values() for cell in row.values())
    assert min(bytes.fromhex(grounds.most_common(1)[0][0])) > 150, "the light theme"

    terminal.click("UnderTen")
    terminal.wait_for("Nani", "Sprocket", "expert", "Kofi", 170)
