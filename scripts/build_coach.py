"""Makes `web/static/coach/`: the hint's kernel as WebAssembly, and the data that it needs."""

import hashlib
import json
import multiprocessing
import os
import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from holeinone.coach.calibration import corrections
from holeinone.coach.contest import MIND, STOCK
from holeinone.coach.hint import QUESTION, hint
from holeinone.coach.limits import has_coach
from holeinone.coach.network import NETWORK, network_for
from holeinone.coach.packed_view import EMPTY_WASTE, PACKED_VIEW, packed_view_of
from holeinone.coach.ranking import LINE, RANKING
from holeinone.native.memory import new_record
from holeinone.rules.cards import RANKS
from holeinone.rules.games import GAMES, Game, game_named
from holeinone.rules.view import View
from scripts import webassembly

_ROOT = Path(__file__).parent.parent
FOLDER = _ROOT / "src/holeinone/web/static/coach"
MODULES = {"simd.wasm": True, "scalar.wasm": False}

_RECORDS = {"question": QUESTION, "mind": MIND, "answer": RANKING}
_KERNEL = (
    "hint",
    "ranking",
    "contest",
    "search",
    "runs",
    "network",
    "features",
    "rough",
    "packed_view",
)
_EXACT = ("goals", "multisets", "stops", "sweep", "tables", "within_effort")
_NATIVE = ("emitting", "vectors", "vector_code", "lanes", "lane_code")
_SOURCES = (
    *(f"src/holeinone/coach/{name}.py" for name in (*_KERNEL, "limits", "values", "calibration")),
    *(f"src/holeinone/coach/exact/{name}.py" for name in _EXACT),
    *(f"src/holeinone/native/{name}.py" for name in _NATIVE),
    "scripts/webassembly.py",
)


def _offsets(record: Any, start: int = 0) -> dict[str, int]:
    return {name: start + field[1] for name, field in record.fields.items()}


_AT = _offsets(QUESTION)
_PRESET = slice(_AT["packed"], _AT["shuffle"])


def _preset(game: Game) -> bytes:
    """The part of a question that the rules decide: an empty table, with a full stock."""
    question = new_record(QUESTION)
    question["packed"] = packed_view_of(View(game, (), ()))
    question["corrections"] = corrections(game)
    return bytes(question.tobytes()[_PRESET])


def _game_file(name: str) -> bytes:
    """The network in half precision, as it was trained, then a preset for each rule."""
    weights = np.frombuffer(network_for(name).tobytes(), np.float32)
    halves = weights.astype("<f2")
    if not np.array_equal(halves, weights):
        raise ValueError(f"the weights of {name} need more than half precision")
    planes = halves.view(np.uint8).reshape(-1, 2).T  # low bytes, then high: they pack better apart
    return planes.tobytes() + b"".join(_preset(game_named(name, rule)) for rule in (False, True))


def _layout() -> dict[str, object]:
    packed = _offsets(PACKED_VIEW, _AT["packed"])
    seen = ("rank", "unseen", "occupied", "hidden", "top", "stock")
    return {
        "ranks": RANKS,
        "emptyWaste": EMPTY_WASTE,
        "drawSlot": STOCK,
        "weights": NETWORK.itemsize // np.dtype(np.float32).itemsize,
        "presetBytes": _PRESET.stop - _PRESET.start,
        "question": {
            "network": _AT["network"],
            "preset": _PRESET.start,
            **{name: packed[name] for name in seen},
        },
        "answer": _offsets(RANKING),
        "line": _offsets(LINE),
        "lineBytes": LINE.itemsize,
    }


def _digest() -> str:
    """The modules differ with the compiler's version, so they are known by what went into them."""
    sources = "".join((_ROOT / path).read_text(encoding="utf-8") for path in _SOURCES)
    modules = b"".join((FOLDER / name).read_bytes() for name in MODULES)
    return hashlib.sha256(sources.encode() + modules).hexdigest()


def _data_files() -> dict[str, bytes]:
    layout = json.dumps({**_layout(), "digest": _digest()}, indent=2) + "\n"
    games = {f"{name}.bin": _game_file(name) for name in GAMES if has_coach(name)}
    return {"layout.json": layout.encode(), **games}


def stale_files() -> list[str]:
    """Needs no compiler. A change to the kernel shows as `layout.json`, which holds the digest."""
    found = {file.name: file.read_bytes() for file in FOLDER.iterdir() if file.name not in MODULES}
    wanted = _data_files()
    return sorted(name for name in {*found, *wanted} if found.get(name) != wanted.get(name))


def _portable_code() -> str:
    return webassembly.portable_code(hint, _RECORDS)


def main() -> None:
    # A fresh process takes up the settings, and cached code could not be inspected.
    with tempfile.TemporaryDirectory() as cache:
        os.environ.update(webassembly.NUMBA_SETTINGS, NUMBA_CACHE_DIR=cache)
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            code = pool.apply(_portable_code)
    FOLDER.mkdir(exist_ok=True)
    for name, simd in MODULES.items():
        (FOLDER / name).write_bytes(webassembly.module(code, _RECORDS, simd))
    for name, content in _data_files().items():
        (FOLDER / name).write_bytes(content)


if __name__ == "__main__":
    main()
