"""Writes that wait share one commit, since the disk takes longer than all the rest of a move."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from holeinone.club.store import Store

Result = TypeVar("Result")

_MOST_TOGETHER = 50


class Writer:
    """One thread: writes take turns in any case, and many would spend their time on the locks."""

    def __init__(self, store: Store) -> None:
        self._store, self._thread = store, ThreadPoolExecutor(1)
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()

    async def run(self, work: Callable[[], Result]) -> Result:
        """It answers once the work is on disk. Work that fails undoes no other's."""
        future: Future[Result] = Future()
        future.set_running_or_notify_cancel()
        self._waiting.append((work, future))
        self._thread.submit(self._write)
        return await asyncio.wrap_future(future)

    def _write(self) -> None:
        jobs = [self._waiting.popleft() for _ in range(min(len(self._waiting), _MOST_TOGETHER))]
        if not jobs:
            return
        try:
            with self._store.transaction():
                answers = [_answer(*job) for job in jobs]
        except Exception as error:
            answers = [partial(future.set_exception, error) for _, future in jobs]
        for answer in answers:
            answer()

    def close(self) -> None:
        self._thread.shutdown()


def _answer(work: Callable[[], Any], future: Future[Any]) -> Callable[[], None]:
    try:
        return partial(future.set_result, work())
    except Exception as error:
        return partial(future.set_exception, error)
