"""A competition's work that nobody waits for: the coach's card, handicaps and holes' reviews."""

import sqlite3
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from typing import Any

from holeinone.club.competitions import engine
from holeinone.club.competitions.handicap import games_to_review, handicap_of
from holeinone.club.store import Store
from holeinone.club.tables import competition_rows
from holeinone.rules.position import Position


@dataclass(frozen=True)
class Job:
    """The engine's `work` on a position, whose answer is the last argument of `save`."""

    competition: str
    work: Callable[[Position], Any]
    position: Position
    save: Callable[..., None]
    where: tuple[Any, ...]

    def keep(self, store: Store, answer: object) -> None:
        with store.turn() as db:
            self.save(db, *self.where, answer)
            competition_rows.touch(db, self.competition)


def next_job(store: Store, now: float, failed: Container[Position]) -> Job | None:
    """On the way, each entry whose games have all been reviewed gets its handicap."""
    with store.reading() as db:
        return next((job for job in _jobs(store, db, now) if job.position not in failed), None)


def _jobs(store: Store, db: sqlite3.Connection, now: float) -> Iterator[Job]:
    for competition, hole in competition_rows.awaiting_the_coach(db):
        key, start = competition.id, hole.position(competition.rules, ())
        yield Job(key, engine.coachs_strokes, start, competition_rows.set_coach, (key, hole.number))
    for competition, entry in competition_rows.awaiting_a_handicap(db):
        key, skills = competition.id, competition_rows.skills(db, entry.player)
        ends = games_to_review(db, entry, competition.rules)
        for line in ends.keys() - skills.keys():
            save = competition_rows.save_skill
            yield Job(key, engine.skill, ends[line], save, (entry.player, line))
        with store.turn() as writing:
            handicap = handicap_of([skills[line] for line in ends if line in skills])
            competition_rows.set_handicap(writing, key, entry, handicap)
            competition_rows.touch(writing, key)
    for competition, hole, attempt in competition_rows.unrated(db, now):
        key, end = competition.id, hole.position(competition.rules, attempt.moves)
        yield Job(key, engine.skill_and_luck, end, competition_rows.set_rating, (key, attempt))
