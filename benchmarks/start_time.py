"""A command's start, against `import numpy`.

They take turns, so that a busy moment hits all. `--clock cpu` counts processor time.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.common import machine, options, table
from holeinone import deal
from tests.processes import COMMAND

_NUMPY = (sys.executable, "-c", "import numpy")

Clock = Callable[[], float]


def _processor_time() -> float:
    """Of this process and its finished children. `os.times` is too coarse."""
    import resource

    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.process_time() + children.ru_utime + children.ru_stime


def _run(*command: str) -> None:
    # A warm cache has bytecode too.
    settings = {name: value for name, value in os.environ.items() if "WRITEBYTECODE" not in name}
    subprocess.run(command, check=True, capture_output=True, env=settings)


def _turns(clock: Clock, works: Sequence[Callable[[], object]], repeats: int) -> list[list[float]]:
    """Each work's seconds, turn by turn."""
    times: list[list[float]] = [[] for _ in works]
    for _ in range(repeats):
        for work, taken in zip(works, times, strict=True):
            began = clock()
            work()
            taken.append(clock() - began)
    return times


def _starts(clock: Clock, number: int, repeats: int) -> str:
    with tempfile.TemporaryDirectory() as folder:
        board = Path(folder, "golf.txt")
        board.write_text(str(deal(number, "golf")))
        works = {'python -c "import numpy"': partial(_run, *_NUMPY)}
        for name in ("solve", "hint"):
            works[f"holeinone {name} FILE"] = partial(_run, *COMMAND, name, str(board))
        # The first turn fills the caches.
        times = [median(each[1:]) for each in _turns(clock, list(works.values()), repeats + 1)]
    rows = [
        (f"`{name}`", f"{taken * 1e3:.0f} ms", f"{taken / times[0]:.2f}")
        for name, taken in zip(works, times, strict=True)
    ]
    return table(("command", "median time", "ratio"), rows)


def main() -> None:
    chosen = options(__doc__, deal=1, starts=20, clock="wall")
    clock = {"wall": time.perf_counter, "cpu": _processor_time}[chosen.clock]
    print(f"By the {chosen.clock} clock, on {machine()}.\n")
    print(_starts(clock, chosen.deal, chosen.starts))


if __name__ == "__main__":
    main()
