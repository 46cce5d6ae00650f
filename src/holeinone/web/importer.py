"""Imports as the server runs them. Many may arrive at once, and one is checked at a time."""

import asyncio
from asyncio import to_thread
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from tempfile import TemporaryFile
from typing import BinaryIO

from holeinone.club import tallies
from holeinone.club.errors import Deleted, Refused, StoreError
from holeinone.club.export_file import read_export
from holeinone.club.games import Games
from holeinone.club.importing import Import, left_unfinished, parts_of
from holeinone.club.store import Store
from holeinone.native.workers import stop_now, worker_pool
from holeinone.rules.errors import MalformedInput
from holeinone.web.job_queue import Busy

MOST_UPLOADS, UPLOAD_SECONDS = 16, 600


def checked_parts(data: bytes, player: str) -> tuple[int, list[str]]:
    """As text, since unpickling a great many records would stop the whole server."""
    export = read_export(data, player)
    return len(export.games), parts_of(export)


class Importer:
    def __init__(self) -> None:
        self._checking = asyncio.Lock()  # bounds the memory
        self._players: set[str] = set()
        self._adding: dict[str, asyncio.Event] = {}

    async def run(self, games: Games, body: AsyncIterator[bytes]) -> tuple[int, int]:
        """How many games the file has, and how many of them were added."""
        if games.player in self._players or len(self._players) >= MOST_UPLOADS:
            raise Busy("another import is running: try again in a moment")
        self._players.add(games.player)
        try:
            begun = await to_thread(Import.begin, games)
            try:
                count = await self._take_in(begun, body)
            finally:
                await to_thread(begun.drop_unless_whole)
            await self._add(begun)
        finally:
            self._players.discard(games.player)
        return count, begun.added

    async def settled(self, player: str) -> None:
        """Waits while their games are being added, so that they never see half of a file."""
        if adding := self._adding.get(player):
            await adding.wait()

    async def finish_what_was_left(self, store: Store, clock: Callable[[], float]) -> None:
        for player, key in await to_thread(left_unfinished, store):
            if player not in self._players:
                self._players.add(player)
                left = Import(Games(store, player, clock), key)
                with suppress(Deleted, Refused, StoreError):  # the next tidying tries again
                    await to_thread(left.drop_unless_whole)
                    await self._add(left)
                self._players.discard(player)

    async def _take_in(self, begun: Import, body: AsyncIterator[bytes]) -> int:
        try:
            with TemporaryFile() as file:
                await _receive(body, file)
                async with self._checking:
                    file.seek(0)
                    count, parts = await _check(await to_thread(file.read), begun.games.player)
                    await to_thread(begun.store, parts)
        except OSError as error:
            raise StoreError(f"cannot keep an upload: {error.strerror}") from error
        return count

    async def _add(self, begun: Import) -> None:
        games = begun.games
        self._adding[games.player] = done = asyncio.Event()
        try:
            while await to_thread(begun.add_a_part):
                pass
        except StoreError as error:
            message = "the server cannot write its data, and will add the rest when it can"
            raise Refused(message, "import-paused") from error
        finally:
            del self._adding[games.player]
            done.set()
        with suppress(StoreError):
            await to_thread(tallies.recount, games.store, games.player)


async def _receive(body: AsyncIterator[bytes], file: BinaryIO) -> None:
    try:
        async with asyncio.timeout(UPLOAD_SECONDS):
            async for chunk in body:
                file.write(chunk)
    except TimeoutError:
        raise MalformedInput("the file took too long to arrive") from None


async def _check(data: bytes, player: str) -> tuple[int, list[str]]:
    pool = worker_pool(1)
    try:
        return await asyncio.wrap_future(await to_thread(pool.submit, checked_parts, data, player))
    except BrokenExecutor:
        raise Busy("the import was stopped, and nothing was added: try again") from None
    finally:
        await to_thread(stop_now, pool)
