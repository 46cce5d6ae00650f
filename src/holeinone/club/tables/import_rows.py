"""Imports under way, and their parts that are still to be added."""

from collections.abc import Iterable
from sqlite3 import Connection

from holeinone.club.store import Store
from holeinone.club.tables.player_rows import delete_in_turns


def begin(db: Connection, player: str, key: str) -> None:
    db.execute("INSERT INTO imports (id, player) VALUES (?, ?)", (key, player))


def exists(db: Connection, key: str) -> bool:
    return bool(db.execute("SELECT 1 FROM imports WHERE id = ?", (key,)).fetchone())


def is_running_for(db: Connection, player: str) -> bool:
    return bool(db.execute("SELECT 1 FROM imports WHERE player = ?", (player,)).fetchone())


def unfinished(db: Connection) -> list[tuple[str, str]]:
    """The player and the key of each."""
    query = "SELECT player, id FROM imports UNION SELECT player, import FROM import_parts"
    return [(player, key) for player, key in db.execute(query)]


def mark_whole(db: Connection, key: str) -> None:
    db.execute("UPDATE imports SET is_whole = 1 WHERE id = ?", (key,))


def delete(db: Connection, key: str) -> None:
    db.execute("DELETE FROM imports WHERE id = ?", (key,))


def delete_unless_whole(db: Connection, key: str) -> None:
    db.execute("DELETE FROM imports WHERE id = ? AND NOT is_whole", (key,))


def add_parts(db: Connection, player: str, key: str, parts: Iterable[tuple[int, str]]) -> None:
    values = [(key, number, player, content) for number, content in parts]
    db.executemany("INSERT INTO import_parts VALUES (?, ?, ?, ?)", values)


def first_part(db: Connection, key: str) -> tuple[int, str] | None:
    query = "SELECT number, content FROM import_parts WHERE import = ? ORDER BY number LIMIT 1"
    row = db.execute(query, (key,)).fetchone()
    return (row[0], row[1]) if row else None


def delete_part(db: Connection, key: str, number: int) -> None:
    db.execute("DELETE FROM import_parts WHERE import = ? AND number = ?", (key, number))


def delete_parts(store: Store, key: str) -> None:
    delete_in_turns(store, "import_parts", "import", key)
