"""What a device sends, and what it needs in order to play without the server."""

from asyncio import to_thread, wrap_future
from datetime import date, timedelta
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from holeinone.club import history, picking
from holeinone.club.dates import check_today, is_to_come
from holeinone.club.journal import MOST_ENTRIES, Confirmed, Journal, Stretch
from holeinone.club.sources import DAILY, Grade
from holeinone.club.stored_game import GameId, StoredGame
from holeinone.club.tables import game_queries
from holeinone.rules.errors import HoleInOneError, MalformedInput
from holeinone.rules.games import DEFAULT_GAME, GAMES, game_named
from holeinone.web.context import GameName, MyDailies, MyGames
from holeinone.web.job_queue import Busy, Urgency

router = APIRouter()
MOST_STRETCHES, MOST_PICKS = 20, 24
_DAYS_AHEAD = 7


class Delivery(BaseModel):
    device: GameId = Field(description="A name that the device keeps.")
    stretches: Annotated[list[Stretch], Field(max_length=MOST_STRETCHES)] = []
    wanted: Annotated[list[GameId], Field(max_length=MOST_STRETCHES)] = []
    catch_up: bool = Field(default=False, description="Asks for every game worth having offline.")


class Receipt(BaseModel):
    games: list[Confirmed]
    refused: dict[str, str] = Field(description="An error's code, by game.")
    seen: list[int] = Field(description="In a catch-up: the player's deals among those shipped.")


class PickChoice(BaseModel):
    game: GameName = DEFAULT_GAME
    strict: bool = False
    count: Annotated[int, Field(ge=1, le=MOST_PICKS)] = 12


class GradedDeal(BaseModel):
    deal: int
    par: int
    grade: Grade


@router.post("/journal")
async def deliver(
    delivery: Delivery, games: MyGames, dailies: MyDailies, request: Request
) -> Receipt:
    """Replays a device's entries in order, each once, and gives the games as they then stand."""
    stretches = delivery.stretches
    journal = Journal(games, delivery.device, partial(_admit, request))
    if sum(len(stretch.entries) for stretch in stretches) > MOST_ENTRIES:
        raise MalformedInput(f"a delivery has at most {MOST_ENTRIES} entries", "too-large")
    ids = list(dict.fromkeys([*(stretch.game.id for stretch in stretches), *delivery.wanted]))
    refused, last = {}, None
    for game in (stretch.game for stretch in stretches):
        try:
            await _check_day(game, dailies, games.clock())
        except HoleInOneError as error:
            refused[game.id] = error.code
    if taken := [stretch for stretch in stretches if stretch.game.id not in refused]:
        codes, last = await wrap_future(request.app.state.referee.submit(journal.replay, taken))
        refused |= codes
    if last and len(ids) == 1 and not delivery.catch_up:  # as with nearly every move
        return Receipt(games=[last], refused=refused, seen=[])
    return await to_thread(_receipt, journal, ids, refused, delivery.catch_up)


def _admit(request: Request) -> None:
    if not request.state.may_store():
        raise Busy("too many new games at once: wait a moment")


async def _check_day(game: StoredGame, dailies: MyDailies, now: float) -> None:
    """The leaderboard rests on this, so the day's deal and its par are the server's own."""
    if game.source not in DAILY or game.started_at is not None:  # that can only be an import
        return
    if is_to_come(day := game.day(), now):
        raise MalformedInput(f"it is not {day} anywhere yet", "clock")
    number, game.par = await dailies.of(game_named(game.game).name, day)
    if (game.deal, game.strict) != (number, False):
        raise MalformedInput(f"it is not the daily deal of {day}")


def _receipt(journal: Journal, ids: list[str], refused: dict[str, str], catch_up: bool) -> Receipt:
    games = journal.games
    with games.store.reading() as db:
        found = {each.id: each for each in game_queries.among(db, games.player, "id", ids)}
        missing = {game_id: "not-found" for game_id in ids if game_id not in found}
        if catch_up:
            found |= {each.id: each for each in history.at_hand(db, games.player, games.clock())}
        shipped = picking.starter_numbers() if catch_up else ()
        return Receipt(
            games=[
                Confirmed(game=StoredGame.of(record), applied=journal.applied(db, record.id))
                for record in found.values()
            ],
            refused=missing | refused,
            seen=sorted(
                {each.deal for each in game_queries.among(db, games.player, "deal", shipped)}
            ),
        )


@router.post("/picks")
async def picks(choice: PickChoice, request: Request) -> list[GradedDeal]:
    """Winnable deals, for a device to keep in hand."""
    game, found = game_named(choice.game, choice.strict), list[picking.Pick]()
    while len(found) < choice.count and game in picking.graded_rules():
        work = (request.state.player, Urgency.SOON, picking.fresh_picks, game)
        found += await request.app.state.chores.run(*work)
    return [GradedDeal(**pick._asdict()) for pick in found[: choice.count]]


@router.get("/daily/coming")
async def coming_days(
    today: date, games: MyGames, dailies: MyDailies
) -> dict[str, dict[date, tuple[int, int]]]:
    """By game and day: the deal and its par, from today to a week ahead."""
    check_today(today, games.clock())
    days = [today + timedelta(ahead) for ahead in range(_DAYS_AHEAD + 1)]
    return {game: await dailies.ahead(game, days) for game in GAMES}
