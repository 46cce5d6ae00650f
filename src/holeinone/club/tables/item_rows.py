"""The items of players' records. Everything that adds to a record goes through `unite`."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, replace
from sqlite3 import Connection, Row

from holeinone.record.items import Item, shelf_of, supersedes

_COPY = "body, generation, arrived_at, imported"


@dataclass(frozen=True)
class Copy:
    """An item, and how it came here."""

    item: Item
    generation: str
    arrived_at: float  # when it last grew
    imported: bool


def _copy(row: Row) -> Copy:
    return Copy(json.loads(row[0]), row[1], row[2], bool(row[3]))


def unite(db: Connection, player: str, copy: Copy, vouches: bool = False) -> int:
    """Returns by how many bytes the record grew, which is 0 only if it had the item.

    A copy that `vouches` was noted by this server too, so the better of two arrivals stands.
    """
    query = f"SELECT {_COPY} FROM live_items WHERE player = ? AND id = ?"
    row = db.execute(query, (player, copy.item["id"])).fetchone()
    known = _copy(row) if row else None
    if supersedes(copy.item, known.item if known else None):
        return max(1, save(db, player, copy) - len(row[0] if row else ""))
    is_same = vouches and known and known.item == copy.item
    if known and is_same and (copy.imported, copy.arrived_at) < (known.imported, known.arrived_at):
        save(db, player, replace(copy, generation=known.generation))
    return 0


def save(db: Connection, player: str, copy: Copy) -> int:
    """Returns its size."""
    item, body = copy.item, json.dumps(copy.item, separators=(",", ":"))
    game_id = day = None
    if item["kind"] == "attempt":
        game_id = None if item["source"] == "practice" else item["of"]
        day = item["occasion"] if item["source"] in ("daily", "past-daily") else None
    arrival = (copy.generation, copy.arrived_at, copy.imported)
    about = (shelf_of(item), item["at"], item.get("game"), game_id, day)
    query = "REPLACE INTO items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.execute(query, (player, item["id"], *arrival, body, *about))
    return len(body)


def last_number(db: Connection) -> int:
    query = "SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'items'"
    return int(db.execute(query).fetchone()[0])


def texts_after(db: Connection, player: str, number: int) -> Iterator[tuple[int, str]]:
    """Each item's number and JSON, in the order of their arrival."""
    query = "SELECT number, body FROM live_items WHERE player = ? AND number > ? ORDER BY number"
    return db.execute(query, (player, number))


def page(db: Connection, player: str, after_id: str, most: int) -> list[Copy]:
    """In the order of their ids."""
    query = f"SELECT {_COPY} FROM live_items WHERE player = ? AND id > ? ORDER BY id LIMIT ?"
    return list(map(_copy, db.execute(query, (player, after_id, most))))


def part_ends(db: Connection, player: str, size: int) -> list[str]:
    """The last id of each part, if the record is cut into parts of about this size."""
    sums = "SELECT id, sum(length(body)) OVER (ORDER BY id) AS reach FROM live_items"
    query = f"SELECT max(id) FROM ({sums} WHERE player = ?) GROUP BY reach / ? ORDER BY 1"
    return [last for (last,) in db.execute(query, (player, size))]


def shelf(db: Connection, player: str, deal: int) -> list[Copy]:
    query = f"SELECT {_COPY} FROM live_items WHERE player = ? AND deal = ?"
    return list(map(_copy, db.execute(query, (player, deal))))


def deals(db: Connection, player: str, game: str | None = None) -> list[int]:
    """Of this game or of any, the last played first."""
    query = (
        "SELECT deal FROM live_items WHERE player = ? AND deal AND game = coalesce(?, game)"
        " GROUP BY deal ORDER BY max(at) DESC"
    )
    return [deal for (deal,) in db.execute(query, (player, game))]


def deals_of_day(db: Connection, game: str, day: str) -> list[tuple[str, int]]:
    """Each player who has begun a day's deal, and its number."""
    query = "SELECT DISTINCT player, deal FROM live_items WHERE day = ? AND game = ?"
    return [(player, deal) for player, deal in db.execute(query, (day, game))]


def has_played(db: Connection, player: str, game: str) -> bool:
    query = "SELECT 1 FROM live_items WHERE player = ? AND game = ? AND game_id IS NOT NULL"
    return bool(db.execute(query, (player, game)).fetchone())


def count_games(db: Connection, player: str) -> int:
    """Practice is left out."""
    query = "SELECT count(DISTINCT game_id) FROM live_items WHERE player = ?"
    return int(db.execute(query, (player,)).fetchone()[0])


def count_games_of_none_but(db: Connection, player: str) -> int:
    others = "SELECT game_id FROM live_items WHERE player != :player AND game_id IS NOT NULL"
    query = "SELECT count(DISTINCT game_id) FROM live_items WHERE player = :player"
    return int(
        db.execute(f"{query} AND game_id NOT IN ({others})", {"player": player}).fetchone()[0]
    )


def take(db: Connection, player: str, most: int) -> list[Copy]:
    """Removes some of their items, and returns them."""
    first = "SELECT number FROM items WHERE player = ? ORDER BY number LIMIT ?"
    some = f"FROM items WHERE number IN ({first})"
    taken = list(map(_copy, db.execute(f"SELECT {_COPY} {some}", (player, most))))
    db.execute(f"DELETE {some}", (player, most))
    return taken


def delete_closed(db: Connection, player: str, most: int) -> int:
    """Some of the rows that closed generations brought. Returns how many."""
    closed = "SELECT id FROM generations WHERE player = :player AND is_closed"
    some = f"SELECT number FROM items WHERE player = :player AND generation IN ({closed})"
    query = f"DELETE FROM items WHERE number IN ({some} LIMIT :most)"
    return db.execute(query, {"player": player, "most": most}).rowcount


def owners_named(db: Connection, prefix: str) -> list[str]:
    query = "SELECT DISTINCT player FROM items WHERE player BETWEEN ? AND ?"
    return [player for (player,) in db.execute(query, (prefix, f"{prefix}~"))]


def last_number_of_start(db: Connection, key: str) -> int:
    """The last item that this database has from an earlier run of the server, or -1."""
    following = "rowid > (SELECT rowid FROM starts WHERE id = ?) ORDER BY rowid"
    row = db.execute(f"SELECT last_number FROM starts WHERE {following}", (key,)).fetchone()
    return int(row[0]) if row else -1
