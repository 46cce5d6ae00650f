"""The cache of each player's sums, and which games it has counted."""

from collections.abc import Iterator
from sqlite3 import Connection

from holeinone.club.record import Record
from holeinone.club.tables.game_rows import select

_ENDED_AT = "json_extract(ending, '$.at')"


def find(db: Connection, player: str, version: int) -> str | None:
    query = "SELECT sums FROM tallies WHERE player = ? AND version = ?"
    row = db.execute(query, (player, version)).fetchone()
    return row[0] if row else None


def save(db: Connection, player: str, version: int, sums: str) -> None:
    db.execute("REPLACE INTO tallies VALUES (?, ?, ?)", (player, version, sums))


def save_if_marked(db: Connection, player: str, version: int, sums: str, mark: str) -> None:
    statement = "UPDATE tallies SET version = ?, sums = ? WHERE player = ? AND sums = ?"
    db.execute(statement, (version, sums, player, mark))


def delete(db: Connection, player: str) -> None:
    db.execute("DELETE FROM tallies WHERE player = ?", (player,))


def ended(db: Connection, player: str, only_untallied: bool) -> Iterator[Record]:
    """In the order of their endings."""
    condition = "ending IS NOT NULL" + " AND NOT tallied" * only_untallied
    return select(db, player, f"{condition} ORDER BY {_ENDED_AT}, rowid")


def mark_tallied(db: Connection, player: str) -> None:
    db.execute(
        "UPDATE games SET tallied = 1 WHERE player = ? AND ending IS NOT NULL AND NOT tallied",
        (player,),
    )


def has_more_games_than(db: Connection, player: str, count: int) -> bool:
    query = "SELECT 1 FROM games WHERE player = ? LIMIT 1 OFFSET ?"
    return bool(db.execute(query, (player, count)).fetchone())


def has_an_ending(db: Connection, player: str) -> bool:
    query = "SELECT 1 FROM games WHERE player = ? AND ending IS NOT NULL"
    return bool(db.execute(query, (player,)).fetchone())


def is_overtaken(db: Connection, record: Record) -> bool:
    """Whether a game that ended after this one has been counted."""
    query = (
        f"SELECT 1 FROM games WHERE player = :player AND {_ENDED_AT} >= :at"
        f" AND tallied AND ({_ENDED_AT} > :at"
        " OR rowid > (SELECT rowid FROM games WHERE player = :player AND id = :id))"
    )
    values = {"player": record.player, "id": record.id, "at": record.ending and record.ending.at}
    return bool(db.execute(query, values).fetchone())
