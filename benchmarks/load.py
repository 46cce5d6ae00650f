"""Many players on one server, a move a second each, while others bring whole records.

They play once in games of their own, and once in a competition with the scorecard open.
"""

import asyncio
import json
import random
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.browsers import Browser
from benchmarks.common import machine, options, percentile, table
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.rules.seen import checked_deal
from holeinone.rules.view import View
from tests.club.device import Device
from tests.processes import server

_POLL_SECONDS, _NEWCOMER_SECONDS, _NEWCOMERS_GAMES = 4, 10, 200


async def _ticks(chance: random.Random, count: int) -> Any:
    first = time.monotonic() + chance.random()
    for tick in range(count):
        await asyncio.sleep(first + tick - time.monotonic())
        yield tick


async def _player(browser: Browser, seed: int, moves: int) -> None:
    chance = random.Random(seed)
    await asyncio.sleep(chance.random())
    await browser.sync()
    async for _ in _ticks(chance, moves):
        await browser.move(chance)
    await asyncio.sleep(1)
    played, browser.device = browser.device.items, Device()
    await browser.sync()
    if browser.device.items != played:
        sys.exit("a confirmed move was lost")


async def _competitor(browser: Browser, seed: int, moves: int, path: str) -> None:
    """The worst case, a request for each move. The page sends only whole runs."""
    chance, number, made = random.Random(seed), 1, 0
    await asyncio.sleep(chance.random())
    await browser.ask(f"{path}/join", {"nickname": f"player {seed}"})
    view = _opening(await browser.ask(f"{path}/holes/1"))
    watcher = Browser(browser.address.geturl(), browser.times)
    watcher.cookie = browser.cookie
    watching = asyncio.create_task(_watch(watcher, chance, f"{path}/card"))
    async for _ in _ticks(chance, moves):
        if view.status != "playing":
            number, made = number + 1, 0
            view = _opening(await browser.ask(f"{path}/holes/{number}"))
        move = chance.choice(view.legal[:2])
        hole = await browser.ask(f"{path}/holes/{number}", {"made": made, "moves": [move]}, "move")
        view = view.after(move, *(hole["cards"][at] for at in view.places_turned_by(move)))
        made += 1
    if not watching.cancel():
        sys.exit(f"the scorecard stopped: {watching.exception()!r}")
    if len((await browser.ask(f"{path}/holes/{number}"))["moves"]) != made:
        sys.exit("a confirmed move was lost")


def _opening(hole: Any) -> View:
    return checked_deal(game_named(hole["game"]), hole["cards"], []).start().view()


async def _watch(browser: Browser, chance: random.Random, path: str) -> None:
    """As often as the page does. It takes the whole card each time, and never a 304."""
    await asyncio.sleep(_POLL_SECONDS * chance.random())
    while True:
        await browser.fetch(path, "", "scorecard", "accept-encoding: gzip\r\n")
        await asyncio.sleep(_POLL_SECONDS)


async def _prober(browser: Browser, seed: int, count: int) -> None:
    await asyncio.sleep(1)
    async for _ in _ticks(random.Random(-seed), count):
        await browser.ask("/health", kind="empty route")


def _whole_record() -> list[str]:
    """As the deliveries that bring it."""
    device, chance, deliveries = Device(), random.Random(0), []
    for number in range(1, _NEWCOMERS_GAMES + 1):
        device.play_out(device.deal(DEFAULT_GAME, number), chance)
    while (delivery := device.delivery())["items"]:
        deliveries.append(json.dumps(delivery))
        for item in delivery["items"]:
            del device.unsent[item["id"]]
    return deliveries


async def _newcomer(browser: Browser, seed: int, until: float, deliveries: list[str]) -> None:
    """Each time a new player, all of whose games must be replayed."""
    await asyncio.sleep(
        min(_NEWCOMER_SECONDS, until - time.monotonic()) * random.Random(seed).random()
    )
    while time.monotonic() < until:
        browser.cookie = ""
        for delivery in deliveries:
            await browser.fetch("/api/sync", delivery, "a full delivery")
        await asyncio.sleep(min(_NEWCOMER_SECONDS, until - time.monotonic()))


async def _load(
    url: str, players: int, newcomers: int, duration: int, compete: bool
) -> dict[str, list[float]]:
    deliveries, first = _whole_record(), Browser(url, defaultdict(list))
    play: Callable[[Browser, int, int], Awaitable[None]] = _player
    if compete:
        plan = {"name": "Load", "nickname": "host", "holes": 18, "closes_at": time.time() + 3600}
        path = f"/api/competitions/{(await first.ask('/api/competitions', plan))['id']}"
        play = partial(_competitor, path=path)
    times: dict[str, list[float]] = defaultdict(list)
    until = time.monotonic() + duration + 1
    await asyncio.gather(
        *(play(Browser(url, times), seed, duration) for seed in range(players)),
        *(_prober(Browser(url, times), seed, duration) for seed in range(1 + players // 4)),
        *(_newcomer(Browser(url, times), seed, until, deliveries) for seed in range(newcomers)),
    )
    return times


def _report(times: dict[str, list[float]]) -> None:
    rows = [
        (kind, f"{len(found):,}", *(f"{percentile(found, s) * 1e3:.1f} ms" for s in (0.5, 0.99)))
        for kind in ("empty route", "move", "scorecard", "a full delivery")
        if (found := times[kind])
    ]
    print(table(("request", "count", "median", "99th percentile"), rows))
    ratio = percentile(times["move"], 0.99) / percentile(times["empty route"], 0.99)
    print(f"At the 99th percentile, a move takes {ratio:.1f} times as long as the empty route.\n")


def main() -> None:
    chosen = options(__doc__, players=200, newcomers=5, seconds=60, kinds=("own", "competition"))
    print(f"{chosen.players} players on {machine()}, which also run the clients.\n")
    with (
        tempfile.TemporaryDirectory() as data,
        server(Path(data), "--public-url", "http://localhost") as (url, _),
    ):
        for kind in chosen.kinds:
            sizes = chosen.players, chosen.newcomers, chosen.seconds
            times = asyncio.run(_load(url, *sizes, compete=kind == "competition"))
            print("In a competition:" if kind == "competition" else "In games of their own:")
            print("No error, and no lost move.\n")
            _report(times)


if __name__ == "__main__":
    main()
