"""Stored reviews, and what they add up to: a handicap, and each strategy's cost."""

import sqlite3
from collections import Counter
from statistics import fmean

from pydantic import TypeAdapter

from holeinone.club import tallies
from holeinone.club.games import Games
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.tables import game_rows, review_rows
from holeinone.club.tables.review_rows import Rating
from holeinone.coach.values import COACH_VERSION
from holeinone.review.account import Review, cost_by_lesson
from holeinone.rules.moves import Move

HANDICAP_GAMES = 20
_TREND, _COSTED_GAMES = 50, 100
_AS_JSON = TypeAdapter(Review)


def stored(games: Games, record: Record, moves: tuple[Move, ...]) -> Review | None:
    """An earlier coach's review stands if complete. This coach's steps would not join its steps."""
    text, coach = games.read(review_rows.find, record.id, moves) or (None, None)
    review = _AS_JSON.validate_json(text) if text else None
    return review if review and (review.complete or coach == COACH_VERSION) else None


def keep(games: Games, record: Record, moves: tuple[Move, ...], review: Review) -> None:
    """A game keeps the review of the attempt that counted, and of the other reviewed last."""
    ending = record.ending
    first, text = ending.moves if ending else (), _AS_JSON.dump_json(review).decode()
    with games.store.transaction() as db:
        if not game_rows.find(db, games.player, record.id):
            return  # deleted while the review was made
        if moves != first:
            review_rows.delete_all_but(db, record, first)
        review_rows.save(db, record, moves, COACH_VERSION, text)
        if review.complete and ending and moves == ending.moves and is_rated(record):
            rate(db, record, Rating(COACH_VERSION, review.skill, cost_by_lesson(review)))


def is_rated(record: Record) -> bool:
    ending = record.ending
    return bool(ending and not ending.abandoned and record.terms.counts)


def rate(db: sqlite3.Connection, record: Record, rating: Rating) -> None:
    label = tallies.key(record.rules.label, result_of(record).assisted)
    review_rows.save_rating(db, record, label, rating)


def handicaps(games: Games, label: str) -> list[float]:
    """After each recent unassisted review: what decisions cost, over the last twenty."""
    skills = games.read(review_rows.latest_skills, label, _TREND + HANDICAP_GAMES)
    return [fmean(skills[at : at + HANDICAP_GAMES]) for at in range(min(_TREND, len(skills)))][::-1]


def handicap(db: sqlite3.Connection, player: str, label: str) -> float:
    """Nought, until a game has been reviewed."""
    return fmean(review_rows.latest_skills(db, player, label, HANDICAP_GAMES) or [0.0])


def strategy_costs(games: Games) -> dict[str, float]:
    """Strokes a game that each lesson's idea has cost in recent reviews, the dearest first."""
    found = games.read(review_rows.latest_costs, _COSTED_GAMES)
    totals: Counter[str] = Counter()
    for costs in found:
        totals.update(costs)
    return {strategy: cost / len(found) for strategy, cost in totals.most_common() if cost > 0}
