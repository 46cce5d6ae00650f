"""What a route is handed."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends, Query, Request
from pydantic import BaseModel, Field

from holeinone.club.games import Games
from holeinone.web.daily_deals import DailyDeals
from holeinone.web.job_queue import JobQueue, Urgency

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")
Count = Annotated[int, Field(ge=0, lt=2**31)]
Attempt = Annotated[int, Query(ge=0, le=99, description="0 is the attempt that counted.")]
CardName = Annotated[str, Field(max_length=3)]
GameName = Annotated[str, Field(max_length=32, examples=["hole-in-one", "golf", "tripeaks"])]


class AtPosition(BaseModel):
    revision: Count = Field(description="The position that the request was made from.")


@dataclass(frozen=True)
class Orders:
    """One player's way into the job queue."""

    job_queue: JobQueue
    player: str

    async def now(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self.job_queue.run(self.player, Urgency.NOW, work, *arguments)

    async def soon(self, work: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        return await self.job_queue.run(self.player, Urgency.SOON, work, *arguments)


async def _games(request: Request) -> Games:
    if request.method == "GET":
        await request.app.state.importer.settled(request.state.player)
    return Games(request.app.state.store, request.state.player, request.app.state.clock)


async def _orders(request: Request) -> Orders:
    return Orders(request.app.state.job_queue, request.state.player)


async def _dailies(request: Request) -> DailyDeals:
    state = request.app.state
    return DailyDeals(state.daily_deals, state.job_queue, state.chores, request.state.player)


MyDailies = Annotated[DailyDeals, Depends(_dailies)]
MyGames = Annotated[Games, Depends(_games)]
MyOrders = Annotated[Orders, Depends(_orders)]
