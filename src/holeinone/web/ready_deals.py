"""Winnable deals, found ahead of time so that a new game never waits for the solver."""

import asyncio
import secrets
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress

from holeinone.club.picking import Pick, fresh_picks, starter_picks
from holeinone.club.sources import GRADES, Kind
from holeinone.rules.games import Game
from holeinone.web.job_queue import Busy, JobQueue, Urgency

_LEAST, _MOST = 2, 16  # of each grade
_NOBODY = ""


class ReadyDeals:
    def __init__(self, job_queue: JobQueue) -> None:
        self._job_queue = job_queue
        self._picks: dict[tuple[Game, str], list[Pick]] = defaultdict(list)
        self._filling: dict[Game, asyncio.Task[None]] = {}

    def take(self, game: Game, kind: Kind, has_seen: Callable[[int], bool]) -> Pick:
        # Each grade is a third of the winnable deals, so this is any winnable deal.
        grade = kind if kind in GRADES else secrets.choice(GRADES)
        if game not in self._filling:
            self._filling[game] = asyncio.create_task(self._fill(game))
        if self._picks[game, grade]:
            return self._picks[game, grade].pop()
        starters = [pick for pick in starter_picks(game) if pick.grade == grade]
        secrets.SystemRandom().shuffle(starters)
        return next((pick for pick in starters if not has_seen(pick.deal)), starters[0])

    async def _fill(self, game: Game) -> None:
        try:
            with suppress(Busy):
                while any(len(self._picks[game, grade]) < _LEAST for grade in GRADES):
                    for pick in await self._job_queue.run(_NOBODY, Urgency.IDLE, fresh_picks, game):
                        self._picks[game, pick.grade].append(pick)
                        del self._picks[game, pick.grade][_MOST:]
        finally:
            del self._filling[game]
