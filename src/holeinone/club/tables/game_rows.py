"""Records to and from the `games` table."""

import json
import sqlite3
from collections.abc import Iterator
from dataclasses import fields
from typing import Any

from holeinone.club.errors import NotFound
from holeinone.club.record import Ending, Line, Record

_COLUMNS = tuple(field.name for field in fields(Record))
_WORD_LISTS = ("moves", "undone", "assists")
_LINE_LISTS = ("restarted", "others")
_FLAGS = ("strict", "imported", "spare", "passed")
_SAVE = (
    f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES ({', '.join(f':{c}' for c in _COLUMNS)})"
    f" ON CONFLICT (player, id) DO UPDATE SET {', '.join(f'{c} = :{c}' for c in _COLUMNS[2:])}"
)


def save(db: sqlite3.Connection, record: Record) -> Record:
    row = {column: getattr(record, column) for column in _COLUMNS}
    row.update({column: " ".join(row[column]) for column in _WORD_LISTS})
    row.update({column: json.dumps(row[column]) for column in _LINE_LISTS})
    row["ending"] = record.ending and json.dumps(vars(record.ending))
    db.execute(_SAVE, row)
    return record


def select(
    db: sqlite3.Connection, player: str, condition: str, *values: object
) -> Iterator[Record]:
    """One player's games. `condition` is SQL of this package's own, never a user's text.

    A `+` before a column keeps SQLite from an index that would take it through all the games.
    """
    found = db.execute(f"SELECT * FROM games WHERE player = ? AND {condition}", (player, *values))
    return map(record_of, found)


def find(db: sqlite3.Connection, player: str, game_id: str) -> Record | None:
    return next(select(db, player, "id = ?", game_id), None)


def load(db: sqlite3.Connection, player: str, game_id: str) -> Record:
    if record := find(db, player, game_id):
        return record
    raise NotFound("there is no such game")


def holder(db: sqlite3.Connection, record: Record) -> Record | None:
    """The game that holds this one's day or hole."""
    same = "deal = ? AND +game = ? AND occasion = ? AND NOT spare"
    return next(select(db, record.player, same, record.deal, record.game, record.occasion), None)


def before_the_last_opened(db: sqlite3.Connection, player: str, now: float) -> float:
    query = "SELECT max(opened_at) FROM games WHERE player = ? AND opened_at <= ?"
    return float(db.execute(query, (player, now)).fetchone()[0] or now) - 1


def imported_and_opened_after(db: sqlite3.Connection, time: float) -> list[tuple[str, str]]:
    """The player and the id of each."""
    query = "SELECT player, id FROM games WHERE imported AND opened_at > ?"
    return [(player, key) for player, key in db.execute(query, (time,))]


def set_opened_at(db: sqlite3.Connection, player: str, game_id: str, time: float) -> None:
    db.execute(
        "UPDATE games SET opened_at = ? WHERE player = ? AND id = ?", (time, player, game_id)
    )


def record_of(row: sqlite3.Row) -> Record:
    values: dict[str, Any] = {column: row[column] for column in _COLUMNS}
    values.update({column: tuple(row[column].split()) for column in _WORD_LISTS})
    values.update({column: _lines(row[column]) for column in _LINE_LISTS})
    values.update({column: bool(row[column]) for column in _FLAGS})
    if row["ending"]:
        ending = json.loads(row["ending"])
        values["ending"] = Ending(**{**ending, "moves": tuple(ending["moves"])})
    return Record(**values)


def _lines(text: str) -> tuple[Line, ...]:
    if text == "[]":  # nearly always, and every move reads these
        return ()
    return tuple(Line(tuple(moves), elapsed_ms) for moves, elapsed_ms in json.loads(text))
