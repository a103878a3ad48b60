"""The first steps that the README gives."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def test_the_install_lines_are_quoted_as_every_shell_understands():
    lines = re.findall(r"(?m)^(?:pipx|uv tool) install (.*)", (ROOT / "README.md").read_text(encoding="utf-8"))
    assert lines
    assert all(re.fullmatch(r'"[^"$%`\']+"|\.', line) for line in lines)


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("make"), reason="needs make and sh")
@pytest.mark.parametrize("has_uv", [True, False])
def test_the_first_make_play_says_what_it_is_doing_and_prefers_uv(tmp_path, has_uv):
    if has_uv:
        (tmp_path / "uv").touch(mode=0o700)
    command = [shutil.which("make"), "--dry-run", "play", f"VENV={tmp_path / 'new'}"]
    plan = subprocess.check_output(command, cwd=ROOT, env={"PATH": str(tmp_path)}, text=True)
    assert plan.startswith('echo "Making') and 'echo "Installing' in plan
    assert ('uv" pip install' in plan, "-m pip install" in plan) == (has_uv, not has_uv)
