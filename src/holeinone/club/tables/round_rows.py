"""A player's rounds, with their holes as JSON."""

from sqlite3 import Connection


def save(db: Connection, player: str, key: str, opened_at: float, holes: str) -> None:
    db.execute("REPLACE INTO rounds VALUES (?, ?, ?, ?)", (player, key, opened_at, holes))


def add_if_new(db: Connection, player: str, key: str, opened_at: float, holes: str) -> None:
    db.execute("INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?)", (player, key, opened_at, holes))


def set_holes(db: Connection, player: str, key: str, holes: str) -> None:
    db.execute("UPDATE rounds SET holes = ? WHERE player = ? AND id = ?", (holes, player, key))


def latest(db: Connection, player: str, key: str | None, most: int) -> list[tuple[str, str]]:
    """The id and the holes of each, or of the one with this key."""
    query = (
        "SELECT id, holes FROM rounds WHERE player = ? AND id = coalesce(?, id)"
        " ORDER BY opened_at DESC LIMIT ?"
    )
    return [(name, holes) for name, holes in db.execute(query, (player, key, most))]


def copy(db: Connection, source: str, target: str) -> None:
    rounds = "SELECT ?, id, opened_at, holes FROM rounds WHERE player = ?"
    db.execute(f"INSERT OR IGNORE INTO rounds {rounds}", (target, source))
