"""Moves that arrive together share one commit, since the disk takes longer than all the rest.

They are written on the event loop. A thread would trade the interpreter's lock with the loop at
every statement, which costs a move more than the wait for the disk does.
"""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from holeinone.club.store import Store

Result = TypeVar("Result")


class Writer:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._waiting: list[tuple[Callable[[], Any], asyncio.Future[Any]]] = []

    async def run(self, work: Callable[[], Result]) -> Result:
        """It answers once the work is on disk. Work that fails undoes no other's."""
        loop = asyncio.get_running_loop()
        future: asyncio.Future[Result] = loop.create_future()
        if not self._waiting:
            loop.call_soon(self._write)
        self._waiting.append((work, future))
        return await asyncio.shield(future)

    def _write(self) -> None:
        jobs, self._waiting = self._waiting, []
        try:
            with self._store.transaction():
                answers = [_answer(*job) for job in jobs]
        except Exception as error:
            answers = [partial(future.set_exception, error) for _, future in jobs]
        for answer in answers:
            answer()


def _answer(work: Callable[[], Any], future: asyncio.Future[Any]) -> Callable[[], None]:
    try:
        return partial(future.set_result, work())
    except Exception as error:
        return partial(future.set_exception, error)
