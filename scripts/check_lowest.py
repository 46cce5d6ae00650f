"""Installs the lowest allowed version of every dependency, and runs the main jobs with them."""

import tempfile
from pathlib import Path

from scripts.environment import PROGRAMS, PYTHON, install, run

_COMMANDS = (
    "--help",
    "solve --deal 1 --game tripeaks",
    "hint --deal 1 --game tripeaks",
    "census --game tripeaks --deals 1-50 --out {folder}/census",
    "site {folder}/site",
)
_PROGRAM = """
import sys, urllib.request, distributed, gymnasium
from pathlib import Path
from tests.processes import server
gymnasium.make_vec("holeinone.gym:HoleInOne-v0", 2).reset(seed=1)
with server(Path(sys.argv[1], "data")) as (url, _):
    for path in ("", "api/player", "api/export.json"):
        urllib.request.urlopen(f"{url}/{path}").read()
"""

if __name__ == "__main__":
    install("[dev]")
    with tempfile.TemporaryDirectory() as folder:
        programs = Path(folder, "venv", PROGRAMS.name)
        python = programs / PYTHON.name
        run(PYTHON, "-m", "venv", programs.parent)
        lowest = ("--resolution", "lowest-direct", "--editable", ".[cluster,gym,study]")
        run(PROGRAMS / "uv", "pip", "install", "--python", python, *lowest)
        for command in _COMMANDS:
            run(programs / "holeinone", *(word.format(folder=folder) for word in command.split()))
        run(python, "-c", _PROGRAM, folder)
    print("The lowest versions work.")
