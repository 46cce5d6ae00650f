"""A player's browser, as the server meets it."""

import asyncio
import json
import random
import sys
import time
from typing import Any
from urllib.parse import urlsplit

from holeinone.rules.deals import LAST_DEAL
from holeinone.rules.games import DEFAULT_GAME
from tests.club.device import Device


class Browser:
    """A bare HTTP client. A full one would take more of the processor than the server does."""

    def __init__(self, url: str, times: dict[str, list[float]]) -> None:
        self.address, self.times, self.cookie = urlsplit(url), times, ""
        self.line: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self.device, self._game = Device(), ""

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

    async def sync(self, kind: str = "other") -> None:
        has_more = True
        while has_more:
            receipt = await self.ask("/api/sync", delivery := self.device.delivery(), kind)
            if receipt["refused"]:
                sys.exit(f"the server refused an item: {receipt['refused']}")
            has_more = self.device.confirm(delivery, receipt)

    async def move(self, chance: random.Random) -> None:
        """The worst case, a request for each move. The page sends quick moves together."""
        device = self.device
        if not self._game or not device.position(self._game).legal:
            self._game = device.deal(DEFAULT_GAME, chance.randint(1, LAST_DEAL))
        device.enter(self._game, chance.choice(device.position(self._game).legal[:2]))
        await self.sync("move")
