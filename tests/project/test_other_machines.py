"""What differs on other systems, simulated from what their own documentation says."""

import ast
import errno
import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from holeinone.cli import output
from holeinone.native import workers
from scripts import environment, pythons
from tests.helpers import ROOT


def requirements_on(system, machine):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    where = {"sys_platform": system, "platform_machine": machine}
    return [r for r in map(Requirement, listed) if not r.marker or r.marker.evaluate(where)]


@pytest.mark.parametrize(
    ("system", "machine", "newest_numba", "pyarrow"),
    [
        ("linux", "x86_64", True, True),
        ("darwin", "arm64", True, True),
        ("darwin", "x86_64", False, True),
        ("win32", "AMD64", True, True),
        ("win32", "ARM64", True, False),
    ],
)
def test_each_system_asks_only_for_what_has_a_wheel(system, machine, newest_numba, pyarrow):
    asked = requirements_on(system, machine)
    assert all("0.63" in r.specifier for r in asked if r.name == "numba") == newest_numba
    assert all("0.46" in r.specifier for r in asked if r.name == "llvmlite") == newest_numba
    assert any(r.name == "pyarrow" for r in asked) == pyarrow


@pytest.mark.parametrize("name", ["play", "environment", "pythons"])
def test_an_old_python_can_read_the_starter(name):
    source = (ROOT / f"scripts/{name}.py").read_text()
    assert ast.parse(source, feature_version=(3, 8)).body
    assert "->" not in source or "from __future__ import annotations" in source


def pretend_python(path, described):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\necho {described}\n")
    path.chmod(0o755)
    return str(path)


@pytest.mark.parametrize(
    ("described", "needed"),
    [
        ("9 linux x86_64", "3.11 or later, and this is 3.9:"),
        ("14 darwin x86_64", "3.11 to 3.13, and this is 3.14:"),
        ("11 win32 win-arm64", "3.12 or later, and this is 3.11:"),
    ],
)
def test_an_unfit_python_finds_another_or_says_what_is_needed(
    tmp_path, monkeypatch, described, needed
):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "executable", pretend_python(tmp_path / "python3", described))
    with pytest.raises(SystemExit, match=needed):
        pythons.fit_python(outside=tmp_path / ".venv")
    other = pretend_python(tmp_path / "python3.13", f"13 {described.split(' ', 1)[1]}")
    assert pythons.fit_python(outside=tmp_path / ".venv") == [other]


def test_an_unfit_environment_is_made_again(tmp_path, monkeypatch):
    folder, ran = tmp_path / ".venv", []
    python = pretend_python(folder / "bin/python", "10 linux x86_64")
    shutil.copy(python, folder / "bin/pip")
    places = {"FOLDER": folder, "PROGRAMS": folder / "bin", "PYTHON": python}
    for name, value in {**places, "run": lambda *command: ran.append(command[1:4])}.items():
        monkeypatch.setattr(environment, name, value)
    environment.install()
    assert ran == [("-m", "venv", "--clear"), ("-m", "pip", "install")]
    pretend_python(folder / "bin/python", "12 linux x86_64")
    environment.install()
    assert len(ran) == 2


def test_a_pool_on_windows_has_at_most_61_workers(monkeypatch):
    monkeypatch.setattr(workers, "ProcessPoolExecutor", lambda size, *_, **__: size)
    assert workers.worker_pool(128) == 128
    monkeypatch.setattr(sys, "platform", "win32")
    assert (workers.worker_pool(128), workers.worker_pool(8)) == (61, 8)


def test_a_write_that_fails_as_invalid_is_a_closed_pipe(monkeypatch):
    monkeypatch.setattr(output, "drop_output", lambda: None)
    if not hasattr(os, "eventfd"):
        pytest.skip("only Linux has a file at hand that gives EINVAL")
    with output._Output(os.eventfd(0), "w") as file, pytest.raises(BrokenPipeError) as raised:
        file.write(b"short")
    assert raised.value.strerror == os.strerror(errno.EINVAL)


@pytest.mark.parametrize(
    "words",
    [
        "deal --deal 1",
        "solve --game golf --deals 1-400 --jobs 1",
        "hint --game golf --deal 1 --json",
        "--help",
    ],
)
def test_a_full_disk_is_named_in_one_line(words):
    ran = shell(f"{words} >/dev/full")
    assert ran.returncode == 2
    assert ran.stderr == "holeinone: cannot write the output: No space left on device\n"


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("solve - <&-", 2, "standard input"),
        ("hint - <&-", 2, "standard input"),
        ("solve <&-", 2, "--deal"),
        ("deal --deal 1 >&-", 0, ""),
        ("deal --deal 0 2>&-", 2, ""),
    ],
)
def test_a_closed_stream_gives_no_traceback(words, status, said):
    ran = shell(words)
    assert (ran.returncode, ran.stdout, said in ran.stderr) == (status, "", True)
    assert ran.stderr.count("\n") == bool(said)


def shell(words):
    command = ["sh", "-c", f'"$0" -m holeinone {words}', sys.executable]
    return subprocess.run(command, capture_output=True, text=True)
