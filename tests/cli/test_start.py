"""A command loads only what it needs."""

import os
import subprocess
import sys

import pytest

import holeinone
from holeinone import deal

SLOW = {"numba", "pydantic", "rich", "multiprocessing", "sqlite3", "importlib.metadata"}


@pytest.mark.parametrize("name", ["solve", "hint"])
def test_a_warm_command_imports_nothing_slow(cli, tmp_path, name):
    board = tmp_path / "golf.txt"
    board.write_text(str(deal(1, "golf")))
    expected = cli(name, board).out  # this fills the cache
    listing = "import atexit, sys; atexit.register(lambda: print(*sys.modules, file=sys.stderr))"
    script = f"{listing}\nfrom holeinone.cli.main import main\nmain()"
    ran = subprocess.run(
        [sys.executable, "-c", script, name, board], capture_output=True, text=True
    )
    assert (ran.returncode, ran.stdout) == (0, expected)
    assert "llvmlite" in ran.stderr.split()
    assert not SLOW & set(ran.stderr.split())


def test_every_public_name_loads():
    script = "from holeinone import *\nprint(review.__name__)"
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"review"]
    assert set(holeinone.__all__) <= set(dir(holeinone))
    assert not hasattr(holeinone, "nothing")


def test_kernels_compile_where_numba_is_switched_off_and_a_terminal_is_told(tmp_path):
    script = "from holeinone import *; print(simulate(deal(1), 'random').strokes)"
    where = {**os.environ, "NUMBA_DISABLE_JIT": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    ours, theirs = os.openpty()
    out = subprocess.check_output([sys.executable, "-c", script], env=where, stderr=theirs)
    assert int(out) == holeinone.simulate(deal(1), "random").strokes
    assert os.read(ours, 999).count(b"Compiling") == 1
