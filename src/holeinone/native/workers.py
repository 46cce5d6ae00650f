"""Worker processes for kernels. They leave Ctrl-C to their parent, and never outlive it."""

import multiprocessing
import os
import signal
import sys
import threading
from concurrent.futures import ProcessPoolExecutor

_BACKGROUND_NICENESS = 15
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more there


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def worker_pool(size: int, background: bool = False) -> ProcessPoolExecutor:
    fresh = multiprocessing.get_context("spawn")  # a fork of a process with threads can hang
    if sys.platform == "win32":
        size = min(size, _MOST_ON_WINDOWS)
    return ProcessPoolExecutor(size, fresh, initializer=_prepare, initargs=(background,))


def stop_now(pool: ProcessPoolExecutor) -> None:
    """Shutting down alone would wait for the work in hand, which may be a long compile."""
    workers = list((pool._processes or {}).values())
    for worker in workers:
        worker.terminate()
    pool.shutdown(cancel_futures=True)


def _prepare(background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if background and hasattr(os, "nice"):
        os.nice(_BACKGROUND_NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
