"""A player's nickname, and deleting everything of theirs."""

import sqlite3

from holeinone.club import rows
from holeinone.club.competitions import keeping
from holeinone.club.errors import Taken
from holeinone.club.games import Games
from holeinone.club.names import folded, read_nickname
from holeinone.club.schema import PLAYER_TABLES


def nickname_of(games: Games) -> str | None:
    with games.store.reading() as db:
        row = db.execute(
            "SELECT nickname FROM nicknames WHERE player = ?", (games.player,)
        ).fetchone()
    return row[0] if row else None


def choose_nickname(games: Games, text: str) -> None:
    """An empty one leaves the leaderboard."""
    name = read_nickname(text)
    with games.store.transaction() as db:
        db.execute("DELETE FROM nicknames WHERE player = ?", (games.player,))
        if name and not add_nickname(db, games, name):
            raise Taken("another player has that nickname")


def add_nickname(db: sqlite3.Connection, games: Games, name: str) -> bool:
    values = (games.player, name, folded(name), games.clock())
    return db.execute("INSERT OR IGNORE INTO nicknames VALUES (?, ?, ?, ?)", values).rowcount > 0


def delete_everything(games: Games) -> None:
    """Imports go first, so that none adds games behind it."""
    for table in ("imports", "import_parts", "reviews", "ratings", "games"):
        rows.delete_in_turns(games.store, table, "player", games.player)
    with games.store.transaction() as db:
        keeping.delete_entries(db, games.player)
        for table in PLAYER_TABLES:
            db.execute(f"DELETE FROM {table} WHERE player = ?", (games.player,))
