"""Two jobs against one, Dask against local jobs, and memory against the number of deals."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.common import machine, options, resumable, table
from tests.processes import COMMAND, cluster


def _run(*arguments: object) -> tuple[float, float]:
    """Seconds, and the peak megabytes of the largest process."""
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    with subprocess.Popen([*COMMAND, *map(str, arguments)], stdout=quiet, stderr=quiet) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"failed: {arguments}")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def _census(game: str, deals: int, *flags: object) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as out:
        return _run("census", "--game", game, "--deals", f"1-{deals}", "--out", out, *flags)


def _on_dask(game: str, deals: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder, cluster(Path(folder)) as (address, _):
        return _census(game, deals, "--scheduler", address)


def main() -> None:
    chosen = options(__doc__, game="golf", deals=100_000)
    game, many = chosen.game, chosen.deals
    solve = ("solve", "--json", "--game", game, "--deals")
    _run(*solve, "1-1")  # compiles
    runs = {
        f"`solve`, {many // 100:,} deals": lambda: _run(*solve, f"1-{many // 100}"),
        f"`solve`, {many:,} deals": lambda: _run(*solve, f"1-{many}"),
        f"`solve --jobs 2`, {many:,} deals": lambda: _run(*solve, f"1-{many}", "--jobs", 2),
        f"`census --jobs 2`, {many // 10:,} deals": lambda: _census(game, many // 10, "--jobs", 2),
        f"`census --jobs 2`, {many:,} deals": lambda: _census(game, many, "--jobs", 2),
        f"`census` on two Dask workers, {many:,} deals": lambda: _on_dask(game, many),
        f"`solve` of `hole-in-one`, {many // 100:,} deals": lambda: _run(
            "solve", "--deals", f"1-{many // 100}"
        ),
    }
    file, work = chosen.results / f"scaling-{game}-{many}.jsonl", list(runs.values())
    found = resumable(file, lambda place: work[place](), range(len(work)))
    print(f"`{game}` on {machine()}, start-up included.\n")
    rows = [
        (name, f"{took:.1f} s", f"{size:.0f} MB")
        for name, (took, size) in zip(runs, found, strict=True)
    ]
    print(table(("run", "time", "largest process"), rows))
    print(f"Two jobs are {found[1][0] / found[2][0]:.2f} times as fast as one.")
    print(f"Two Dask workers take {found[5][0] / found[4][0]:.2f} times as long as two local jobs.")


if __name__ == "__main__":
    main()
