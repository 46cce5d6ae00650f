"""A copy of the database, consistent even while people play, and putting such a copy back."""

import glob
import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from holeinone.club import schema
from holeinone.club.errors import StoreError
from holeinone.club.store import FILE_NAME, check_file, require_content

_DATED = "holeinone-{}.sqlite3"


def dated_name() -> str:
    return _DATED.format(_now())


def _now() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S}"


def back_up(folder: Path, target: Path) -> None:
    source = folder / FILE_NAME
    try:
        if not source.is_file():
            raise StoreError(f"there are no games in {folder}: name their folder with --data")
        if target.exists():
            raise StoreError(f"{target} exists already and was left as it is")
        if target.parent.is_file():
            raise StoreError(f"{target.parent} is a file, not a folder: move it, or name another")
        target.parent.mkdir(parents=True, exist_ok=True)
        with _checked_copy(source, target) as copy:
            copy.replace(target)  # so that a copy with the right name is always whole
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot back up {source} to {target}: {error}") from error


def newest_in(folder: Path) -> Path:
    if not (copies := sorted(folder.glob(_DATED.format("*")))):
        raise StoreError(f"{folder} holds no dated backup: name the copy itself")
    return copies[-1]


def restore(source: Path, folder: Path) -> Path | None:
    """Returns the folder in which what it replaced is kept, if there was anything."""
    target = folder / FILE_NAME
    try:
        if not source.is_file():
            raise StoreError(f"there is no file {source}")
        folder.mkdir(parents=True, exist_ok=True)
        _require_unused(target)
        with _checked_copy(source, target) as copy:
            _give_to_the_owner_of(folder, copy)
            kept = _set_aside(target)
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot restore {source} to {folder}: {error}") from error
    return kept


@contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[Path]:
    """Beside the target, and on disk. What earlier runs left when they were killed is removed."""
    require_content(source)
    for name in (glob.escape(target.name), _DATED.format("*")):
        for leftover in target.parent.glob(f"{name}*.partial*"):
            with suppress(OSError):
                leftover.unlink()
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as db:
            check_file(db, source)
            if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise StoreError(f"{source} holds no games of Hole in One")
            db.execute("VACUUM INTO ?", (str(partial.resolve()),))
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def _require_unused(path: Path) -> None:
    """A server holds a shared lock for as long as it has the file open."""
    if not (path.exists() and path.stat().st_size):
        return
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as db:
        try:
            db.execute("PRAGMA locking_mode = EXCLUSIVE")
            db.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:  # any other is damage, which is why it is replaced
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise StoreError(f"{path} is in use: stop the server first") from None


def _give_to_the_owner_of(folder: Path, file: Path) -> None:
    """Root restores, and the service's own user must be able to write."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(file, folder.stat().st_uid, folder.stat().st_gid)


def _set_aside(target: Path) -> Path | None:
    """With its log, which must not meet another database."""
    files = [target.with_name(target.name + end) for end in ("-wal", "-shm", "-journal", "")]
    if not (present := [file for file in files if file.exists()]):
        return None
    kept = target.with_name(f"replaced-{_now()}-{secrets.token_hex(2)}")
    kept.mkdir()
    for file in present:
        file.rename(kept / file.name)
    return kept
