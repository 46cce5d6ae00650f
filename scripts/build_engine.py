"""Makes `web/static/engine/`: the entries as WebAssembly, their offsets, and each game's data."""

import hashlib
import json
import multiprocessing
import os
import pkgutil
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar
from unittest.mock import patch

import numpy as np

from holeinone.coach.calibration import corrections
from holeinone.coach.limits import has_coach
from holeinone.coach.network import NETWORK, network_for
from holeinone.coach.packed_view import packed_view_of
from holeinone.native.compiling import digest_of
from holeinone.native.entries import ENTRIES, PRESETS
from holeinone.rules.games import GAMES, Game, game_named
from holeinone.rules.view import View
from scripts import webassembly

Made = TypeVar("Made")

FOLDER = Path(__file__).parent.parent / "src/holeinone/web/static/engine"
MODULES = {"simd.wasm": True, "scalar.wasm": False}
_PACKAGES = ("solver", "coach", "dealing", "odds", "reviewing", "planning")
_LARGEST_FIELD = 1 << 16  # in bytes: a larger one is the kernels' own
_WEIGHTS = NETWORK.itemsize // np.dtype(np.float32).itemsize


def _declare_entries() -> None:
    for package in _PACKAGES:
        found = import_module(f"holeinone.{package}")
        for module in pkgutil.walk_packages(found.__path__, f"{found.__name__}."):
            import_module(module.name)


def _records() -> dict[str, np.dtype[Any]]:
    records: dict[str, np.dtype[Any]] = {}
    for entry_name, entry in sorted(ENTRIES.items()):
        for name, kind in entry.records.items():
            if records.setdefault(name, kind) != kind:
                sys.exit(f"{entry_name} takes another kind of record as {name}")
        if {"mind", "solver"} <= set(entry.records):
            sys.exit(f"{entry_name} takes both the mind and the solver, which share their memory")
    return records


def _places() -> tuple[dict[str, int], int]:
    """Each record's, and their size in all. The solver's room lies under the coach's sweep."""
    records, places, size = _records(), dict[str, int](), 0
    assert records["solver"].itemsize <= records["mind"]["memory"]["sweeps"].itemsize
    for name in sorted(records.keys() - {"solver"}):
        places[name], size = size, size + records[name].itemsize
        size += -size % webassembly.ALIGNMENT
    return places | {"solver": places["mind"]}, size


def _field(kind: np.dtype[Any], offset: int) -> list[Any]:
    """As `js/engine/structs.js` reads it."""
    inner = {
        name: _field(each, at)
        for name, (each, at, *_) in (kind.base.fields or {}).items()
        if each.itemsize <= _LARGEST_FIELD
    }
    return [offset, inner if kind.base.fields else kind.base.str[1:], kind.itemsize, *kind.shape]


def _in_question(field: str) -> int:
    fields: Any = _records()["question"].fields
    return _places()[0]["question"] + int(fields[field][1])


def _presets(game: Game) -> list[tuple[int, bytes]]:
    """What the rules decide, by place. The question has an empty table and a full stock."""
    places = _places()[0]
    blank, fitted = packed_view_of(View(game, (), ())), np.array(corrections(game))
    return [
        (_in_question("packed"), blank.tobytes()),
        (_in_question("corrections"), fitted.tobytes()),
        *((places[name], make(game).tobytes()) for name, make in sorted(PRESETS.items())),
    ]


def _game_file(name: str) -> bytes:
    """The network in half precision, as it was trained, then the presets of each rule."""
    network = network_for(name) if has_coach(name) else np.zeros(1, NETWORK)
    weights = np.frombuffer(network.tobytes(), np.float32)
    halves = weights.astype("<f2")
    if not np.array_equal(halves, weights):
        raise ValueError(f"the weights of {name} need more than half precision")
    planes = halves.view(np.uint8).reshape(-1, 2).T  # low bytes, then high: they pack better apart
    rules = (game_named(name, strict) for strict in (False, True))
    return planes.tobytes() + b"".join(data for game in rules for _, data in _presets(game))


def _layout() -> dict[str, object]:
    records, places = _records(), _places()[0]
    return {
        "records": {name: _field(records[name], places[name]) for name in sorted(records)},
        "entries": {name: list(entry.records) for name, entry in sorted(ENTRIES.items())},
        "presets": [(at, len(data)) for at, data in _presets(next(iter(GAMES.values())))],
        "weights": {"at": _in_question("network"), "count": _WEIGHTS},
        "python": sys.implementation.cache_tag,
        "digest": _digest(),
    }


def _digest() -> str:
    """The modules differ with the compiler's version, so they are known by what went into them."""
    kernels = digest_of(*(entry.kernel for _, entry in sorted(ENTRIES.items())))
    modules = b"".join((FOLDER / name).read_bytes() for name in MODULES)
    return hashlib.sha256(kernels.encode() + modules).hexdigest()


def _as_in_the_page(work: Callable[[], Made]) -> Made:
    """In a fresh process, which takes up the page's narrow vectors, whatever this machine has."""
    spawning = multiprocessing.get_context("spawn")
    with patch.dict(os.environ, webassembly.NUMBA_SETTINGS), spawning.Pool(1) as pool:
        return pool.apply(work)


def _data_files() -> dict[str, bytes]:
    _declare_entries()
    layout = json.dumps(_layout(), separators=(",", ":")) + "\n"
    return {"layout.json": layout.encode(), **{f"{name}.bin": _game_file(name) for name in GAMES}}


def stale_files() -> list[str]:
    """Needs no compiler. A change to a kernel shows as `layout.json`, which holds the digest."""
    found = {file.name: file.read_bytes() for file in FOLDER.iterdir() if file.name not in MODULES}
    wanted = _as_in_the_page(_data_files)
    return sorted(name for name in {*found, *wanted} if found.get(name) != wanted.get(name))


def _portable_code() -> str:
    _declare_entries()
    return webassembly.portable_code(dict(sorted(ENTRIES.items())), *_places())


def main() -> None:
    code = _as_in_the_page(_portable_code)
    _declare_entries()
    FOLDER.mkdir(exist_ok=True)
    for name, simd in MODULES.items():
        (FOLDER / name).write_bytes(webassembly.module(code, sorted(ENTRIES), simd))
    for name, content in _as_in_the_page(_data_files).items():
        (FOLDER / name).write_bytes(content)


if __name__ == "__main__":
    main()
