"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import timedelta

_LOG_INTERVAL = 5.0


@contextmanager
def progress(
    total: int, done: int = 0, prints: bool = True, unit: str = "deals"
) -> Iterator[Callable[[int], None]]:
    """Gives a function that counts work done. `prints`: results go to standard output meanwhile."""
    if not sys.stderr.isatty() or (prints and sys.stdout.isatty()) or total == 1:
        yield _Log(total, done, unit).advance
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.MofNCompleteColumn(), unit, bars.TimeRemainingColumn())
    console = Console(stderr=True)
    with bars.Progress(*columns, "left", console=console, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total, completed=done)
        yield lambda count: bar.advance(task, count)


@contextmanager
def progress_of_unknown_size(unit: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function that takes the work done and in all. Work of one step shows nothing."""
    with ExitStack() as stack:
        advance: Callable[[int], None] | None = None
        shown = 0

        def show(done: int, total: int) -> None:
            nonlocal advance, shown
            if advance:
                advance(done - shown)
            elif done < total:
                advance = stack.enter_context(progress(total, done, prints=False, unit=unit))
            shown = done

        yield show


class _Log:
    def __init__(self, total: int, done: int, unit: str) -> None:
        self.total, self.done, self.before, self.unit = total, done, done, unit
        self.began = self.shown = time.monotonic()

    def advance(self, count: int) -> None:
        self.done += count
        now = time.monotonic()
        if now - self.shown >= _LOG_INTERVAL and self.done < self.total:
            self.shown = now
            seconds = (now - self.began) / (self.done - self.before) * (self.total - self.done)
            left = timedelta(seconds=round(min(seconds, 1e13)))
            print(f"{self.done:,} of {self.total:,} {self.unit}, {left} left", file=sys.stderr)
