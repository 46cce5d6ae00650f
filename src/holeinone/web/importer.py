"""Imports as the server runs them. Many may arrive at once, and one is checked at a time."""

import asyncio
from asyncio import to_thread
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from tempfile import TemporaryFile
from typing import BinaryIO

from holeinone.club import importing
from holeinone.club.errors import Busy, StoreError
from holeinone.club.player import Player
from holeinone.rules.errors import MalformedInput
from holeinone.web.worker import Worker

MOST_UPLOADS, UPLOAD_SECONDS = 16, 600


class Importer:
    def __init__(self) -> None:
        self.worker = Worker()
        self._checking = asyncio.Lock()  # bounds the memory
        self._players: set[str] = set()

    async def run(
        self, player: Player, body: AsyncIterator[bytes], may_store: Callable[[int], bool]
    ) -> tuple[int, int]:
        """How many games the file has, and how many of them were added."""
        if player.key in self._players or len(self._players) >= MOST_UPLOADS:
            raise Busy("another import is running: try again in a moment")
        self._players.add(player.key)
        name = None
        try:
            name = await to_thread(importing.begin, player)
            with TemporaryFile() as file:
                await _receive(body, file)
                if not may_store(file.tell()):
                    raise Busy("too much is stored at once: wait a few minutes")
                async with self._checking:
                    file.seek(0)
                    data = await to_thread(file.read)
                    count, parts = await self.worker.run(importing.checked_file, data)
                    return count, await to_thread(importing.add, player, name, parts)
        except OSError as error:
            raise StoreError(f"cannot keep an upload: {error.strerror}") from error
        finally:
            self._players.discard(player.key)
            self.worker.rest()
            if name:
                with suppress(StoreError):  # tidying drops it
                    await to_thread(importing.drop_unless_whole, player.store, name)


async def _receive(body: AsyncIterator[bytes], file: BinaryIO) -> None:
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in body:
                file.write(chunk)
    except TimeoutError:
        raise MalformedInput("the file took too long to arrive") from None
