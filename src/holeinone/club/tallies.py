"""Sums over a player's ended games, cached so that ten thousand open as fast as a hundred."""

import json
import secrets
import sqlite3
from dataclasses import asdict, dataclass, field

from holeinone.club import rows
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.store import Store

_VERSION = 1  # raise it when `Sums` changes, and every cache is made again
_TREND, _FEW = 50, 300
_ENDED_AT = "json_extract(ending, '$.at')"


@dataclass
class Sums:
    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    finished: int = 0
    strokes: int = 0
    with_par: int = 0
    over_par: int = 0
    best_strokes: int | None = None
    best_time_ms: int | None = None
    longest_run: int = 0
    trend: list[int] = field(default_factory=list)  # strokes over par, the latest last

    def add(self, record: Record) -> None:
        result = result_of(record)
        self.played += 1
        self.longest_run = max(self.longest_run, result.longest_run)
        self.streak = self.streak + 1 if result.outcome == "won" else 0
        self.best_streak = max(self.best_streak, self.streak)
        if result.outcome == "won":
            self.won += 1
            if result.elapsed_ms:
                self.best_time_ms = min(result.elapsed_ms, self.best_time_ms or result.elapsed_ms)
        if result.strokes is not None:
            self.finished += 1
            self.strokes += result.strokes
            self.best_strokes = min(result.strokes, self.best_strokes or result.strokes)
            if record.par is not None:
                self.with_par += 1
                self.over_par += result.strokes - record.par
                self.trend = [*self.trend, result.strokes - record.par][-_TREND:]


def key(label: str, assisted: bool) -> str:
    return f"{label} assisted" if assisted else label


def current(db: sqlite3.Connection, player: str) -> dict[str, Sums]:
    """By game, rule and assistance. Only reads."""
    cached = _cached(db, player)
    sums = cached or {}
    condition = "ending IS NOT NULL" + ("" if cached is None else " AND NOT tallied")
    for record in rows.each(db, player, f"{condition} ORDER BY {_ENDED_AT}, rowid"):
        if record.ending and record.terms.counts:
            sums.setdefault(key(record.rules.label, record.ending.assisted), Sums()).add(record)
    return sums


def _cached(db: sqlite3.Connection, player: str) -> dict[str, Sums] | None:
    query = "SELECT sums FROM tallies WHERE player = ? AND version = ?"
    row = db.execute(query, (player, _VERSION)).fetchone()
    return {name: Sums(**values) for name, values in json.loads(row[0]).items()} if row else None


def catch_up(db: sqlite3.Connection, player: str) -> None:
    """Counting many games afresh would hold up every other player, so that is left to `recount`."""
    many = "SELECT 1 FROM games WHERE player = ? LIMIT 1 OFFSET ?"
    if _cached(db, player) is None and db.execute(many, (player, _FEW)).fetchone():
        forget(db, player)
        return
    db.execute("REPLACE INTO tallies VALUES (?, ?, ?)", (player, _VERSION, _text(db, player)))
    _mark_tallied(db, player)


def forget(db: sqlite3.Connection, player: str) -> None:
    db.execute("DELETE FROM tallies WHERE player = ?", (player,))
    _mark_tallied(db, player)


def _mark_tallied(db: sqlite3.Connection, player: str) -> None:
    db.execute(
        "UPDATE games SET tallied = 1 WHERE player = ? AND ending IS NOT NULL AND NOT tallied",
        (player,),
    )


def _text(db: sqlite3.Connection, player: str) -> str:
    return json.dumps({name: asdict(each) for name, each in current(db, player).items()})


def recount(store: Store, player: str) -> None:
    """Makes a missing cache with no lock held. A change meanwhile deletes its mark."""
    ended = "SELECT 1 FROM games WHERE player = ? AND ending IS NOT NULL"
    with store.reading() as db:
        if _cached(db, player) is not None or not db.execute(ended, (player,)).fetchone():
            return
    mark = secrets.token_hex()
    with store.transaction() as db:
        forget(db, player)
        db.execute("INSERT INTO tallies VALUES (?, 0, ?)", (player, mark))
    with store.reading() as db:
        values = (_VERSION, _text(db, player), player, mark)
    with store.transaction() as db:
        db.execute("UPDATE tallies SET version = ?, sums = ? WHERE player = ? AND sums = ?", values)


def add(db: sqlite3.Connection, record: Record) -> None:
    """Counts a game that has just ended or, after an outage, one that ended before others did."""
    query = (
        f"SELECT 1 FROM games WHERE player = :player AND {_ENDED_AT} >= :at"
        f" AND tallied AND ({_ENDED_AT} > :at"
        " OR rowid > (SELECT rowid FROM games WHERE player = :player AND id = :id))"
    )
    values = {"player": record.player, "id": record.id, "at": record.ending and record.ending.at}
    is_overtaken = db.execute(query, values).fetchone()
    (start_over if is_overtaken else catch_up)(db, record.player)


def start_over(db: sqlite3.Connection, player: str) -> None:
    """For when games were added out of order, or changed after they ended."""
    forget(db, player)
    catch_up(db, player)
