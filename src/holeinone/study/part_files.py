"""The bytes of a census's part, as CSV or Parquet."""

import csv
import io
import os
from importlib.util import find_spec
from pathlib import Path
from typing import Any, TypeAlias

from holeinone.rules.cards import DECK
from holeinone.rules.errors import HoleInOneError

Columns: TypeAlias = dict[str, list[Any]]

# The other columns are whole numbers, and have a value in every row.
_KINDS: dict[str, type] = {
    "player_moves": str,
    "player_chance": float,
    "perfect": float,
    "loss": float,
}


def require_format(name: str) -> None:
    if name == "parquet" and not find_spec("pyarrow"):
        raise HoleInOneError("Parquet needs pyarrow, which is not installed: use --format csv")


def write_whole(path: Path, content: bytes) -> None:
    unfinished = path.with_name(f".unfinished-{os.getpid()}")
    with unfinished.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    unfinished.replace(path)


def encoded(columns: Columns, format_name: str) -> bytes:
    return _as_csv(columns) if format_name == "csv" else _as_parquet(columns)


def decoded(content: bytes, format_name: str) -> Columns | None:
    """None for what cannot be a part."""
    try:
        columns = _from_csv(content) if format_name == "csv" else _from_parquet(content)
    except ImportError:
        raise
    except Exception:  # damaged Parquet raises errors of many kinds
        return None
    counts = (cells for name, cells in columns.items() if name.endswith(("draws", "left")))
    return columns if all(set(cells) <= set(range(len(DECK))) for cells in counts) else None


def _as_csv(columns: Columns) -> bytes:
    text, rows = io.StringIO(), zip(*columns.values(), strict=True)
    csv.writer(text, lineterminator="\n").writerows([list(columns), *rows])
    return text.getvalue().encode()


def _from_csv(content: bytes) -> Columns:
    return {
        name: [
            None if not cell and name in _KINDS else _KINDS.get(name, int)(cell) for cell in cells
        ]
        for name, *cells in zip(*csv.reader(content.decode().splitlines()), strict=True)
    }


def _as_parquet(columns: Columns) -> bytes:
    import pyarrow
    import pyarrow.parquet

    # Stated, since a part may have no value in a column.
    types = {int: pyarrow.int64(), float: pyarrow.float64(), str: pyarrow.string()}
    schema = pyarrow.schema([(name, types[_KINDS.get(name, int)]) for name in columns])
    pyarrow.parquet.write_table(pyarrow.table(columns, schema), file := io.BytesIO())
    return file.getvalue()


def _from_parquet(content: bytes) -> Columns:
    import pyarrow.parquet

    table = pyarrow.parquet.ParquetFile(io.BytesIO(content)).read(use_threads=False)
    return dict(table.to_pydict())
