"""Records to and from the `games` table."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import fields
from typing import Any, Literal

from holeinone.club.errors import NotFound
from holeinone.club.record import Ending, Line, Record
from holeinone.club.store import Store

_ROWS_A_TURN = 100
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


def each(db: sqlite3.Connection, player: str, condition: str, *values: object) -> Iterator[Record]:
    """One player's games. `condition` is SQL of our own, never a user's text.

    A `+` before a column keeps SQLite from an index that would take it through all the games.
    """
    found = db.execute(f"SELECT * FROM games WHERE player = ? AND {condition}", (player, *values))
    return map(record_of, found)


def among(
    db: sqlite3.Connection, player: str, column: Literal["id", "deal"], values: Sequence[object]
) -> Iterator[Record]:
    return each(db, player, f"{column} IN (SELECT value FROM json_each(?))", json.dumps(values))


def load(db: sqlite3.Connection, player: str, game_id: str) -> Record:
    for record in each(db, player, "id = ?", game_id):
        return record
    raise NotFound("there is no such game")


def holder(db: sqlite3.Connection, record: Record) -> Record | None:
    """The game that holds this one's day or hole."""
    same = "deal = ? AND +game = ? AND occasion = ? AND NOT spare"
    return next(each(db, record.player, same, record.deal, record.game, record.occasion), None)


def before_the_last_opened(db: sqlite3.Connection, player: str, now: float) -> float:
    query = "SELECT max(opened_at) FROM games WHERE player = ? AND opened_at <= ?"
    return float(db.execute(query, (player, now)).fetchone()[0] or now) - 1


def delete_in_turns(store: Store, table: str, column: str, value: str) -> None:
    """For many rows, whose deletion at once would hold up other players. The names are our own."""
    some = f"SELECT rowid FROM {table} WHERE {column} = ? LIMIT {_ROWS_A_TURN}"
    count = _ROWS_A_TURN
    while count == _ROWS_A_TURN:
        with store.turn() as db:
            count = db.execute(f"DELETE FROM {table} WHERE rowid IN ({some})", (value,)).rowcount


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
