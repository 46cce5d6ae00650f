"""Work on many deals: in chunks, on several cores, in order, and with flat memory."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from itertools import islice
from typing import TypeVar

from holeinone.rules.errors import HoleInOneError

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD = 3  # chunks a job


def chunked(items: Iterable[Item], largest: int) -> Iterator[list[Item]]:
    """Small chunks first, so that results start at once."""
    rest, size = iter(items), max(1, largest // 20)
    while chunk := list(islice(rest, size)):
        yield chunk
        size = min(largest, size * 2)


def in_order(
    work: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Generator[Result, None, None]:
    if jobs == 1:
        yield from map(work, items)
        return
    # These are slow to import, and one job does not need them.
    from concurrent.futures import Future
    from concurrent.futures.process import BrokenProcessPool

    from holeinone.native.workers import stop_now, worker_pool

    pool, waiting = worker_pool(jobs), deque[Future[Result]]()
    try:
        for item in items:
            waiting.append(pool.submit(work, item))
            if len(waiting) >= _AHEAD * jobs:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenProcessPool:
        raise HoleInOneError("a job was killed, perhaps for lack of memory") from None
    finally:
        stop_now(pool)
