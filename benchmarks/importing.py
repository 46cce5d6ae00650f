"""One player's moves while another imports a file at the limit, and then deletes it all."""

import asyncio
import random
import tempfile
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

import httpx

from benchmarks.browsers import Browser
from benchmarks.common import machine, options, table
from holeinone.record.export_file import MAX_EXPORT_SIZE
from tests.club.device import export_of
from tests.processes import server

_PAUSE_SECONDS = 0.02


async def _moves_during(url: str, work: Awaitable[object]) -> tuple[object, ...]:
    browser, chance = Browser(url, defaultdict(list)), random.Random(0)
    task = asyncio.ensure_future(work)
    began = asyncio.get_running_loop().time()
    while not task.done():
        await browser.move(chance)
        await asyncio.sleep(_PAUSE_SECONDS)
    await task
    times, took = browser.times["move"], asyncio.get_running_loop().time() - began
    usual, slowest = median(times), max(times)
    figures = f"{usual * 1e3:.1f} ms", f"{slowest * 1e3:.0f} ms", f"{slowest / usual:.0f}"
    return f"{took:.0f} s", len(times), *figures


async def _measure(url: str, file: bytes) -> list[tuple[object, ...]]:
    with httpx.Client(base_url=f"{url}/api", trust_env=False, timeout=None) as owner:

        def post(path: str, content: bytes = b"") -> Awaitable[object]:
            return asyncio.to_thread(lambda: owner.post(path, content=content).raise_for_status())

        importing = await _moves_during(url, post("/import", file))
        count = owner.get("/player").json()["games"]
        deleting = await _moves_during(url, post("/player/delete"))
    return [(f"importing {count:,} games", *importing), ("deleting them", *deleting)]


def main() -> None:
    file = export_of(options(__doc__, size=MAX_EXPORT_SIZE).size)
    with (
        tempfile.TemporaryDirectory() as data,
        server(Path(data), "--public-url", "http://localhost") as (url, _),
    ):
        rows = asyncio.run(_measure(url, file))
    print(f"On {machine()}.\n")
    head = ("meanwhile", "takes", "moves", "median move", "slowest move", "times the median")
    print(table(head, rows))


if __name__ == "__main__":
    main()
