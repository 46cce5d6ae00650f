"""A command loads only what it needs, and reads its arguments as Typer would."""

import inspect
import subprocess
import sys
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.main import get_command

import holeinone
from holeinone import deal
from holeinone.cli.app import app
from holeinone.cli.commands import command_named
from holeinone.cli.plain_calls import plain_arguments

SLOW = {"numba", "typer", "pydantic", "rich", "multiprocessing", "sqlite3", "importlib.metadata"}
PIECES = [
    *("--deal 7", "--deal=007", "--deal -1", "--deal ٣", "--deal 1.0", "--deal", "--deals 1-3"),
    *("--jobs 0", "--jobs 2", "--jobs 257", "--format bhs", "--format BHS", "--seed 5"),
    *("--json", "--json=1", "--strict", "--wrap-ranks", "--no-wrap-ranks", "--rank-reach-prune"),
    *("--game golf", "--game=", "--moves draw=7S", "--moves=5C=JD", "--moves --json", "--mov x"),
    *("--player coach", "--without hole", "--without runs", "a.txt", "b=c", "-", "--", "-x"),
]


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


@cache
def typers_commands():
    return get_command(app).commands


def comparable(arguments):
    return {k: list(v) or None if isinstance(v, list | tuple) else v for k, v in arguments.items()}


def assert_read_as_typer_reads(name, words):
    command = command_named(name)
    if (ours := plain_arguments(command, words)) is not None:
        defaults = {key: p.default for key, p in inspect.signature(command).parameters.items()}
        theirs = typers_commands()[name].make_context(name, list(words)).params
        assert comparable(defaults | ours) == comparable(theirs)
    return ours


@pytest.mark.parametrize("name", ["solve", "simulate", "replay"])
def test_each_argument_is_read_as_typer_reads_it(name):
    start = ["--player", "random"] * (name == "simulate")
    plain = [p for p in PIECES if assert_read_as_typer_reads(name, start + p.split()) is not None]
    assert {"--deal 7", "--json", "--game golf", "a.txt", "-"} <= set(plain)
    assert plain_arguments(command_named(name), ["--help"]) is None


@settings(max_examples=300)
@given(
    st.sampled_from(["solve", "simulate", "replay"]), st.lists(st.sampled_from(PIECES), max_size=4)
)
def test_whole_lines_are_read_as_typer_reads_them(name, pieces):
    assert_read_as_typer_reads(name, " ".join(pieces).split())


def test_every_public_name_loads_and_review_is_the_function():
    script = "import holeinone.review.steps\nfrom holeinone import *\nprint(review.__name__)"
    assert subprocess.check_output([sys.executable, "-c", script]).split() == [b"review"]
    assert set(holeinone.__all__) <= set(dir(holeinone))
    assert not hasattr(holeinone, "nothing")
