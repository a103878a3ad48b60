import subprocess
import sys

HEAVY = {"textual", "rich", "zeroconf", "ifaddr", "aiohttp", "textual_serve", "cardtable.net"}
NETWORKING = {"socket", "asyncio"}


def modules_after(code):
    script = f"import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))\n{code}"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True, timeout=120)
    modules = set(done.stderr.split())
    assert "cardtable" in modules
    return modules


def test_the_api_loads_neither_screens_nor_network_code():
    code = "import cardtable; cardtable.new_match('phase10', ['Mia', 'Raj']); cardtable.make_bot('phase10', 'easy')"
    assert modules_after(code) & (HEAVY | NETWORKING) == set()


def test_the_command_line_help_loads_neither():
    code = "from cardtable.cli import main; sys.argv[1:] = ['--help']; main()"
    assert modules_after(code) & (HEAVY | NETWORKING) == set()


def test_plain_mode_loads_no_screens():
    assert modules_after("import cardtable.ui.plain") & HEAVY == set()
