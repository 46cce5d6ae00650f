"""Bringing one player's games to another player of the same club."""

import sqlite3
from dataclasses import replace

from holeinone.club import rows, tallies
from holeinone.club.competitions.rows import move_entries
from holeinone.club.errors import NotFound, Refused
from holeinone.club.games import Games
from holeinone.club.players import delete_everything
from holeinone.club.receiving import receive
from holeinone.club.store import Store

LOCAL_PLAYER = "local"
_GAMES_A_TURN = 25


def join(games: Games, other: str, merge: bool = True) -> None:
    """Becoming another player, whose private code has been shown. A merge ends this one.

    It goes in many short turns. If it is cut off, nothing is lost, and asking again finishes it.
    """
    known = " UNION ALL ".join(
        f"SELECT 1 FROM {t} WHERE player = :it" for t in ("games", "entries")
    )
    with games.store.reading() as db:
        if not db.execute(known, {"it": other}).fetchone():
            raise NotFound("no player has that code")
        if db.execute("SELECT 1 FROM imports WHERE player = ?", (games.player,)).fetchone():
            raise Refused("an import of yours is running: try again when it is done", "importing")
    if merge and other != games.player:
        _copy(games.store, games.player, other)
        with games.store.transaction() as db:
            values = (other, games.player)
            db.execute("UPDATE OR IGNORE nicknames SET player = ? WHERE player = ?", values)
            move_entries(db, games.player, other)
        delete_everything(games)


def take_over_local(games: Games) -> int:
    """Copies the games that were played before this server was a club's. Returns how many."""
    return _copy(games.store, LOCAL_PLAYER, games.player)


def local_games_waiting(store: Store) -> int:
    """The local player's games that no club player has."""
    query = (
        "SELECT count(*) FROM games WHERE player = :local AND started_at AND source != 'practice'"
        " AND id NOT IN (SELECT id FROM games WHERE player != :local)"
    )
    with store.reading() as db:
        return int(db.execute(query, {"local": LOCAL_PLAYER}).fetchone()[0])


def _copy(store: Store, source: str, target: str) -> int:
    # In the order of play, or a game would seem to repeat a copy that came after it.
    in_order = "(started_at OR assists != '') ORDER BY started_at IS NULL, started_at"
    with store.reading() as db:
        keys = [record.id for record in rows.each(db, source, in_order)]
    added = 0
    for first in range(0, len(keys), _GAMES_A_TURN):
        with store.turn() as db:
            some = keys[first : first + _GAMES_A_TURN]
            added += sum(_copy_game(db, key, source, target) for key in some)
            tallies.forget(db, target)
    with store.transaction() as db:
        rounds = "SELECT ?, id, opened_at, holes FROM rounds WHERE player = ?"
        db.execute(f"INSERT OR IGNORE INTO rounds {rounds}", (target, source))
    return added


def _copy_game(db: sqlite3.Connection, key: str, source: str, target: str) -> bool:
    """Returns whether it is a game that was played, and is new to the target."""
    record = next(rows.each(db, source, "id = ?", key), None)
    if record is None:
        return False
    is_new = receive(db, replace(record, player=target))
    for statement in (
        "INSERT OR IGNORE INTO reviews SELECT :target, game_id, moves, coach, review FROM reviews"
        " WHERE player = :source AND game_id = :key",
        # A rating is of one ending, so it follows only where that ending is the one that stood.
        "INSERT OR IGNORE INTO ratings SELECT :target, game_id, label, at, coach, skill, costs"
        " FROM ratings WHERE player = :source AND game_id = :key AND at = (SELECT"
        " json_extract(ending, '$.at') FROM games WHERE player = :target AND id = :key)",
    ):
        db.execute(statement, {"source": source, "target": target, "key": key})
    return is_new and record.started_at is not None and record.source != "practice"
