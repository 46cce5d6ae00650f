"""A copy of the database, consistent even while people play, and putting such a copy back."""

import glob
import os
import secrets
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from holeinone.club import schema
from holeinone.club.errors import StoreError
from holeinone.club.store import FILE_NAME, check_file, require_content

_DATED, _DATE = "holeinone-{}.sqlite3", "%Y-%m-%d-%H%M%S"
# What has happened in a competition since the copy was made, as the replaced database has it.
_CARRY_OVER = (
    "UPDATE competitions SET (closes_at, organiser, revision) = ("
    " SELECT min(closes_at, competitions.closes_at), organiser,"
    " revision + competitions.revision + 1 FROM replaced.competitions AS later WHERE id = :id"
    ") WHERE id = :id AND id IN (SELECT id FROM replaced.competitions)",
    "REPLACE INTO entries ({entry}) SELECT {entry} FROM replaced.entries WHERE competition = :id",
    "INSERT INTO attempts SELECT * FROM replaced.attempts WHERE competition = :id"
    " ON CONFLICT (competition, entry, hole) DO UPDATE"
    " SET moves = excluded.moves, strokes = excluded.strokes"
    " WHERE length(excluded.moves) > length(moves)",
)


@dataclass(frozen=True)
class Restored:
    kept: Path | None  # the folder that holds what was replaced, if there was anything
    closed: list[str]  # the names of the competitions that had to be closed


def dated_name() -> str:
    return _DATED.format(_now())


def _now() -> str:
    return datetime.now().strftime(_DATE)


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
        with _checked_copy(source, target) as (copy, db):
            db.execute("CREATE TABLE backup AS SELECT ? AS taken_at", (time.time(),))
            _finish(db, copy)
            copy.replace(target)  # so that a copy with the right name is always whole
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot back up {source} to {target}: {error}") from error


def newest_in(folder: Path, data: Path) -> Path:
    """The database in `data` is no backup of itself."""
    live = (data / FILE_NAME).resolve()
    copies = [path for path in folder.iterdir() if path.resolve() != live and _is_a_copy(path)]
    if not copies:
        raise StoreError(f"{folder} holds no backup: name the copy itself")
    return max(copies, key=_taken_at)


def _is_a_copy(path: Path) -> bool:
    """A damaged one counts, so that it is refused and not passed over in silence."""
    if not path.is_file() or ".partial" in path.name or path.name.endswith(("-wal", "-journal")):
        return False
    with suppress(OSError), path.open("rb") as file:
        if file.read(72)[68:] == schema.APPLICATION_ID.to_bytes(4):
            return True
    return path.match(_DATED.format("*"))


def _taken_at(copy: Path) -> float:
    """As the copy says itself, since names and files' dates change. An older one may not say."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(_read_only(copy), uri=True)) as db:
        return float(db.execute("SELECT taken_at FROM backup").fetchone()[0])
    with suppress(ValueError):
        return datetime.strptime(copy.name, _DATED.format(_DATE)).timestamp()
    return copy.stat().st_mtime


def _read_only(path: Path) -> str:
    return f"{path.resolve().as_uri()}?mode=ro"


def restore(source: Path, folder: Path, keep_open: bool = False) -> Restored:
    target = folder / FILE_NAME
    try:
        if not source.is_file():
            raise StoreError(f"there is no file {source}")
        folder.mkdir(parents=True, exist_ok=True)
        _require_unused(target)
        with _checked_copy(source, target) as (copy, db):
            closed = _keep_holes_sealed(db, target, keep_open)
            _finish(db, copy)
            _give_to_the_owner_of(folder, copy)
            kept = _set_aside(target)
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"cannot restore {source} to {folder}: {error}") from error
    return Restored(kept, closed)


def _keep_holes_sealed(db: sqlite3.Connection, replaced: Path, keep_open: bool) -> list[str]:
    """A competition that is open in the copy may since have shown its cards. It goes on from where
    the replaced database has it. If that cannot tell, it is closed, and its name is returned."""
    if db.execute("PRAGMA user_version").fetchone()[0] < schema.FIRST_WITH_COMPETITIONS:
        return []
    now, closed = time.time(), []
    running = db.execute("SELECT id, name FROM competitions WHERE closes_at > ?", (now,)).fetchall()
    for key, name in running:
        if not _carried_over(db, replaced, key) and not keep_open:
            db.execute("UPDATE competitions SET closes_at = ? WHERE id = ?", (now, key))
            closed.append(name)
    return closed


def _carried_over(db: sqlite3.Connection, replaced: Path, key: str) -> bool:
    try:
        db.execute("ATTACH ? AS replaced", (_read_only(replaced),))
    except sqlite3.Error:
        return False
    try:
        with db:
            db.execute("BEGIN")
            # The two may be of different schemas.
            columns = "SELECT name FROM pragma_table_info('entries', '{}')"
            shared = db.execute(f"{columns.format('main')} INTERSECT {columns.format('replaced')}")
            entry = ", ".join(name for (name,) in shared)
            counts = [db.execute(s.format(entry=entry), {"id": key}).rowcount for s in _CARRY_OVER]
            return counts[0] > 0
    except sqlite3.Error:
        return False
    finally:
        db.execute("DETACH replaced")


def _finish(db: sqlite3.Connection, copy: Path) -> None:
    db.close()
    with copy.open("rb+") as file:
        os.fsync(file.fileno())


@contextmanager
def _checked_copy(source: Path, target: Path) -> Iterator[tuple[Path, sqlite3.Connection]]:
    """Beside the target. What earlier runs left when they were killed is removed."""
    require_content(source)
    for name in (glob.escape(target.name), _DATED.format("*")):
        for leftover in target.parent.glob(f"{name}*.partial*"):
            with suppress(OSError):
                leftover.unlink()
    partial = target.with_name(f"{target.name}.{secrets.token_hex(4)}.partial")
    try:
        with closing(sqlite3.connect(_read_only(source), uri=True)) as db:
            check_file(db, source)
            if db.execute("PRAGMA application_id").fetchone()[0] != schema.APPLICATION_ID:
                raise StoreError(f"{source} holds no games of Hole in One")
            db.execute("VACUUM INTO ?", (str(partial.resolve()),))
        uri = partial.resolve().as_uri()
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as db:
            db.execute("DROP TABLE IF EXISTS backup")
            yield partial, db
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
