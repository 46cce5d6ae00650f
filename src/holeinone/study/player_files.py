"""The files that a player of one's own is made of, so that a census can tell when it changes."""

import hashlib
import os
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from traceback import walk_stack
from types import ModuleType
from typing import Any

_read_by: dict[str, set[Path]] = defaultdict(set)  # by module: what it read as it was imported


def import_noting_reads(name: str) -> ModuleType:
    def note(event: str, details: tuple[Any, ...]) -> None:
        if is_importing and event == "open" and not isinstance(details[0], int):
            file, _, flags = details
            frames = (frame for frame, _ in walk_stack(None) if frame.f_code.co_name == "<module>")
            if not flags & (os.O_WRONLY | os.O_RDWR) and (frame := next(frames, None)):
                _read_by[frame.f_globals.get("__name__", "")].add(
                    Path(os.fsdecode(file)).absolute()
                )

    is_importing = True  # a hook cannot be taken away
    sys.addaudithook(note)
    try:
        return import_module(name)
    finally:
        is_importing = False


def digest_of(package: str) -> str:
    """Of its modules and those from this folder, with the data that they read, such as weights."""
    digest = hashlib.sha256()
    for name, module in sorted(sys.modules.items()):
        file = Path(getattr(module, "__dict__", {}).get("__file__") or "")
        top = name.partition(".")[0]
        is_here = file == Path.cwd() / f"{top}.py" or file.is_relative_to(Path.cwd() / top)
        if (top == package or is_here) and file.is_file():
            digest.update(name.encode() + file.read_bytes())
            for data in filter(_is_data, sorted(_read_by[name])):
                with data.open("rb") as content:
                    digest.update(hashlib.file_digest(content, "sha256").digest())
    return digest.hexdigest()


def _is_data(file: Path) -> bool:
    """Caches come and go, and the system's changing files have no size."""
    is_code = file.suffix in (".py", ".pyc", ".kernel") or "__pycache__" in file.parts
    return not is_code and file.is_file() and file.stat().st_size > 0
