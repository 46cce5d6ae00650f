"""Competitions to and from their tables."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import astuple
from typing import Any

from holeinone.club.competitions.model import Attempt, Competition, Entry, Hole
from holeinone.club.errors import NotFound

Connection = sqlite3.Connection


def load(db: Connection, key: str) -> Competition:
    for row in db.execute("SELECT * FROM competitions WHERE id = ?", (key,)):
        return Competition(*row)
    raise NotFound("there is no such competition")


def save(db: Connection, competition: Competition) -> None:
    db.execute(f"REPLACE INTO competitions VALUES ({', '.join('?' * 10)})", astuple(competition))


def touch(db: Connection, key: str) -> None:
    db.execute("UPDATE competitions SET revision = revision + 1 WHERE id = ?", (key,))


def delete(db: Connection, key: str) -> None:
    db.execute("DELETE FROM competitions WHERE id = ?", (key,))
    for table in ("holes", "entries", "attempts"):
        db.execute(f"DELETE FROM {table} WHERE competition = ?", (key,))


def of_player(db: Connection, player: str) -> list[Competition]:
    """The one that closes last comes first. Those that they withdrew from are left out."""
    mine = "SELECT competition FROM entries WHERE player = ? AND nickname != ''"
    query = f"SELECT * FROM competitions WHERE id IN ({mine}) ORDER BY closes_at DESC, id"
    return [Competition(*row) for row in db.execute(query, (player,))]


def of_series(db: Connection, series: str) -> list[Competition]:
    query = "SELECT * FROM competitions WHERE series = ? ORDER BY edition"
    return [Competition(*row) for row in db.execute(query, (series,))]


def unplayed(db: Connection, closed_before: float) -> list[str]:
    played = "SELECT 1 FROM attempts WHERE competition = id"
    query = f"SELECT id FROM competitions WHERE closes_at < ? AND NOT EXISTS ({played})"
    return [key for (key,) in db.execute(query, (closed_before,))]


def holes(db: Connection, key: str) -> list[Hole]:
    query = "SELECT number, cards, par, coach FROM holes WHERE competition = ? ORDER BY number"
    return [_hole(row) for row in db.execute(query, (key,))]


def hole(db: Connection, key: str, number: int) -> Hole:
    query = "SELECT number, cards, par, coach FROM holes WHERE competition = ? AND number = ?"
    for row in db.execute(query, (key, number)):
        return _hole(row)
    raise NotFound("there is no such hole")


def _hole(row: sqlite3.Row) -> Hole:
    return Hole(row[0], tuple(row[1].split()), *row[2:4])


def add_holes(db: Connection, key: str, laid_out: list[Hole]) -> None:
    values = [(key, each.number, " ".join(each.cards), each.par, each.coach) for each in laid_out]
    db.executemany("INSERT INTO holes VALUES (?, ?, ?, ?, ?)", values)


def _all(db: Connection, columns: str, source: str, *values: object) -> list[list[Any]]:
    """As one cell, since Python's SQLite gives up the GIL at each, and waits to get it back."""
    each = f"SELECT json_array({columns}) AS cells {source}"
    query = f"SELECT json_group_array(json(cells)) FROM ({each})"
    found: list[list[Any]] = json.loads(db.execute(query, values).fetchone()[0])
    return found


_ENTRY = "number, player, nickname, handicap, is_removed, handicap_due_from"


def entries(db: Connection, key: str) -> list[Entry]:
    return [
        Entry(*row) for row in sorted(_all(db, _ENTRY, "FROM entries WHERE competition = ?", key))
    ]


def entries_of(db: Connection, key: str, player: str) -> list[Entry]:
    """Two browsers that have become one player may have one each. The first is the one to play:
    the furthest of those under way, or else one that is complete, or else the earliest."""

    def order(entry: Entry) -> tuple[object, ...]:
        made = attempts(db, key, entry.number)
        is_complete = sum(each.strokes is not None for each in made) == load(db, key).hole_count
        moves = sum(len(each.moves) for each in made)
        return entry.is_removed, not made, is_complete, -len(made), -moves, entry.number

    source = "FROM entries INDEXED BY entries_by_player WHERE player = ? AND competition = ?"
    found = [Entry(*row) for row in _all(db, _ENTRY, source, player, key)]
    return sorted(found, key=order) if len(found) > 1 else found


def entries_among(db: Connection, prefix: str, player: str) -> list[tuple[str, Entry]]:
    """In the competitions whose ids begin so, each with that id."""
    where = "player = ? AND competition BETWEEN ? AND ?"
    query = f"SELECT competition, {_ENTRY} FROM entries WHERE {where}"
    found = db.execute(query, (player, prefix, f"{prefix}~"))
    return [(key, Entry(*entry)) for key, *entry in found]


def save_entry(db: Connection, key: str, entry: Entry) -> None:
    db.execute("REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)", (key, *astuple(entry)))
    touch(db, key)


def delete_entry(db: Connection, key: str, number: int) -> None:
    db.execute("DELETE FROM entries WHERE competition = ? AND number = ?", (key, number))
    db.execute("DELETE FROM attempts WHERE competition = ? AND entry = ?", (key, number))
    touch(db, key)


def move_entries(db: Connection, source: str, target: str) -> None:
    db.execute("UPDATE entries SET player = ? WHERE player = ?", (target, source))


def attempts(db: Connection, key: str, entry: int) -> list[Attempt]:
    """By hole."""
    query = "SELECT * FROM attempts WHERE competition = ? AND entry = ? ORDER BY hole"
    return [_attempt(row) for row in db.execute(query, (key, entry))]


def _attempt(row: sqlite3.Row) -> Attempt:
    return Attempt(row["entry"], row["hole"], tuple(row["moves"].split()), *row[4:7])


def save_attempt(db: Connection, key: str, attempt: Attempt) -> None:
    values = {**vars(attempt), "moves": " ".join(attempt.moves)}.values()
    db.execute("REPLACE INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?)", (key, *values))


def go_on(db: Connection, key: str, before: Attempt, after: Attempt, now: float) -> bool:
    """Stores more moves, unless the attempt, its entry or its competition has changed meanwhile."""
    query = (
        "INSERT INTO attempts (competition, entry, hole, moves, strokes)"
        " SELECT id, number, :hole, :moves, :strokes"
        " FROM competitions JOIN entries ON competition = id"
        " WHERE id = :key AND number = :entry AND NOT is_removed AND closes_at > :now"
        " ON CONFLICT (competition, entry, hole)"
        " DO UPDATE SET moves = :moves, strokes = :strokes WHERE moves = :before"
    )
    lines = {"moves": " ".join(after.moves), "before": " ".join(before.moves)}
    return db.execute(query, vars(after) | lines | {"key": key, "now": now}).rowcount > 0


def finished(db: Connection, key: str) -> dict[int, tuple[list[int], float, float, int]]:
    """By entry: its strokes by hole, and its skill and luck over so many rated holes."""
    columns = "entry, group_concat(hole * 100 + strokes), total(skill), total(luck), count(skill)"
    source = "FROM attempts WHERE competition = ? AND strokes IS NOT NULL GROUP BY entry"
    return {
        entry: ([each % 100 for each in sorted(map(int, scores.split(",")))], skill, luck, rated)
        for entry, scores, skill, luck, rated in _all(db, columns, source, key)
    }


def awaiting_the_coach(db: Connection) -> Iterator[tuple[Competition, Hole]]:
    query = "SELECT competition, number FROM holes WHERE coach IS NULL AND cards NOT LIKE '%?%'"
    for key, number in db.execute(f"{query} ORDER BY number"):
        yield load(db, key), hole(db, key, number)


def set_coach(db: Connection, key: str, number: int, strokes: int) -> None:
    query = "UPDATE holes SET coach = ? WHERE competition = ? AND number = ?"
    db.execute(query, (strokes, key, number))


def unrated(db: Connection, now: float) -> Iterator[tuple[Competition, Hole, Attempt]]:
    """Those whose close is nearest come first, and imported copies last."""
    query = (
        "SELECT attempts.* FROM attempts JOIN competitions ON id = competition WHERE"
        " strokes IS NOT NULL AND skill IS NULL ORDER BY organiser IS NULL, abs(closes_at - ?)"
    )
    for row in db.execute(query, (now,)):
        yield load(db, row[0]), hole(db, row[0], row["hole"]), _attempt(row)


def set_rating(db: Connection, key: str, attempt: Attempt, rating: tuple[float, float]) -> None:
    """Its skill and its luck."""
    where = "competition = ? AND entry = ? AND hole = ? AND moves = ?"
    values = (*rating, key, attempt.entry, attempt.hole, " ".join(attempt.moves))
    db.execute(f"UPDATE attempts SET skill = ?, luck = ? WHERE {where}", values)


def awaiting_a_handicap(db: Connection) -> Iterator[tuple[Competition, Entry]]:
    query = f"SELECT competition, {_ENTRY} FROM entries WHERE handicap_due_from IS NOT NULL"
    for key, *entry in db.execute(f"{query} ORDER BY handicap_due_from"):
        yield load(db, key), Entry(*entry)


def set_handicap(db: Connection, key: str, entry: Entry, handicap: float) -> None:
    """Unless the entry was deleted, or its player merged, while their games were reviewed."""
    query = (
        "UPDATE entries SET handicap = ?, handicap_due_from = NULL"
        " WHERE competition = ? AND number = ? AND player = ? AND handicap_due_from = ?"
    )
    db.execute(query, (handicap, key, entry.number, entry.player, entry.handicap_due_from))


def skills(db: Connection, player: str) -> dict[str, float]:
    """By line."""
    return dict(db.execute("SELECT line, skill FROM skills WHERE player = ?", (player,)))


def save_skill(db: Connection, player: str, line: str, skill: float) -> None:
    is_entered = "EXISTS (SELECT 1 FROM entries WHERE player = ?1 AND handicap_due_from)"
    db.execute(f"REPLACE INTO skills SELECT ?1, ?2, ?3 WHERE {is_entered}", (player, line, skill))


def delete_skills(db: Connection, player: str) -> None:
    db.execute("DELETE FROM skills WHERE player = ?", (player,))
