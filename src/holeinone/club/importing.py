"""Adding a checked export to a player's data: all or nothing, and holding up nobody's move.

Its parts are stored first, apart from the games. One small write then makes it *whole*. An import
that is not whole when the server stops is dropped, and one that is whole is finished.
"""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from holeinone.club import tallies
from holeinone.club.competitions import keeping
from holeinone.club.errors import Deleted
from holeinone.club.export_file import Export
from holeinone.club.games import Games
from holeinone.club.receiving import receive
from holeinone.club.record import Record
from holeinone.club.reviews import is_rated, rate
from holeinone.club.rounds import holes_text
from holeinone.club.store import Store
from holeinone.club.tables import game_rows, import_rows, player_rows, round_rows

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
            import_rows.begin(db, games.player, key)
        return cls(games, key)

    def store(self, parts: Sequence[str]) -> None:
        for first in range(0, len(parts), _PARTS_A_TURN):
            some = enumerate(parts[first : first + _PARTS_A_TURN], first)
            with self.games.store.turn() as db:
                self._require(db)
                import_rows.add_parts(db, self.games.player, self.key, some)
                if first + _PARTS_A_TURN >= len(parts):
                    import_rows.mark_whole(db, self.key)

    def add_a_part(self) -> bool:
        """Returns whether there was one. `added` counts games that were new or had come further."""
        with self.games.store.reading() as db:
            number, content = import_rows.first_part(db, self.key) or (0, None)
        part = content and _AS_JSON.validate_json(content)
        with self.games.store.turn() as db:
            self._require(db)
            if not part:
                import_rows.delete(db, self.key)
                return False
            added = _add(db, self.games, part)
            import_rows.delete_part(db, self.key, number)
        self.added += added
        return True

    def drop_unless_whole(self) -> None:
        with self.games.store.transaction() as db:
            import_rows.delete_unless_whole(db, self.key)
            if import_rows.exists(db, self.key):
                return
        import_rows.delete_parts(self.games.store, self.key)

    def _require(self, db: sqlite3.Connection) -> None:
        if not import_rows.exists(db, self.key):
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
    with store.reading() as db:
        return import_rows.unfinished(db)


def _add(db: sqlite3.Connection, games: Games, part: Export) -> int:
    added = 0
    for dated, rating in part.games:
        record = _not_in_the_future(db, dated, games.clock())
        if receive(db, record):
            added += 1
            if rating and is_rated(record) and _has_its_result(db, record):
                rate(db, record, rating)
    if added:
        tallies.forget(db, games.player)
    for course in reversed(part.rounds):
        round_rows.add_if_new(db, games.player, course.id, games.clock(), holes_text(course.holes))
    for kept in part.competitions:
        keeping.add_copy(db, games, kept)
    if part.nickname:
        player_rows.add_nickname(db, games.player, part.nickname, games.clock())
    return added


def _not_in_the_future(db: sqlite3.Connection, record: Record, now: float) -> Record:
    """A wrong clock must not make it the game to resume. Other times may be a little ahead."""

    def past(time: float) -> float:
        return now if time > now + _A_DAY else time

    if record.opened_at > now:
        record = replace(record, opened_at=game_rows.before_the_last_opened(db, record.player, now))
    ending = record.ending and replace(record.ending, at=past(record.ending.at))
    started_at = record.started_at and past(record.started_at)
    return replace(record, dealt_at=past(record.dealt_at), started_at=started_at, ending=ending)


def _has_its_result(db: sqlite3.Connection, record: Record) -> bool:
    return game_rows.load(db, record.player, record.id).ending == record.ending
