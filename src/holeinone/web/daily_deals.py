"""Daily deals and their par, remembered once the solver has found them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from holeinone.club.daily import dailies_with_par, shipped_daily
from holeinone.web.job_queue import JobQueue, Urgency

_REMEMBERED = 1024
Known = dict[tuple[str, date], tuple[int, int]]


@dataclass(frozen=True)
class DailyDeals:
    known: Known
    job_queue: JobQueue
    chores: JobQueue
    player: str

    async def of(self, game: str, day: date) -> tuple[int, int]:
        return (await self._find(self.job_queue, game, [day]))[day]

    async def ahead(self, game: str, days: Sequence[date]) -> dict[date, tuple[int, int]]:
        """Nobody waits for these."""
        return await self._find(self.chores, game, days)

    async def _find(
        self, job_queue: JobQueue, game: str, days: Sequence[date]
    ) -> dict[date, tuple[int, int]]:
        known = {day: shipped_daily(game, day) or self.known.get((game, day)) for day in days}
        found = {day: deal for day, deal in known.items() if deal}
        if missing := [day for day in days if day not in found]:
            deals = await job_queue.run(self.player, Urgency.NOW, dailies_with_par, game, missing)
            found |= dict(zip(missing, deals, strict=True))
            if len(self.known) >= _REMEMBERED:
                self.known.clear()
            self.known.update({(game, day): deal for day, deal in found.items()})
        return found
