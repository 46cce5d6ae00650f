"""Solver and coach work. It runs in other processes and from a bounded queue, so that no move
waits for it, even while it compiles."""

import asyncio
import heapq
from collections import Counter
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from enum import IntEnum
from functools import partial
from itertools import count
from typing import TypeVar, TypeVarTuple

from holeinone.native.workers import core_count, stop_now, worker_pool

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

MOST_WAITING, MOST_A_PLAYER = 64, 8
_MOST_WORKERS = 4


class Busy(Exception):
    """Too much is asked at once. Trying again shortly is right."""


class Urgency(IntEnum):
    NOW = 0  # a player is waiting for one answer
    SOON = 1  # longer work that a player is watching
    IDLE = 2


class JobQueue:
    def __init__(
        self,
        make_pool: Callable[[int], Executor] | None = None,
        size: int = 0,
        yields: bool = False,
    ) -> None:
        """If it `yields`, its workers give way to every other program on the machine."""
        self._size = self._idle = size or max(1, min(_MOST_WORKERS, core_count() - 1))
        self._given_pool = make_pool
        self._make_pool = make_pool or partial(worker_pool, background=yields)
        self._pool = self._make_pool(self._size)
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._tickets = count()
        self._asked: Counter[str] = Counter()
        self._closed = False

    def for_chores(self) -> "JobQueue":
        """One more worker, for work that nobody waits for and so nobody may wait behind."""
        return JobQueue(self._given_pool, size=1, yields=True)

    async def run(
        self,
        player: str,
        urgency: Urgency,
        work: Callable[[*Arguments], Result],
        *arguments: *Arguments,
    ) -> Result:
        if len(self._waiting) >= MOST_WAITING or self._asked[player] >= MOST_A_PLAYER:
            raise Busy("the coach and the solver are busy: try again in a moment")
        self._asked[player] += 1
        try:
            await self._take_turn(urgency)
            try:
                return await self._in_pool(work, *arguments)
            finally:
                self._hand_over()
        finally:
            self._asked -= Counter([player])

    async def _take_turn(self, urgency: Urgency) -> None:
        if self._idle:
            self._idle -= 1
            return
        turn = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._tickets), turn))
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():  # the turn had just come, and must go to the next in line
                self._hand_over()
            raise

    async def _in_pool(
        self, work: Callable[[*Arguments], Result], *arguments: *Arguments
    ) -> Result:
        if self._closed:
            raise Busy("the server is stopping")
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(work, *arguments))
        except BrokenExecutor:
            if pool is self._pool and not self._closed:
                self._pool = self._make_pool(self._size)
            raise Busy("a worker stopped: try again") from None

    def _hand_over(self) -> None:
        while self._waiting:
            turn = heapq.heappop(self._waiting)[2]
            if not turn.done():
                return turn.set_result(None)
        self._idle += 1
        return None

    def close(self) -> None:
        """Ends the work in hand. Whoever waits, or asks later, is refused."""
        self._closed = True
        if isinstance(self._pool, ProcessPoolExecutor):
            stop_now(self._pool)
        else:
            self._pool.shutdown()
