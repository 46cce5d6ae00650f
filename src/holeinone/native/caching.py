"""Kernels' machine code on disk. Whatever is missing, damaged or cannot be written is compiled."""

import hashlib
import json
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

_CHECK_SIZE = hashlib.sha256().digest_size


class MachineCode(NamedTuple):
    object_file: bytes
    results: str  # as `struct` unpacks them
    returns_tuple: bool
    imports: list[str]  # the functions that it calls and does not hold


def read(function: Callable[..., Any], key: str) -> MachineCode | None:
    for file in _files(function, key):
        with suppress(OSError):
            stored = file.read_bytes()
            content = stored[_CHECK_SIZE:]
            if stored[:_CHECK_SIZE] == _check(key, content):  # LLVM would crash on a bad file
                head, _, object_file = content.partition(b"\n")
                return MachineCode(object_file, *json.loads(head))
    return None


def write(function: Callable[..., Any], key: str, code: MachineCode) -> None:
    content = json.dumps(code[1:]).encode() + b"\n" + code.object_file
    for file in _files(function, key):
        # Other processes may be writing the same file, or reading it.
        draft = file.with_suffix(f".{os.urandom(8).hex()}.tmp")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(_check(key, content) + content)
            draft.replace(file)
        except OSError:
            with suppress(OSError):
                draft.unlink()
        else:
            return


def _check(key: str, content: bytes) -> bytes:
    return hashlib.sha256(key.encode() + content).digest()


def _files(function: Callable[..., Any], key: str) -> Iterator[Path]:
    """Where the code may be kept, the first choice first."""
    source = Path(function.__code__.co_filename)
    name = f"{source.stem}.{function.__name__}.{key[:20]}.kernel"
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen, name)
        return
    yield source.parent / "__pycache__" / name
    from platformdirs import user_cache_path

    yield user_cache_path("holeinone", appauthor=False) / name
