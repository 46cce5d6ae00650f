"""Stored reviews, and the ratings that outlast them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from holeinone.club.record import Record


@dataclass(frozen=True)
class Rating:
    """What lasts of the review of a game's first ending, whichever coach made it."""

    coach: str
    skill: float
    costs: dict[str, float]


def find(db: Connection, player: str, game_id: str, moves: Sequence[str]) -> tuple[str, str] | None:
    """The review as JSON, and the version of its coach."""
    query = "SELECT review, coach FROM reviews WHERE player = ? AND game_id = ? AND moves = ?"
    row = db.execute(query, (player, game_id, " ".join(moves))).fetchone()
    return (row[0], row[1]) if row else None


def save(db: Connection, record: Record, moves: Sequence[str], coach: str, review: str) -> None:
    values = (record.player, record.id, " ".join(moves), coach, review)
    db.execute("REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)", values)


def delete_all_but(db: Connection, record: Record, moves: Sequence[str]) -> None:
    values = (record.player, record.id, " ".join(moves))
    db.execute("DELETE FROM reviews WHERE player = ? AND game_id = ? AND moves != ?", values)


def save_rating(db: Connection, record: Record, label: str, rating: Rating) -> None:
    at, costs = record.ending and record.ending.at, json.dumps(rating.costs)
    values = (record.player, record.id, label, at, rating.coach, rating.skill, costs)
    db.execute("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)", values)


def ratings_of(db: Connection, player: str, game_ids: Sequence[str]) -> dict[str, Rating]:
    places = ",".join("?" * len(game_ids))
    query = f"SELECT * FROM ratings WHERE player = ? AND game_id IN ({places})"
    return {
        row["game_id"]: Rating(row["coach"], row["skill"], json.loads(row["costs"]))
        for row in db.execute(query, (player, *game_ids))
    }


def latest_skills(db: Connection, player: str, label: str, most: int) -> list[float]:
    query = "SELECT skill FROM ratings WHERE player = ? AND label = ? ORDER BY at DESC LIMIT ?"
    return [skill for (skill,) in db.execute(query, (player, label, most))]


def latest_costs(db: Connection, player: str, most: int) -> list[dict[str, float]]:
    query = "SELECT costs FROM ratings WHERE player = ? ORDER BY at DESC LIMIT ?"
    return [json.loads(costs) for (costs,) in db.execute(query, (player, most))]


def copy(db: Connection, source: str, target: str, key: str) -> None:
    for statement in (
        "INSERT OR IGNORE INTO reviews SELECT :target, game_id, moves, coach, review FROM reviews"
        " WHERE player = :source AND game_id = :key",
        # A rating is of one ending, so it follows only where that ending is the one that stood.
        "INSERT OR IGNORE INTO ratings SELECT :target, game_id, label, at, coach, skill, costs"
        " FROM ratings WHERE player = :source AND game_id = :key AND at = (SELECT"
        " json_extract(ending, '$.at') FROM games WHERE player = :target AND id = :key)",
    ):
        db.execute(statement, {"source": source, "target": target, "key": key})
