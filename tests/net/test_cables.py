"""Discovery and a pulled cable, in network namespaces that are made here and reach nothing else."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.net.cables import SCENES, own_namespace


@pytest.fixture(scope="module")
def isolated():
    """The start of a command that runs in a namespace of its own."""
    why = "network namespaces need Linux, with ip, unshare and nsenter"
    if sys.platform == "linux" and all(map(shutil.which, ("ip", "unshare", "nsenter"))):
        for prefix in (["unshare", "--net"], ["unshare", "--map-root-user", "--net"]):
            cable = ["ip", "link", "add", "name", "one", "type", "veth", "peer", "name", "other"]
            trial = subprocess.run([*prefix, *cable], capture_output=True, text=True)
            if trial.returncode == 0:
                return prefix
            why = f"cannot make a network namespace with a cable here: {trial.stderr.strip()}"
    return pytest.fail(why) if os.environ.get("CARDTABLE_FULL_TESTS") else pytest.skip(why)


@pytest.mark.parametrize("scene", [scene.__name__ for scene in SCENES])
def test_between_two_computers(isolated, scene, pytestconfig, monkeypatch):
    monkeypatch.delenv("CARDTABLE_BIND")
    monkeypatch.delenv("CARDTABLE_DISCOVERY")
    command = [*isolated, sys.executable, "-m", "tests.net.cables", scene, own_namespace()]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, timeout=180)
    assert done.returncode == 0, done.stderr
