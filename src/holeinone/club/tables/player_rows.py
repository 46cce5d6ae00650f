"""What belongs to a player as a whole: their nickname, their generations, and merges."""

import json
from collections.abc import Iterable
from sqlite3 import Connection

from holeinone.club.names import folded


def exists(db: Connection, player: str) -> bool:
    tables = ("generations", "entries", "nicknames")
    query = " UNION ALL ".join(f"SELECT 1 FROM {table} WHERE player = :player" for table in tables)
    return bool(db.execute(query, {"player": player}).fetchone())


def nickname(db: Connection, player: str) -> str | None:
    row = db.execute("SELECT nickname FROM nicknames WHERE player = ?", (player,)).fetchone()
    return row[0] if row else None


def add_nickname(db: Connection, player: str, name: str, now: float) -> bool:
    """False if the player has one, or if another has this."""
    values = (player, name, folded(name), now)
    return db.execute("INSERT OR IGNORE INTO nicknames VALUES (?, ?, ?, ?)", values).rowcount > 0


def delete_nickname(db: Connection, player: str) -> None:
    db.execute("DELETE FROM nicknames WHERE player = ?", (player,))


def delete_unused_nicknames(db: Connection, chosen_before: float) -> None:
    has_played = "EXISTS (SELECT 1 FROM items WHERE player = nicknames.player)"
    db.execute(f"DELETE FROM nicknames WHERE chosen_at < ? AND NOT {has_played}", (chosen_before,))


def generations(db: Connection, player: str) -> dict[str, bool]:
    """Whether each is closed, the oldest first."""
    query = "SELECT id, is_closed FROM generations WHERE player = ? ORDER BY rowid"
    return {key: bool(is_closed) for key, is_closed in db.execute(query, (player,))}


def add_generation(db: Connection, player: str, generation: str) -> None:
    db.execute("INSERT OR IGNORE INTO generations (player, id) VALUES (?, ?)", (player, generation))


def delete_generation(db: Connection, generation: str) -> None:
    db.execute("DELETE FROM generations WHERE id = ?", (generation,))


def close_generations(db: Connection, player: str, closed: Iterable[str]) -> None:
    query = (
        "INSERT INTO generations (player, id, is_closed) SELECT ?, value, 1 FROM json_each(?)"
        " WHERE TRUE ON CONFLICT (player, id) DO UPDATE SET is_closed = 1"
    )
    db.execute(query, (player, json.dumps(list(closed))))


def unswept(db: Connection) -> list[str]:
    """Players with a closed generation whose items may still have rows."""
    query = "SELECT DISTINCT player FROM generations WHERE is_closed AND size"
    return [player for (player,) in db.execute(query)]


def mark_swept(db: Connection, player: str) -> None:
    db.execute("UPDATE generations SET size = 0 WHERE player = ? AND is_closed", (player,))


def size(db: Connection, player: str) -> int:
    """Of their record, in bytes."""
    query = "SELECT total(size) FROM generations WHERE player = ? AND NOT is_closed"
    return int(db.execute(query, (player,)).fetchone()[0])


def add_size(db: Connection, player: str, generation: str, size: int) -> None:
    query = "UPDATE generations SET size = size + ? WHERE player = ? AND id = ?"
    db.execute(query, (size, player, generation))


def merged_into(db: Connection, source: str) -> str | None:
    row = db.execute("SELECT target FROM merges WHERE source = ?", (source,)).fetchone()
    return row[0] if row else None


def merge(db: Connection, source: str, target: str) -> None:
    """All but the items, which are many."""
    for statement in (
        "UPDATE merges SET target = :target WHERE target = :source",
        "INSERT INTO merges VALUES (:source, :target)",
        "INSERT OR IGNORE INTO generations (player, id, is_closed)"
        " SELECT :target, id, is_closed FROM generations WHERE player = :source",
        "DELETE FROM generations WHERE player = :source",
        "UPDATE OR IGNORE nicknames SET player = :target WHERE player = :source",
        "DELETE FROM nicknames WHERE player = :source",
    ):
        db.execute(statement, {"source": source, "target": target})


def unfinished_merges(db: Connection) -> list[str]:
    """The sources that still have items."""
    query = "SELECT source FROM merges WHERE EXISTS (SELECT 1 FROM items WHERE player = source)"
    return [source for (source,) in db.execute(query)]
