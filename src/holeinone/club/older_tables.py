"""The games of schemas 1 to 3, turned into items. Their tables then go."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from typing import Any

from holeinone.club.tables import item_rows, player_rows
from holeinone.club.tables.item_rows import Copy
from holeinone.record.items import Item, is_blank
from holeinone.record.older import items_of_game, items_of_round

_TABLES = "games reviews ratings rounds tallies journals imports import_parts"
_HOLE = ("deal", "par", "coach")


def convert(db: sqlite3.Connection) -> None:
    # The page names its record after its old journal, and must hear of a later deletion.
    for player, device in db.execute("SELECT DISTINCT player, device FROM journals").fetchall():
        player_rows.add_generation(db, player, device)
    for game in chain(_stored_games(db), _games_being_imported(db)):
        ending = game["ending"] or {}
        arrived_at = ending.get("arrived_at") or ending.get("at") or game["opened_at"]
        _keep(db, game["player"], items_of_game(_as_exported(game)), arrived_at, game["imported"])
    for player, name, opened_at, holes in db.execute("SELECT * FROM rounds").fetchall():
        named = [dict(zip(_HOLE, hole, strict=False)) for hole in json.loads(holes)]
        _keep(db, player, items_of_round(name, named, opened_at), opened_at, False)
    for table in _TABLES.split():
        db.execute(f"DROP TABLE {table}")


def _keep(
    db: sqlite3.Connection, player: str, items: Iterable[Item], arrived_at: float, imported: bool
) -> None:
    generation = f"older-{player[:16]}"
    for item in items:
        if not is_blank(item):
            player_rows.add_generation(db, player, generation)
            growth = item_rows.unite(db, player, Copy(item, generation, arrived_at, imported))
            player_rows.add_size(db, player, generation, growth)


def _stored_games(db: sqlite3.Connection) -> Iterator[dict[str, Any]]:
    query = (
        "SELECT games.*, coach, skill, costs FROM games"
        " LEFT JOIN ratings ON (ratings.player, game_id) = (games.player, id)"
    )
    for row in db.execute(query):
        game = dict(row)
        game |= {name: row[name].split() for name in ("moves", "undone", "assists")}
        game |= {name: json.loads(row[name] or "null") for name in ("ending", "costs")}
        game |= {name: json.loads(row[name]) for name in ("restarted", "others")}
        rating = {name: game.pop(name) for name in ("coach", "skill", "costs")}
        yield game | {"rating": rating if rating["coach"] else None}


def _games_being_imported(db: sqlite3.Connection) -> Iterator[dict[str, Any]]:
    """Of a file that had been accepted when the server was stopped."""
    query = "SELECT content FROM import_parts JOIN imports ON import = id WHERE is_whole"
    for (content,) in db.execute(query):
        for game, rating in json.loads(content)["games"]:
            yield game | {"rating": rating}


def _as_exported(game: Mapping[str, Any]) -> dict[str, Any]:
    def lines(name: str) -> list[dict[str, Any]]:
        return [{"moves": " ".join(moves), "elapsed_ms": time} for moves, time in game[name]]

    ending = game["ending"]
    return {
        **game,
        **{name: bool(game[name]) for name in ("strict", "spare", "passed")},
        **{name: " ".join(game[name]) for name in ("moves", "undone")},
        **{name: lines(name) for name in ("restarted", "others")},
        "ending": ending and ending | {"moves": " ".join(ending["moves"])},
    }
