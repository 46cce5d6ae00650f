"""A competition's work that nobody waits for: the coach's card, and each hole's review."""

import asyncio
from asyncio import to_thread
from collections.abc import Callable

from holeinone.club.competitions.model import Attempt, Competition, Hole
from holeinone.club.errors import StoreError
from holeinone.club.store import Store
from holeinone.club.tables import competition_rows
from holeinone.review.account import review
from holeinone.rules.games import Game
from holeinone.web.job_queue import Busy, JobQueue, Urgency
from holeinone.web.jobs import coachs_line

_RETRY_SECONDS = 5
_NOBODY = ""


def coachs_strokes(rules: Game, hole: Hole) -> int:
    return coachs_line(hole.position(rules, ()))[0].strokes


def rating_of(rules: Game, hole: Hole, attempt: Attempt) -> tuple[float, float]:
    found = review(hole.position(rules, attempt.moves))
    return found.skill, found.luck


class Marker:
    def __init__(self, store: Store, chores: JobQueue) -> None:
        self._store, self._chores, self._news = store, chores, asyncio.Event()

    def wake(self) -> None:
        self._news.set()

    async def work(self) -> None:
        while True:
            self._news.clear()
            try:
                while await self._do_one():
                    pass
                await self._news.wait()
            except (Busy, StoreError):
                await asyncio.sleep(_RETRY_SECONDS)

    async def _do_one(self) -> bool:
        unplayed, unrated = await to_thread(self._waiting)
        if unplayed:
            competition, hole = unplayed
            strokes = await self._chores.run(
                _NOBODY, Urgency.IDLE, coachs_strokes, competition.rules, hole
            )
            await to_thread(
                self._write, competition_rows.set_coach, competition.id, hole.number, strokes
            )
        elif unrated:
            competition, hole, attempt = unrated
            rating = await self._chores.run(
                _NOBODY, Urgency.IDLE, rating_of, competition.rules, hole, attempt
            )
            await to_thread(
                self._write, competition_rows.set_rating, competition.id, attempt, *rating
            )
        return bool(unplayed or unrated)

    def _waiting(
        self,
    ) -> tuple[tuple[Competition, Hole] | None, tuple[Competition, Hole, Attempt] | None]:
        with self._store.reading() as db:
            return competition_rows.next_for_the_coach(db), competition_rows.next_unrated(db)

    def _write(self, save: Callable[..., None], key: str, *values: object) -> None:
        with self._store.turn() as db:
            save(db, key, *values)
            competition_rows.touch(db, key)
