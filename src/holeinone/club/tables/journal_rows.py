"""How far each device's journal has been applied to each game."""

from sqlite3 import Connection


def applied(db: Connection, player: str, game_id: str, device: str) -> int:
    query = "SELECT applied FROM journals WHERE player = ? AND game_id = ? AND device = ?"
    row = db.execute(query, (player, game_id, device)).fetchone()
    return int(row[0]) if row else 0


def save(db: Connection, player: str, game_id: str, device: str, applied: int) -> None:
    db.execute("REPLACE INTO journals VALUES (?, ?, ?, ?)", (player, game_id, device, applied))
