"""Adding a checked export to a player's data: all or nothing, and holding up nobody's move.

Its parts are stored first, apart from the games. One small write then makes it *whole*. An import
that is not whole when the server stops is dropped, and one that is whole is finished.
"""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from holeinone.club import rows, tallies
from holeinone.club.competitions import keeping
from holeinone.club.errors import Deleted
from holeinone.club.export_file import Export
from holeinone.club.games import Games
from holeinone.club.players import add_nickname
from holeinone.club.receiving import receive
from holeinone.club.record import Record
from holeinone.club.reviews import SAVE_RATING, is_rated, rating_row
from holeinone.club.rounds import holes_text
from holeinone.club.store import Store

_A_PART, _PARTS_A_TURN = 40, 10
_A_DAY = 24 * 60 * 60
_AS_JSON = TypeAdapter(Export)


def parts_of(export: Export) -> list[str]:
    def each() -> Iterator[Export]:
        for at in range(0, len(export.games), _A_PART):
            yield Export(games=export.games[at : at + _A_PART])
        for end in range(len(export.rounds), 0, -_A_PART):  # the oldest first
            yield Export(rounds=export.rounds[max(0, end - _A_PART) : end])
        yield from (Export(competitions=[kept]) for kept in export.competitions)
        yield Export(export.nickname if export.games else "")

    return [_AS_JSON.dump_json(part).decode() for part in each()]


class Import:
    def __init__(self, games: Games, key: str) -> None:
        self.games, self.key, self.added = games, key, 0

    @classmethod
    def begin(cls, games: Games) -> "Import":
        """From here on, deleting the player's data stops it."""
        key = secrets.token_hex(12)
        with games.store.transaction() as db:
            db.execute("INSERT INTO imports (id, player) VALUES (?, ?)", (key, games.player))
        return cls(games, key)

    def store(self, parts: Sequence[str]) -> None:
        for first in range(0, len(parts), _PARTS_A_TURN):
            some = enumerate(parts[first : first + _PARTS_A_TURN], first)
            values = [(self.key, number, self.games.player, part) for number, part in some]
            with self.games.store.turn() as db:
                self._require(db)
                db.executemany("INSERT INTO import_parts VALUES (?, ?, ?, ?)", values)
                if first + _PARTS_A_TURN >= len(parts):
                    db.execute("UPDATE imports SET is_whole = 1 WHERE id = ?", (self.key,))

    def add_a_part(self) -> bool:
        """Returns whether there was one. `added` counts games that were new or had come further."""
        first = "SELECT number, content FROM import_parts WHERE import = ? ORDER BY number LIMIT 1"
        with self.games.store.reading() as db:
            row = db.execute(first, (self.key,)).fetchone()
        part = row and _AS_JSON.validate_json(row["content"])
        with self.games.store.turn() as db:
            self._require(db)
            if not part:
                db.execute("DELETE FROM imports WHERE id = ?", (self.key,))
                return False
            added = _add(db, self.games, part)
            db.execute(
                "DELETE FROM import_parts WHERE import = ? AND number = ?", (self.key, row[0])
            )
        self.added += added
        return True

    def drop_unless_whole(self) -> None:
        with self.games.store.transaction() as db:
            db.execute("DELETE FROM imports WHERE id = ? AND NOT is_whole", (self.key,))
            if db.execute("SELECT 1 FROM imports WHERE id = ?", (self.key,)).fetchone():
                return
        rows.delete_in_turns(self.games.store, "import_parts", "import", self.key)

    def _require(self, db: sqlite3.Connection) -> None:
        if not db.execute("SELECT 1 FROM imports WHERE id = ?", (self.key,)).fetchone():
            raise Deleted("your data was deleted meanwhile, so the import was stopped")


def add_export(games: Games, export: Export) -> int:
    """A whole import in one call. Returns how many games were new, or had come further."""
    begun = Import.begin(games)
    begun.store(parts_of(export))
    while begun.add_a_part():
        pass
    return begun.added


def left_unfinished(store: Store) -> list[tuple[str, str]]:
    """The player and the key of each import that is not done."""
    query = "SELECT player, id FROM imports UNION SELECT player, import FROM import_parts"
    with store.reading() as db:
        return [(player, key) for player, key in db.execute(query)]


def _add(db: sqlite3.Connection, games: Games, part: Export) -> int:
    added = 0
    for dated, rating in part.games:
        record = _not_in_the_future(db, dated, games.clock())
        if receive(db, record):
            added += 1
            if rating and is_rated(record) and _has_its_result(db, record):
                db.execute(SAVE_RATING, rating_row(record, rating))
    if added:
        tallies.forget(db, games.player)
    for course in reversed(part.rounds):
        values = (games.player, course.id, games.clock(), holes_text(course.holes))
        db.execute("INSERT OR IGNORE INTO rounds VALUES (?, ?, ?, ?)", values)
    for kept in part.competitions:
        keeping.add_copy(db, games, kept)
    if part.nickname:
        add_nickname(db, games, part.nickname)
    return added


def _not_in_the_future(db: sqlite3.Connection, record: Record, now: float) -> Record:
    """A wrong clock must not make it the game to resume. Other times may be a little ahead."""

    def past(time: float) -> float:
        return now if time > now + _A_DAY else time

    if record.opened_at > now:
        record = replace(record, opened_at=rows.before_the_last_opened(db, record.player, now))
    ending = record.ending and replace(record.ending, at=past(record.ending.at))
    started_at = record.started_at and past(record.started_at)
    return replace(record, dealt_at=past(record.dealt_at), started_at=started_at, ending=ending)


def _has_its_result(db: sqlite3.Connection, record: Record) -> bool:
    return rows.load(db, record.player, record.id).ending == record.ending
