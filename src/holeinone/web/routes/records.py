"""Statistics and history."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from holeinone.club import reviews, tallies
from holeinone.club.codes import read_code
from holeinone.club.errors import Spoils, StoreError
from holeinone.club.history import find, unfinished
from holeinone.club.results import Outcome
from holeinone.rules.deals import LAST_DEAL
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.web.context import GameName, MyGames
from holeinone.web.replies import GameSummary, Replay

router = APIRouter()
_PAGE, _SHORT_LIST = 20, 6


class Statistics(BaseModel):
    unassisted: tallies.Sums
    assisted: tallies.Sums
    unfinished: int  # these are in neither
    handicaps: list[float]  # the present one last
    strategy_costs: dict[str, float]  # over every game type


class History(BaseModel):
    games: list[GameSummary]
    more: bool


class Unfinished(BaseModel):
    games: list[GameSummary] = Field(description="The few that were last opened.")
    count: int


@router.get("/statistics")
def statistics(games: MyGames, game: GameName = DEFAULT_GAME, strict: bool = False) -> Statistics:
    label = game_named(game, strict).label
    with suppress(StoreError):  # the figures can be had without their cache
        tallies.recount(games.store, games.player)
    with games.store.reading() as db:
        sums = tallies.current(db, games.player)
    return Statistics(
        unassisted=sums.get(tallies.key(label, False), tallies.Sums()),
        assisted=sums.get(tallies.key(label, True), tallies.Sums()),
        unfinished=sum(record.rules.label == label for record in unfinished(games)),
        handicaps=reviews.handicaps(games, label),
        strategy_costs=reviews.strategy_costs(games),
    )


@router.get("/history")
def history(
    games: MyGames,
    game: GameName | None = None,
    deal: Annotated[int | None, Query(ge=1, le=LAST_DEAL)] = None,
    outcome: Outcome | None = None,
    skip: Annotated[int, Query(ge=0, le=10**7)] = 0,
) -> History:
    """Games with at least one move, the latest first."""
    found = find(
        games, game and game_named(game).name, deal, outcome, range(skip, skip + _PAGE + 1)
    )
    return History(games=list(map(GameSummary.of, found[:_PAGE])), more=len(found) > _PAGE)


@router.get("/unfinished")
def waiting(games: MyGames) -> Unfinished:
    """Games under way, which wait until they are finished or given up."""
    found = unfinished(games)
    return Unfinished(games=list(map(GameSummary.of, found[:_SHORT_LIST])), count=len(found))


@router.get("/replays/{code}")
def shared_game(code: str, games: MyGames, ask_first: bool = False) -> Replay:
    """The game that a code stands for. The player's games of that deal become assisted.

    With `ask_first`, it is refused if that would happen to one that is dealt already.
    """
    shown = read_code(code)
    if ask_first and any(each.terms.counts for each in games.spoiled_by(shown)):
        raise Spoils("this replay shows a deal that you have not finished")
    games.watch(shown)
    return Replay.of(shown)
