"""The SQLite file: opening it safely, and transactions that are on disk when they return."""

import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_data_path

from holeinone.club import schema
from holeinone.club.errors import StoreError
from holeinone.rules.errors import HoleInOneError

FILE_NAME = "holeinone.sqlite3"
ROWS_A_TURN = 100
_PAUSE_SECONDS, _MOST_PAUSES = 0.001, 20


def default_folder() -> Path:
    return user_data_path("holeinone", appauthor=False)


def require_content(path: Path) -> None:
    """SQLite would take an empty file for a new database, and delete the log beside it."""
    if path.exists() and not path.stat().st_size:
        raise StoreError(
            f"{path} is empty and was left as it is; restore a backup, or delete it to start afresh"
        )


def check_file(db: sqlite3.Connection, path: Path) -> int:
    """The file's schema version, found by reading alone, so that a refused file is intact."""
    (verdict,) = db.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise StoreError(f"{path} is damaged and was left as it is; restore a backup")
    (owner,) = db.execute("PRAGMA application_id").fetchone()
    (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if tables and owner != schema.APPLICATION_ID:
        raise StoreError(f"{path} belongs to another program and was left as it is")
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > schema.VERSION:
        raise StoreError(
            f"{path} is from a newer Hole in One (schema {version}; this one reads"
            f" {schema.VERSION}) and was left as it is; upgrade to open it"
        )
    return version


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self.start = secrets.token_hex(8)  # names this run of the server, in devices' cursors
        self._lock = threading.Lock()
        self._writer: int | None = None  # the thread that is in a transaction
        self._readers: list[sqlite3.Connection] = []
        with self._explained():
            folder.mkdir(parents=True, exist_ok=True)
            require_content(self.path)
            self._db = self._connect()
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
        db.row_factory = sqlite3.Row
        return db

    def _prepare(self) -> None:
        version = check_file(self._db, self.path)
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA fullfsync = ON")  # on macOS, fsync stops at the drive's cache
        self._db.execute("PRAGMA secure_delete = ON")
        with self.transaction() as db:
            for step in schema.MIGRATIONS[version:]:
                for statement in step:
                    db.execute(statement)
            if version < schema.FIRST_WITH_ITEMS:
                # Every command imports this module, and few need the record's.
                from holeinone.club.older_tables import convert

                try:
                    convert(db)
                except HoleInOneError as error:
                    raise StoreError(
                        f"{self.path} has a damaged game ({error}) and was left as it is"
                    ) from error
            db.execute(
                "INSERT INTO starts SELECT ?, coalesce(max(seq), 0) FROM sqlite_sequence",
                (self.start,),
            )
            db.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
            db.execute(f"PRAGMA user_version = {schema.VERSION}")

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and one at a time. One within another is on disk when that one is."""
        if self._writer == threading.get_ident():
            with self._explained():
                yield from self._savepoint()
            return
        with self._lock, self._explained():
            self._db.execute("BEGIN IMMEDIATE")
            try:
                self._writer = threading.get_ident()
                yield self._db
                self._db.execute("COMMIT")
            finally:
                self._writer = None
                if self._db.in_transaction:
                    self._db.execute("ROLLBACK")

    def _savepoint(self) -> Iterator[sqlite3.Connection]:
        self._db.execute("SAVEPOINT part")
        try:
            yield self._db
        except BaseException:
            if self._db.in_transaction:  # a full disk may have ended it
                self._db.execute("ROLLBACK TO part")
            raise
        finally:
            if self._db.in_transaction:
                self._db.execute("RELEASE part")

    @contextmanager
    def turn(self) -> Iterator[sqlite3.Connection]:
        """One of the many short transactions of a long job. Whoever waits goes first."""
        for _ in range(_MOST_PAUSES):
            time.sleep(_PAUSE_SECONDS)  # a lock is not fair: it goes to the thread that is awake
            if not self._lock.locked():
                break
        with self.transaction() as db:
            yield db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent view of the data. It waits for no writer, and holds none up."""
        with self._explained():
            try:
                db = self._readers.pop()
            except IndexError:
                db = self._connect()
            try:
                db.execute("BEGIN")
                yield db
            finally:
                db.rollback()
                self._readers.append(db)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"cannot use {self.path.parent}: {error.strerror}") from error
        except sqlite3.OperationalError as error:
            raise StoreError(f"cannot write to {self.path}: {error}") from error
        except sqlite3.DatabaseError as error:
            if type(error) is not sqlite3.DatabaseError:
                raise
            raise StoreError(
                f"{self.path} is damaged ({error}) and was left as it is; restore a backup"
            ) from error

    def close(self) -> None:
        with self._lock:
            for db in (*self._readers, self._db):
                db.close()
