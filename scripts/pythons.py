"""Finding a Python that the game runs on. An old Python runs this too, so its syntax is old."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
from pathlib import Path

_OLDEST, _NEWEST_TRIED = 11, 20
# The minor versions that Numba has wheels for, where those are fewer.
_WITH_WHEELS = {"darwin x86_64": range(_OLDEST, 14), "win32 win-arm64": range(12, 100)}
_DESCRIBE = (
    "import platform, sys, sysconfig; print(sys.version_info[1], sys.platform,"
    " sysconfig.get_platform() if sys.platform == 'win32' else platform.machine())"
)


def fit_minors(system: str) -> range:
    return _WITH_WHEELS.get(system, range(_OLDEST, 100))


def _described(command: list[str]) -> tuple[int, str]:
    """Its minor version and its system, or nothing fit if it does not run."""
    try:
        answer = subprocess.check_output([*command, "-c", _DESCRIBE], stderr=subprocess.DEVNULL)
        minor, system = answer.decode().strip().split(" ", 1)
        return int(minor), system
    except (OSError, ValueError, subprocess.CalledProcessError):
        return 0, ""


def is_fit(command: list[str]) -> bool:
    minor, system = _described(command)
    return minor in fit_minors(system)


def _candidates() -> list[list[str]]:
    minors = range(_OLDEST, _NEWEST_TRIED + 1)
    names = ["python3", "python", *(f"python3.{minor}" for minor in minors)]
    found = [[path] for path in map(shutil.which, names) if path]
    launched = [["py", f"-3.{minor}"] for minor in minors if os.name == "nt"]
    return [[sys.executable], *found, *launched]


def fit_python(outside: Path) -> list[str]:
    """The command of one that is not in that folder. Exits if there is none."""
    for command in _candidates():
        if outside not in Path(command[0]).parents and is_fit(command):
            return command
    minor, system = _described([sys.executable])
    fit = fit_minors(system)
    last = f"to 3.{fit[-1]}" if fit[-1] < _NEWEST_TRIED else "or later"
    sys.exit(
        f"Hole in One needs Python 3.{fit[0]} {last}, and this is 3.{minor}:"
        " install one from python.org, and run this again."
    )
