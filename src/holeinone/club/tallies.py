"""Sums over a player's ended games, cached so that ten thousand open as fast as a hundred."""

import json
import secrets
import sqlite3
from dataclasses import asdict, dataclass, field

from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.store import Store
from holeinone.club.tables import tally_rows

_VERSION = 1  # raise it when `Sums` changes, and every cache is made again
_TREND, _FEW = 50, 300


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
    for record in tally_rows.ended(db, player, only_untallied=cached is not None):
        if record.ending and record.terms.counts:
            sums.setdefault(key(record.rules.label, record.ending.assisted), Sums()).add(record)
    return sums


def _cached(db: sqlite3.Connection, player: str) -> dict[str, Sums] | None:
    text = tally_rows.find(db, player, _VERSION)
    return {name: Sums(**values) for name, values in json.loads(text).items()} if text else None


def catch_up(db: sqlite3.Connection, player: str) -> None:
    """Counting many games afresh would hold up every other player, so that is left to `recount`."""
    if _cached(db, player) is None and tally_rows.has_more_games_than(db, player, _FEW):
        forget(db, player)
        return
    tally_rows.save(db, player, _VERSION, _text(db, player))
    tally_rows.mark_tallied(db, player)


def forget(db: sqlite3.Connection, player: str) -> None:
    tally_rows.delete(db, player)
    tally_rows.mark_tallied(db, player)


def _text(db: sqlite3.Connection, player: str) -> str:
    return json.dumps({name: asdict(each) for name, each in current(db, player).items()})


def recount(store: Store, player: str) -> None:
    """Makes a missing cache with no lock held. A change meanwhile deletes its mark."""
    with store.reading() as db:
        if _cached(db, player) is not None or not tally_rows.has_an_ending(db, player):
            return
    mark = secrets.token_hex()
    with store.transaction() as db:
        forget(db, player)
        tally_rows.save(db, player, 0, mark)
    with store.reading() as db:
        sums = _text(db, player)
    with store.transaction() as db:
        tally_rows.save_if_marked(db, player, _VERSION, sums, mark)


def add(db: sqlite3.Connection, record: Record) -> None:
    """Counts a game that has just ended or, after an outage, one that ended before others did."""
    is_overtaken = tally_rows.is_overtaken(db, record)
    (start_over if is_overtaken else catch_up)(db, record.player)


def start_over(db: sqlite3.Connection, player: str) -> None:
    """For when games were added out of order, or changed after they ended."""
    forget(db, player)
    catch_up(db, player)
