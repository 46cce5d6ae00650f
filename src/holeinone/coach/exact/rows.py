"""Room for a sweep's rows. Those that do not fit the memory we allow wait in a temporary file."""

import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import IO, Any, Self

import numpy as np
from numpy.typing import DTypeLike

from holeinone.coach.exact.tables import NONE, SPARE_ROWS
from holeinone.native.arrays import Flags, Integers, Records
from holeinone.native.compiling import kernel
from holeinone.native.memory import aligned_zeros
from holeinone.rules.errors import HoleInOneError

MOST_BYTES = 1_650_000_000


@kernel
def _mark_rows(tables: Records, steps: Records, first: int, last: int, is_used: Flags) -> None:
    for place in range(first, last):
        table = tables[tables[place].due]
        for leaving in range(table.steps, table.steps + table.step_count):
            is_used[steps[leaving].row] = True
        arrival = table.arrivals
        while arrival != NONE:
            is_used[steps[arrival].row], arrival = True, steps[arrival].next


class Rows(ExitStack):
    """`starts` says where each row is in `cells`. Those of the file take turns in its last part."""

    def __init__(self, count: int, length: int, cell: DTypeLike, most_at_once: int) -> None:
        super().__init__()
        self._length, self._bytes = length, length * np.dtype(cell).itemsize
        self._kept = min(count, max(SPARE_ROWS, MOST_BYTES // self._bytes))
        # Pages that are never used take no memory, and most of the last part never is.
        self.cells = aligned_zeros(min(count, self._kept + most_at_once) * length, cell)
        self.starts = np.arange(count) * length
        self._file: IO[bytes] | None = None

    def __enter__(self) -> Self:
        if self._kept < len(self.starts):
            with self._naming_the_file():
                self._file = self.enter_context(tempfile.TemporaryFile(buffering=0))
        return self

    @contextmanager
    def at_hand(self, tables: Records, steps: Records, first: int, last: int) -> Iterator[None]:
        """Holds in memory every row that the tables at these places in the order use."""
        if not self._file:
            yield
            return
        is_used = np.zeros(len(self.starts), bool)
        _mark_rows(tables, steps, first, last, is_used)
        filed = np.flatnonzero(is_used[self._kept :])
        self.starts[self._kept + filed] = (self._kept + np.arange(len(filed))) * self._length
        self._move(self._file, filed, to_file=False)
        yield
        self._move(self._file, filed, to_file=True)

    def _move(self, file: Any, filed: Integers, to_file: bool) -> None:
        with self._naming_the_file():
            for row in filed.tolist():
                file.seek(row * self._bytes)
                rest = self.cells[self.starts[self._kept + row] :][: self._length].view(np.uint8)
                while len(rest) and (moved := (file.write if to_file else file.readinto)(rest)):
                    rest = rest[moved:]

    @contextmanager
    def _naming_the_file(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            size = (len(self.starts) - self._kept) * self._bytes / 1e9
            message = f"this position needs a temporary file of {size:.1f} GB: {error.strerror}"
            raise HoleInOneError(message, "too-large") from None
