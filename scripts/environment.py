"""The project's own virtual environment. Uses the standard library alone, since it comes first."""

from __future__ import annotations

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from scripts.pythons import fit_python, is_fit

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / ".venv"
PROGRAMS = FOLDER / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")


def run(*command: str | Path) -> None:
    """Runs a command at the project's root, and stops here if it fails."""
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    status = subprocess.call(command, cwd=ROOT, env={**os.environ, "PATH": path})
    if status:
        sys.exit(f"Failed with status {status}: {' '.join(map(str, command))}")


def install(extras: str = "") -> None:
    """Installs the project, unless this very pyproject.toml is installed already."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = FOLDER / f"installed{extras}"
    is_usable = is_fit([str(PYTHON)]) and any(PROGRAMS.glob("pip*"))
    if is_usable and stamp.exists() and stamp.read_text() == wanted:
        return
    if not is_usable:  # absent, half made, or of a Python that is too old or gone
        run(*fit_python(outside=FOLDER), "-m", "venv", "--clear", FOLDER)
    print("Installing what Hole in One needs into .venv ...", flush=True)
    installer: tuple[str, ...] = ("pip", "install", "-q", "--disable-pip-version-check")
    if extras:  # uv takes a quarter of the time, but a player's pip may know a mirror
        run(PYTHON, "-m", *installer, "uv")
        installer = ("uv", "pip", "install", "-q")
    run(PYTHON, "-m", *installer, "-e", f".{extras}")
    stamp.write_text(wanted)
