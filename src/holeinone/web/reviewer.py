"""Runs competitions' background work whenever there is some."""

import asyncio
import logging
from asyncio import to_thread
from collections.abc import Callable

from holeinone.club.competitions.reviewing import next_job
from holeinone.club.errors import Busy, StoreError
from holeinone.club.store import Store
from holeinone.rules.position import Position
from holeinone.web.worker import Worker

_RETRY_SECONDS = 5


class Reviewer:
    def __init__(self, store: Store, clock: Callable[[], float]) -> None:
        self.worker = Worker(background=True)
        self._store, self._clock, self._news = store, clock, asyncio.Event()
        self._failed: set[Position] = set()

    def wake(self) -> None:
        self._news.set()

    async def work(self) -> None:
        while True:
            self._news.clear()
            try:
                while await self._do_one():
                    pass
                await self._news.wait()
            except (Busy, StoreError):
                await asyncio.sleep(_RETRY_SECONDS)

    async def _do_one(self) -> bool:
        job = await to_thread(next_job, self._store, self._clock(), self._failed)
        if job is None:
            return False
        try:
            answer = await self.worker.run(job.work, job.position)
        except Busy:
            raise
        except Exception:  # one hole, which may be from anyone's file, must not hold up the rest
            logging.getLogger("holeinone").exception("A review failed")
            self._failed.add(job.position)
        else:
            await to_thread(job.keep, self._store, answer)
        return True
