import subprocess
import sys
from types import ModuleType

import platformdirs
import pytest

from holeinone.native import emitting, fingerprints, loading

SOURCE = """
import math
import numpy as np
from holeinone.native.compiling import helper, kernel, share_with_kernels

STEP = 1
TABLE = np.array([10, 20])

def plain(number):
    return number + 100

share_with_kernels(plain)

@helper
def inner(number):
    return plain(number) + STEP + TABLE[1] + other.OFFSET

@kernel
def outer(number):
    return inner(number) * 2
"""
SMALL = """
import math
from holeinone.native.compiling import kernel

@kernel
def outer(number):
    return int(math.exp(number))
"""


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs a module's kernel as a new process would. Gives its result, and whether it compiled."""
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "user")
    compiles, machine_code = [], emitting.machine_code
    monkeypatch.setattr(emitting, "machine_code", lambda *a: compiles.append(a) or machine_code(*a))

    def run(source=SMALL, offset=0):
        space = {"__name__": __name__, "other": ModuleType("other")}
        space["other"].OFFSET = offset
        exec(compile(source, tmp_path / "sample.py", "exec"), space)
        compiles.clear()
        return space["outer"](3), bool(compiles)

    return run


def test_only_a_change_to_what_a_kernel_uses_compiles_it_again(start):
    assert start(SOURCE) == (248, True)
    assert start(f"# A comment\nUNUSED = 1\n{SOURCE}") == (248, False)
    assert start(SOURCE.replace("* 2", "* 3")) == (372, True)
    assert start(SOURCE.replace("+ STEP", "- STEP")) == (244, True)
    assert start(SOURCE.replace("STEP = 1", "STEP = 2")) == (250, True)
    assert start(SOURCE.replace("20]", "30]")) == (268, True)
    assert start(SOURCE.replace("+ 100", "+ 200")) == (448, True)
    assert start(SOURCE, offset=5) == (258, True)


def test_a_change_to_the_source_of_an_intrinsic_compiles_its_users_again(start, monkeypatch):
    source = SMALL.replace("int(math.exp(number))", "count_bits(number)")
    source += "from holeinone.native.vectors import count_bits"
    assert [start(source), start(source)] == [(2, True), (2, False)]
    read = fingerprints._source
    monkeypatch.setattr(fingerprints, "_source", lambda m: read(m) + b"#" * m.endswith("vectors"))
    fingerprints.source_digest.cache_clear()
    try:
        assert start(source) == (2, True)
    finally:
        fingerprints.source_digest.cache_clear()


@pytest.mark.parametrize("asked", ["get_host_cpu_name", "get_host_cpu_features"])
def test_code_for_another_processor_is_not_used(start, monkeypatch, asked):
    monkeypatch.setattr(loading, "platform", loading.platform.__wrapped__)
    assert start() == (20, True)
    other = "other" if asked.endswith("name") else loading.llvm.targets.FeatureMap(other=True)
    monkeypatch.setattr(loading.llvm, asked, lambda: other)
    assert start() == (20, True)


def test_a_damaged_file_is_replaced(start, tmp_path):
    start()
    (file,) = (tmp_path / "__pycache__").iterdir()
    whole = file.read_bytes()
    for damaged in (b"", whole[:-9], whole[:200] + bytes([whole[200] ^ 1]) + whole[201:]):
        file.write_bytes(damaged)
        assert [start(), start()] == [(20, True), (20, False)]


def test_it_falls_back_on_the_users_folder_and_then_on_none(start, tmp_path, monkeypatch):
    (tmp_path / "__pycache__").touch()  # a file in the way stops even the superuser
    assert [start(), start()] == [(20, True), (20, False)]
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "__pycache__/chosen"))
    assert [start(), start()] == [(20, True), (20, True)]


def test_code_that_points_into_this_process_is_not_kept(start):
    source = SMALL.replace("int(math.exp(number))", "LARGE[number]")
    source += "import numpy\nLARGE = numpy.arange(200_000)"
    assert [start(source), start(source)] == [(3, True), (3, True)]


def test_processes_fill_the_cache_at_once_and_the_next_needs_no_numba(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    script = tmp_path / "sample.py"
    script.write_text(f"{SMALL}\nimport sys\nprint(outer(3), 'numba' in sys.modules)")
    command = [sys.executable, script]
    for process in [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]:
        assert process.communicate()[0].startswith(b"20 ")
    assert len(list((tmp_path / "cache").iterdir())) == 1
    assert subprocess.check_output(command).split() == [b"20", b"False"]
