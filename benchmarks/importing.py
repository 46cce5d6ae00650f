"""One player's moves while another imports a file at the limit, and then deletes it all."""

import asyncio
import json
import random
import tempfile
from collections import defaultdict
from collections.abc import Awaitable
from pathlib import Path
from statistics import median

import httpx

from benchmarks.browsers import Browser
from benchmarks.many_games import made_up_game
from benchmarks.processes import server
from benchmarks.running import machine, options, table
from holeinone.club.export_file import MAX_EXPORT_SIZE
from holeinone.club.exporting import FORMAT, VERSION
from holeinone.club.stored_game import as_plain

_PAUSE_SECONDS = 0.02


def export_of(size: int) -> bytes:
    """As many games as fit."""
    head = json.dumps({"format": FORMAT, "version": VERSION, "nickname": None, "rounds": []})
    lines, room = list[str](), size - len(head) - len(', "games": []')
    while True:
        record, rating = made_up_game(len(lines) + 1)
        line = json.dumps({**as_plain(record), "rating": vars(rating)})
        if (room := room - len(line) - len(",\n")) < 0:
            return (head[:-1] + ', "games": [' + ",\n".join(lines) + "]}").encode()
        lines.append(line)


async def _moves_during(url: str, work: Awaitable[object]) -> tuple[object, ...]:
    browser, chance = Browser(url, defaultdict(list)), random.Random(0)
    game, task = await browser.deal(chance), asyncio.ensure_future(work)
    began = asyncio.get_running_loop().time()
    while not task.done():
        game = await browser.move(await browser.deal(chance) if game.ending else game, chance)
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
