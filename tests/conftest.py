import gc
import inspect
import os
import re
from functools import cache
from pathlib import Path

import pytest
from hypothesis import settings
from textual import constants
from textual.css.stylesheet import Stylesheet

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# The tests, and the programs that they start, see the same three games whatever else is installed.
os.environ["CARDTABLE_PLUGINS"] = "off"
# No table of theirs asks the real system to stay awake.
os.environ["WAKEPY_FAKE_SUCCESS"] = "yes"

# Otherwise a plain terminal would give the tests sixteen colours.
constants.COLOR_SYSTEM = "truecolor"

# An app is many thousands of objects, which at the usual threshold are searched for garbage again and again as it runs.
gc.set_threshold(100_000, 5, 5)

# `make quick` leaves out the tests marked slow. These are marked without being asked.
SLOW_FOLDERS = {
    "cli",
    "net",
    "plugins",
    "release",
    "ui",
    "web",
}  # they drive screens, sockets, browsers or whole programs
SLOW_SUBJECTS = re.compile("bots|coach|conformance|drills|expert|review|tournament")  # bots think through many matches
PROCESS_IMPORT = re.compile(r"^\s*(import|from) (subprocess|multiprocessing)\b", re.MULTILINE)


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out of `make quick`")


def pytest_collection_finish():
    # What has been imported and collected lasts to the end, so it need not be searched for garbage. pytest searches
    # five more times as it ends, and a worker that takes five seconds over that is interrupted.
    gc.freeze()


def pytest_itemcollected(item):
    if is_slow(item.module):
        item.add_marker("slow")


@cache
def is_slow(module):
    path = Path(module.__file__).relative_to(Path(__file__).parent)
    if path.parts[0] in SLOW_FOLDERS or SLOW_SUBJECTS.search(str(path)):
        return True
    return PROCESS_IMPORT.search(inspect.getsource(module)) is not None


@pytest.fixture(scope="session", autouse=True)
def stylesheets_parsed_once():
    """Hundreds of apps read the same stylesheets in the same few themes, so they share the rules that they find."""
    parse, parsed = Stylesheet._parse_rules, {}

    def parse_once(stylesheet, css, **how):
        key = (css, *how.items(), *stylesheet._variables.items())
        if key not in parsed:
            parsed[key] = parse(stylesheet, css, **how)
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Stylesheet, "_parse_rules", parse_once)
        yield


@pytest.fixture(autouse=True)
def no_processes_in_quick_tests(request, monkeypatch):
    """Fails a quick test that starts a process, as a browser or a network namespace also would."""

    def refuse(*_args, **_kwargs):
        pytest.fail("A quick test may not start a process. Mark it with @pytest.mark.slow.")

    if not request.node.get_closest_marker("slow"):
        monkeypatch.setattr("subprocess.Popen.__init__", refuse)
        monkeypatch.setattr("multiprocessing.process.BaseProcess.start", refuse)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real settings, saves or network, or depends on the terminal it runs in."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CARDTABLE_HOME", str(folder))
    monkeypatch.setenv("CARDTABLE_DISCOVERY", "off")
    monkeypatch.setenv("CARDTABLE_BIND", "127.0.0.1")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return folder


@pytest.fixture
def no_waiting(monkeypatch):
    """Results and curtains take a key at once."""
    monkeypatch.setattr("cardtable.play.turns.SETTLE", 0)
