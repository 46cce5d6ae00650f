"""Stored reviews, and what they add up to: a handicap, and each strategy's cost."""

import json
import sqlite3
from collections import Counter
from dataclasses import dataclass
from statistics import fmean

from pydantic import TypeAdapter

from holeinone.club import tallies
from holeinone.club.games import Games
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.coach.values import COACH_VERSION
from holeinone.review.account import Review, cost_by_lesson
from holeinone.rules.moves import Move

HANDICAP_GAMES = 20
_TREND, _COSTED_GAMES = 50, 100
_AS_JSON = TypeAdapter(Review)


@dataclass(frozen=True)
class Rating:
    """What lasts of the review of a game's first ending, whichever coach made it."""

    coach: str
    skill: float
    costs: dict[str, float]


def stored(games: Games, record: Record, moves: tuple[Move, ...]) -> Review | None:
    """An earlier coach's review stands if complete. This coach's steps would not join its steps."""
    query = "SELECT review, coach FROM reviews WHERE player = ? AND game_id = ? AND moves = ?"
    with games.store.reading() as db:
        row = db.execute(query, (games.player, record.id, " ".join(moves))).fetchone()
    review = _AS_JSON.validate_json(row[0]) if row else None
    return review if review and (review.complete or row[1] == COACH_VERSION) else None


def keep(games: Games, record: Record, moves: tuple[Move, ...], review: Review) -> None:
    """A game keeps the review of the attempt that counted, and of the other reviewed last."""
    ending = record.ending
    key, first = (games.player, record.id), " ".join(ending.moves if ending else ())
    text = _AS_JSON.dump_json(review).decode()
    with games.store.transaction() as db:
        if not db.execute("SELECT 1 FROM games WHERE player = ? AND id = ?", key).fetchone():
            return  # deleted while the review was made
        if " ".join(moves) != first:
            others = "player = ? AND game_id = ? AND moves != ?"
            db.execute(f"DELETE FROM reviews WHERE {others}", (*key, first))
        db.execute(
            "REPLACE INTO reviews VALUES (?, ?, ?, ?, ?)",
            (*key, " ".join(moves), COACH_VERSION, text),
        )
        if review.complete and ending and moves == ending.moves and is_rated(record):
            rating = Rating(COACH_VERSION, review.skill, cost_by_lesson(review))
            db.execute(SAVE_RATING, rating_row(record, rating))


SAVE_RATING = "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?)"


def is_rated(record: Record) -> bool:
    ending = record.ending
    return bool(ending and not ending.abandoned and record.terms.counts)


def rating_row(record: Record, rating: Rating) -> tuple[object, ...]:
    at, costs = record.ending and record.ending.at, json.dumps(rating.costs)
    label = tallies.key(record.rules.label, result_of(record).assisted)
    return (record.player, record.id, label, at, rating.coach, rating.skill, costs)


def handicaps(games: Games, label: str) -> list[float]:
    """After each recent unassisted review: what decisions cost, over the last twenty."""
    with games.store.reading() as db:
        skills = _latest_skills(db, games.player, label, _TREND + HANDICAP_GAMES)
    return [fmean(skills[at : at + HANDICAP_GAMES]) for at in range(min(_TREND, len(skills)))][::-1]


def handicap(db: sqlite3.Connection, player: str, label: str) -> float:
    """Nought, until a game has been reviewed."""
    return fmean(_latest_skills(db, player, label, HANDICAP_GAMES) or [0.0])


def _latest_skills(db: sqlite3.Connection, player: str, label: str, most: int) -> list[float]:
    query = "SELECT skill FROM ratings WHERE player = ? AND label = ? ORDER BY at DESC LIMIT ?"
    return [skill for (skill,) in db.execute(query, (player, label, most))]


def strategy_costs(games: Games) -> dict[str, float]:
    """Strokes a game that each lesson's idea has cost in recent reviews, the dearest first."""
    query = "SELECT costs FROM ratings WHERE player = ? ORDER BY at DESC LIMIT ?"
    with games.store.reading() as db:
        found = db.execute(query, (games.player, _COSTED_GAMES)).fetchall()
    totals: Counter[str] = Counter()
    for row in found:
        totals.update(json.loads(row[0]))
    return {strategy: cost / len(found) for strategy, cost in totals.most_common() if cost > 0}
