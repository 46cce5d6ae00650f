"""Work on a Dask cluster. Dask gives a lost worker's part to another."""

import sys
import time
from asyncio import CancelledError
from collections.abc import Callable, Generator, Iterable
from itertools import count, islice
from typing import Any

from holeinone.rules.errors import HoleInOneError
from holeinone.study.batches import Item, Result

_AHEAD = 3  # parts for each worker thread
_CONNECT_SECONDS = 15
_GLANCE_SECONDS, _GLANCES_A_CHECK = 0.02, 100


def on_cluster(
    address: str, work: Callable[[Item], Result], items: Iterable[Item]
) -> Generator[Result, None, None]:
    try:
        import distributed
    except ImportError:
        raise HoleInOneError("--scheduler needs Dask: install holeinone's cluster extra") from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise HoleInOneError(f"cannot reach the scheduler at {address}: {error}") from None
    rest, running = iter(items), dask.as_completed(loop=client.loop)
    with client:
        while True:
            try:
                room = _AHEAD * max(1, sum(client.nthreads().values())) - running.count()
                more = islice(rest, max(0, room))
                running.update([client.submit(work, item, pure=False) for item in more])
                if running.is_empty():
                    return
                _wait_for_a_result(running, client, address)
                result = next(running).result()
            except HoleInOneError:  # a fault of the player's, not of the cluster
                raise
            except (Exception, CancelledError) as error:
                raise HoleInOneError(
                    f"the cluster failed ({error!r}); the same command resumes"
                ) from error
            yield result


def _wait_for_a_result(running: Any, client: Any, address: str) -> None:
    """Says so whenever the cluster is without workers, since that looks like slow work."""
    has_workers = True
    for glance in count(1):
        if running.has_ready():
            return
        time.sleep(_GLANCE_SECONDS)
        if glance % _GLANCES_A_CHECK == 0:
            had_workers, has_workers = has_workers, bool(client.nthreads())
            if had_workers and not has_workers:
                print(f"Waiting for a worker: run dask worker {address}", file=sys.stderr)
