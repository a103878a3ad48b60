"""Launch, key presses, memory and idle CPU of the real app in a pty, beside a minimal Textual app.

Run with `python benchmarks/screens.py` on a quiet machine.
"""

import compileall
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from terminal import Terminal

RIGHT, LEFT = "\x1b[C", "\x1b[D"
CARDTABLE = [sys.executable, "-m", "cardtable"]
MINIMAL = [
    sys.executable,
    "-c",
    """
from textual.app import App
from textual.widgets import Static

class Minimal(App):
    presses = 0

    def compose(self):
        yield Static("Settings")

    def on_key(self):
        self.presses += 1
        self.query_one(Static).update(str(self.presses))

Minimal().run()
""",
]


def launch(runs: int = 15) -> None:
    taken: dict[str, list[float]] = {"minimal": [], "cardtable": []}
    for _ in range(runs):
        for name, command in (("minimal", MINIMAL), ("cardtable", CARDTABLE)):
            with Terminal(command) as terminal:
                taken[name].append(terminal.launched("Settings"))  # the last line of the menu
    minimal, ours = (statistics.median(times) for times in taken.values())
    print(f"Launch to the menu: {ours * 1000:.0f} ms, minimal {minimal * 1000:.0f} ms, {ours / minimal:.2f} times")


def at_rest(name: str, command: list[str], first_words: str, size: tuple[int, int]) -> None:
    with Terminal(command, size) as terminal:
        terminal.launched(first_words)
        terminal.settle(1, 1)
        terminal.press("d")
        terminal.settle(1, 1)
        taken = [seconds for _ in range(200) if (seconds := terminal.press(RIGHT))]
        before = terminal.cpu_seconds
        time.sleep(10)
        idle = (terminal.cpu_seconds - before) / 10
        p95 = statistics.quantiles(taken, n=20)[-1]
        print(
            f"{name} at {size[0]}x{size[1]}: key to repaint median {statistics.median(taken) * 1000:.1f} ms, "
            f"p95 {p95 * 1000:.1f} ms ({len(taken)} keys); {terminal.mebibytes:.1f} MiB; {idle:.1%} CPU waiting"
        )


def ten_matches(home: Path) -> None:
    """A person who always draws and throws their highest rank."""
    (home / "settings.toml").write_text('speed = "instant"\n')
    with Terminal([*CARDTABLE, "play", "underten", "--bots", "3", "-o", "limit=20", "--seed", "1"]) as terminal:
        terminal.launched("Help")
        for match in range(1, 11):
            taken = []
            while "n Rematch" not in (screen := terminal.text):
                if "d Draw" in screen:
                    terminal.press("d")
                    taken.append(terminal.press(LEFT) or 0)
                    terminal.press("a\r")
                else:
                    terminal.press("f" if "f Skip" in screen else "\r" if "Go on" in screen else "z")
            print(
                f"Match {match:>2}: {terminal.mebibytes:.1f} MiB, key median {statistics.median(taken) * 1000:.1f} ms"
            )
            terminal.press("n")


def main() -> None:
    compileall.compile_dir(Path(__file__).parent.parent / "cardtable", quiet=1)  # as installing does
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDTABLE_HOME"] = home
        launch()
        table = [*CARDTABLE, "play", "phase10", "--bots", "5", "--seed", "1"]
        for size in ((80, 24), (120, 36)):
            at_rest("Minimal app", MINIMAL, "Settings", size)
            at_rest("Six-player Phase 10", table, "Help", size)
        ten_matches(Path(home))


if __name__ == "__main__":
    main()
