"""What the benchmarks share: options, resuming, and tables."""

import argparse
import json
import platform
import time
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from holeinone.native.workers import core_count
from holeinone.study.batches import chunked, in_order

RESULTS = Path(__file__).with_name("results")


def options(about: str | None, **defaults: Any) -> argparse.Namespace:
    """An option for each default, of that default's type. None stands for a path."""
    parser = argparse.ArgumentParser(description=about)
    for name, default in {"results": RESULTS, **defaults}.items():
        many = isinstance(default, tuple)
        kind = type(default[0] if many else Path() if default is None else default)
        flag = f"--{name.replace('_', '-')}"
        parser.add_argument(flag, type=kind, default=default, nargs="+" if many else None)
    return parser.parse_args()


def resumable(file: Path, work: Callable[[int], Any], numbers: range, jobs: int = 1) -> list[Any]:
    """`work` for each number. What an earlier run left in the file is not done again."""
    file.parent.mkdir(parents=True, exist_ok=True)
    lines = file.read_text().split("\n")[:-1] if file.exists() else []  # the last may be cut
    file.write_text("".join(f"{line}\n" for line in lines))
    done = dict(map(json.loads, lines))
    missing = chunked((number for number in numbers if number not in done), 20)
    with file.open("a") as out:
        for chunk in in_order(partial(_each, work), missing, jobs):
            lines = [json.dumps(pair) for pair in chunk]
            print(*lines, sep="\n", file=out, flush=True)
            done.update(map(json.loads, lines))
    return [done[number] for number in numbers]


def _each(work: Callable[[int], Any], numbers: list[int]) -> list[tuple[int, Any]]:
    return [(number, work(number)) for number in numbers]


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    work()
    return clock() - began


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]


def table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [head, ["---"] * len(head), *rows]
    return "\n".join(f"| {' | '.join(map(str, line))} |" for line in lines) + "\n"


def machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return f"{core_count()} cores of {next(names, platform.processor())}"
