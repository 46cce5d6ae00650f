"""Bringing one player's games to another player of the same club."""

import sqlite3
from dataclasses import replace

from holeinone.club import rows, tallies
from holeinone.club.errors import NotFound
from holeinone.club.games import Games
from holeinone.club.players import delete_player
from holeinone.club.receiving import receive
from holeinone.club.store import Store

LOCAL_PLAYER = "local"


def join(games: Games, other: str, merge: bool = True) -> None:
    """Becoming another player, whose private code has been shown. A merge ends this one."""
    with games.store.transaction() as db:
        if not db.execute("SELECT 1 FROM games WHERE player = ?", (other,)).fetchone():
            raise NotFound("no player has that code")
        if merge and other != games.player:
            _copy(db, games.player, other)
            db.execute(
                "UPDATE OR IGNORE nicknames SET player = ? WHERE player = ?", (other, games.player)
            )
            delete_player(db, games.player)


def take_over_local(games: Games) -> int:
    """Copies the games that were played before this server was a club's. Returns how many."""
    with games.store.transaction() as db:
        return _copy(db, LOCAL_PLAYER, games.player)


def local_games_waiting(store: Store) -> int:
    """The local player's games that no club player has."""
    query = (
        "SELECT count(*) FROM games WHERE player = :local AND started_at AND source != 'practice'"
        " AND id NOT IN (SELECT id FROM games WHERE player != :local)"
    )
    with store.reading() as db:
        return int(db.execute(query, {"local": LOCAL_PLAYER}).fetchone()[0])


def _copy(db: sqlite3.Connection, source: str, target: str) -> int:
    # In the order of play, or a game would seem to repeat a copy that came after it.
    in_order = "(started_at OR assists != '') ORDER BY started_at IS NULL, started_at"
    added = 0
    for record in list(rows.each(db, source, in_order)):
        is_new = receive(db, replace(record, player=target))
        added += is_new and record.started_at is not None and record.source != "practice"
    for statement in (
        "INSERT OR IGNORE INTO rounds SELECT :target, id, opened_at, holes FROM rounds"
        " WHERE player = :source",
        "INSERT OR IGNORE INTO reviews SELECT :target, game_id, moves, coach, review FROM reviews"
        " WHERE player = :source",
        # A rating is of one ending, so it follows only where that ending is the one that stood.
        "INSERT OR IGNORE INTO ratings SELECT :target, game_id, label, at, coach, skill, costs"
        " FROM ratings WHERE player = :source AND at = (SELECT json_extract(ending, '$.at')"
        " FROM games WHERE player = :target AND id = game_id)",
    ):
        db.execute(statement, {"source": source, "target": target})
    tallies.start_over(db, target)
    return added
