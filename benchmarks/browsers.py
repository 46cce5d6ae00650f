"""A player's browser, as the server meets it."""

import asyncio
import json
import random
import sys
import time
from typing import Any
from urllib.parse import urlsplit

from benchmarks.devices import Device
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
        return json.loads(await self.fetch(path, "" if body is None else json.dumps(body), kind))

    async def fetch(self, path: str, content: str, kind: str, extra: str = "") -> bytes:
        """`extra` is more lines for the request's head."""
        if self.line is None or self.line[0].at_eof():
            self.line = await asyncio.open_connection(self.address.hostname, self.address.port)
        (reader, writer), began = self.line, time.perf_counter()
        writer.write(
            f"{'POST' if content else 'GET'} {path} HTTP/1.1\r\nhost: {self.address.netloc}\r\n"
            f"{extra}cookie: {self.cookie}\r\ncontent-type: application/json\r\n"
            f"content-length: {len(content)}\r\n\r\n{content}".encode()
        )
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = dict(line.split(": ", 1) for line in lines)
        reply = await reader.readexactly(int(headers["content-length"]))
        self.times[kind].append(time.perf_counter() - began)
        if " 200 " not in status:
            sys.exit(f"{path}: {status} {reply!r}")
        self.cookie = headers.get("set-cookie", self.cookie).partition(";")[0]
        return reply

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
