"""Many players on one server, a move a second each, while others ask for hints and reviews."""

import asyncio
import json
import random
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from benchmarks.devices import Device
from benchmarks.processes import server
from benchmarks.running import machine, options, percentile, table
from holeinone.club.record import Record
from holeinone.rules.deals import LAST_DEAL
from holeinone.rules.games import DEFAULT_GAME


class Browser:
    """A bare HTTP client. A full one would take more of the processor than the server does."""

    def __init__(self, url: str, times: dict[str, list[float]]) -> None:
        self.address, self.times, self.cookie = urlsplit(url), times, ""
        self.line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.device = Device()

    async def ask(self, path: str, body: object = None, kind: str = "other") -> Any:
        if self.line is None or self.line[0].at_eof():
            self.line = await asyncio.open_connection(self.address.hostname, self.address.port)
        (reader, writer), content = self.line, "" if body is None else json.dumps(body)
        began = time.perf_counter()
        writer.write(
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nhost: {self.address.netloc}\r\n"
            f"cookie: {self.cookie}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(content)}\r\n\r\n{content}".encode()
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        reply = await reader.readexactly(int(headers["content-length"]))
        self.times[kind].append(time.perf_counter() - began)
        if " 200 " not in status:
            sys.exit(f"{path}: {status} {reply!r}")
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        return json.loads(reply)

    async def deliver(self, kind: str = "other", **extras: Any) -> Any:
        receipt = await self.ask("/api/journal", self.device.delivery(**extras), kind)
        self.device.confirm(receipt)
        if self.device.waiting:
            sys.exit(f"the server refused a game: {receipt['refused']}")
        return receipt

    async def deal(self, chance: random.Random) -> Record:
        key = self.device.deal(DEFAULT_GAME, chance.randint(1, LAST_DEAL))
        await self.deliver()
        return self.device.games[key]

    async def move(self, game: Record, chance: random.Random, kind: str = "move") -> Record:
        """The worst case, a request for each move. The page sends quick moves together."""
        self.device.enter(game.id, chance.choice(game.position.legal[:2]))
        moved = self.device.games[game.id]
        await self.deliver(kind)
        return moved


async def _ticks(chance: random.Random, count: int) -> Any:
    first = time.monotonic() + chance.random()
    for tick in range(count):
        await asyncio.sleep(first + tick - time.monotonic())
        yield tick


async def _player(browser: Browser, seed: int, moves: int) -> None:
    chance = random.Random(seed)
    await asyncio.sleep(chance.random())
    game = await browser.deal(chance)
    confirmed = {}
    async for _ in _ticks(chance, moves):
        if game.ending:
            game = await browser.deal(chance)
        game = await browser.move(game, chance)
        confirmed[game.id] = " ".join(game.moves)
    await asyncio.sleep(1)
    for key, line in confirmed.items():
        if [e["game"]["moves"] for e in (await browser.deliver(wanted=[key]))["games"]] != [line]:
            sys.exit("a confirmed move was lost")


async def _prober(browser: Browser, seed: int, count: int) -> None:
    await asyncio.sleep(1)
    async for _ in _ticks(random.Random(-seed), count):
        await browser.ask("/health", kind="empty route")


async def _learner(browser: Browser, seed: int, until: float) -> None:
    """Asks without a pause, so the coach is never idle."""
    chance = random.Random(seed)
    while time.monotonic() < until:
        game = await browser.deal(chance)
        path = f"/api/games/{game.id}"
        while not game.ending and time.monotonic() < until:
            if chance.random() < 0.2:
                await browser.ask(f"{path}/hint", {"revision": game.revision}, "hint")
            game = await browser.move(game, chance, "other")
            await asyncio.sleep(0.02)
        while time.monotonic() < until:
            if (await browser.ask(f"{path}/review", {}, "part of a review"))["complete"]:
                break


async def _load(url: str, players: int, learners: int, duration: int) -> dict[str, list[float]]:
    first = Browser(url, defaultdict(list))
    game = await first.deal(random.Random(0))
    for question in ("hint", "outlook"):  # waits for the compiling
        await first.ask(f"/api/games/{game.id}/{question}", {"revision": 0})
    times: dict[str, list[float]] = defaultdict(list)
    until = time.monotonic() + duration + 1
    await asyncio.gather(
        *(_player(Browser(url, times), seed, duration) for seed in range(players)),
        *(_prober(Browser(url, times), seed, duration) for seed in range(1 + players // 4)),
        *(_learner(Browser(url, times), seed, until) for seed in range(learners)),
    )
    return times


def main() -> None:
    chosen = options(__doc__, players=200, learners=5, seconds=60)
    with (
        tempfile.TemporaryDirectory() as data,
        server(Path(data), "--public-url", "http://localhost") as (url, _),
    ):
        times = asyncio.run(_load(url, chosen.players, chosen.learners, chosen.seconds))
    print(f"{chosen.players} players on {machine()}, which also run the clients.")
    print("No error, and no lost move.\n")
    rows = [
        (kind, f"{len(found):,}", *(f"{percentile(found, s) * 1e3:.1f} ms" for s in (0.5, 0.99)))
        for kind in ("empty route", "move", "hint", "part of a review")
        if (found := times[kind])
    ]
    print(table(("request", "count", "median", "99th percentile"), rows))
    ratio = percentile(times["move"], 0.99) / percentile(times["empty route"], 0.99)
    print(f"At the 99th percentile, a move takes {ratio:.1f} times as long as the empty route.")


if __name__ == "__main__":
    main()
