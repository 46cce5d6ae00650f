"""Long work runs in another process, so that no move waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from holeinone.club.errors import Busy
from holeinone.native.workers import stop_now, worker_pool

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

MOST_WAITING = 16


class Worker:
    """One job at a time. Its process starts when it is needed."""

    def __init__(self, background: bool = False) -> None:
        """In the `background`, it gives way to every other program on the machine."""
        self._background, self._waiting, self._is_closed = background, 0, False
        self._pool: ProcessPoolExecutor | None = None

    async def run(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if self._is_closed or self._waiting >= MOST_WAITING:
            raise Busy("the server is busy: try again in a moment")
        self._pool = pool = self._pool or worker_pool(1, self._background)
        self._waiting += 1
        try:
            # The first submission starts the process, which takes a while.
            job = await asyncio.to_thread(lambda: pool.submit(work, *arguments))
            return await asyncio.wrap_future(job)
        except BrokenExecutor:
            self._pool = None if self._pool is pool else self._pool
            raise Busy("a worker stopped, and nothing was changed: try again") from None
        finally:
            self._waiting -= 1

    def rest(self) -> None:
        """Gives its memory back, unless there is work in hand."""
        if self._pool and not self._waiting:
            self._pool.shutdown(wait=False)
            self._pool = None

    def close(self) -> None:
        """Ends the work in hand. Whoever waits, or asks later, is refused."""
        self._is_closed = True
        if self._pool:
            stop_now(self._pool)
