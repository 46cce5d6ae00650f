"""What belongs to a player as a whole: their nickname, and clearing their rows away."""

from sqlite3 import Connection

from holeinone.club.names import folded
from holeinone.club.schema import PLAYER_TABLES
from holeinone.club.store import Store

_ROWS_A_TURN = 100


def has_played(db: Connection, player: str) -> bool:
    query = " UNION ALL ".join(
        f"SELECT 1 FROM {table} WHERE player = :player" for table in ("games", "entries")
    )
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


def move_nickname(db: Connection, source: str, target: str) -> None:
    db.execute("UPDATE OR IGNORE nicknames SET player = ? WHERE player = ?", (target, source))


def delete_the_bulk(store: Store, player: str) -> None:
    """Imports go first, so that none adds games behind it."""
    for table in ("imports", "import_parts", "reviews", "ratings", "games"):
        delete_in_turns(store, table, "player", player)


def delete_the_rest(db: Connection, player: str) -> None:
    for table in PLAYER_TABLES:
        db.execute(f"DELETE FROM {table} WHERE player = ?", (player,))


def delete_in_turns(store: Store, table: str, column: str, value: str) -> None:
    """For many rows, whose deletion at once would hold up other players. The names are our own."""
    some = f"SELECT rowid FROM {table} WHERE {column} = ? LIMIT {_ROWS_A_TURN}"
    count = _ROWS_A_TURN
    while count == _ROWS_A_TURN:
        with store.turn() as db:
            count = db.execute(f"DELETE FROM {table} WHERE rowid IN ({some})", (value,)).rowcount


def delete_untouched(db: Connection, before: float) -> None:
    has_moved = "EXISTS (SELECT 1 FROM games WHERE games.player = it.player AND started_at)"
    for statement in (
        # One that the player had help with stays, or a later game of it would be unassisted.
        "DELETE FROM games AS it WHERE started_at IS NULL AND opened_at < ?"
        f" AND (assists IN ('', 'repeat') OR NOT {has_moved})",
        f"DELETE FROM rounds AS it WHERE opened_at < ? AND NOT {has_moved}",
        f"DELETE FROM nicknames AS it WHERE chosen_at < ? AND NOT {has_moved}",
    ):
        db.execute(statement, (before,))
    db.execute(
        "DELETE FROM journals AS it WHERE NOT EXISTS"
        " (SELECT 1 FROM games WHERE games.player = it.player AND id = game_id)"
    )
