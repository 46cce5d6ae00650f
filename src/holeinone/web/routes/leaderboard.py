"""The daily deal's leaderboard."""

from datetime import date

from fastapi import APIRouter

from holeinone.club import leaderboard
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.web.context import Asker, GameName

router = APIRouter(prefix="/daily")


@router.get("/leaderboard")
def top_places(day: date, player: Asker, game: GameName = DEFAULT_GAME) -> list[leaderboard.Entry]:
    return leaderboard.leaderboard(player, game_named(game).name, day)


@router.get("/standing")
def standing(day: date, player: Asker, game: GameName = DEFAULT_GAME) -> leaderboard.Standing:
    """The player's place on a day's leaderboard, or why they have none."""
    return leaderboard.standing(player, game_named(game).name, day)
