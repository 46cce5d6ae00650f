"""The daily deal, rounds and aces."""

from asyncio import to_thread
from datetime import date
from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field

from holeinone.club import daily, leaderboard, puzzles, rounds
from holeinone.club.dates import check_today
from holeinone.club.games import Games
from holeinone.club.players import nickname_of
from holeinone.club.results import Result, result_of
from holeinone.club.sources import Grade, Source
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.web import jobs
from holeinone.web.context import GameName, MyDailies, MyGames, MyOrders
from holeinone.web.replies import GameState

router = APIRouter()


class DayChoice(BaseModel):
    game: GameName = DEFAULT_GAME
    day: date
    today: date = Field(description="The player's own date.")


class Day(BaseModel):
    id: str
    result: Result
    par: int | None
    on_the_day: bool


class Calendar(BaseModel):
    days: dict[date, Day]
    streak: int


class Standing(BaseModel):
    streak: int
    place: int | None = Field(description="On the day's leaderboard.")
    entrants: int
    absence: leaderboard.Absence | None = Field(description="Why the player has no place.")


class RoundChoice(BaseModel):
    game: GameName = DEFAULT_GAME
    strict: bool = False
    holes: Literal[9, 18] = 9
    id: Annotated[str, Field(max_length=64)] | None = Field(None, description="A friend's round.")


class CardLine(BaseModel):
    par: int
    result: Result | None
    coach: int | None  # told only once the player has finished the hole


class Scorecard(BaseModel):
    id: str
    game: str
    strict: bool
    holes: list[CardLine]

    @classmethod
    def of(cls, games: Games, course: rounds.Round) -> "Scorecard":
        lines = []
        for hole, record in zip(course.holes, rounds.games_of(games, course), strict=True):
            result = result_of(record) if record and record.ending else None
            lines.append(
                CardLine(par=hole.par, result=result, coach=hole.coach if result else None)
            )
        return cls(id=course.id, game=course.rules.name, strict=course.rules.strict, holes=lines)


class Ace(BaseModel):
    deal: int
    grade: Grade
    solved: bool
    begun: bool


@router.get("/daily")
def calendar(today: date, games: MyGames, game: GameName = DEFAULT_GAME) -> Calendar:
    played = daily.days_played(games, game_named(game).name)
    days = {
        day: Day(
            id=record.id,
            result=result_of(record),
            par=record.par,
            on_the_day=record.source == "daily",
        )
        for day, record in played.items()
    }
    return Calendar(days=days, streak=daily.streak(played, check_today(today, games.clock())))


@router.post("/daily")
async def play_daily(choice: DayChoice, games: MyGames, dailies: MyDailies) -> GameState:
    """A day's deal, or the game already begun on it."""
    game = game_named(choice.game)
    if choice.day > check_today(choice.today, games.clock()):
        raise MalformedInput(f"the deal of {choice.day} is not out yet")
    number, par = await dailies.of(game.name, choice.day)
    source: Source = "daily" if choice.day == choice.today else "past-daily"
    return GameState.of(await to_thread(games.start, game, number, source, par, str(choice.day)))


@router.get("/daily/leaderboard")
def top_places(day: date, games: MyGames, game: GameName = DEFAULT_GAME) -> list[leaderboard.Entry]:
    return leaderboard.leaderboard(games, game_named(game).name, day)


@router.get("/daily/standing")
def standing(day: date, today: date, games: MyGames, game: GameName = DEFAULT_GAME) -> Standing:
    """What a day's game has come to."""
    played = daily.days_played(games, game_named(game).name)
    entries = leaderboard.ranking(games, game, day)
    return Standing(
        streak=daily.streak(played, check_today(today, games.clock())),
        place=next((entry.place for entry in entries if entry.is_you), None),
        entrants=len(entries),
        absence=leaderboard.why_absent(played.get(day))
        or (None if nickname_of(games) else "no-nickname"),
    )


@router.get("/rounds")
def recent_rounds(games: MyGames) -> list[Scorecard]:
    return [Scorecard.of(games, course) for course in rounds.recent(games)]


@router.post("/rounds")
async def play_round(choice: RoundChoice, games: MyGames, orders: MyOrders) -> GameState:
    """The next hole of a round, which is laid out first if it is new to the player."""
    name = choice.id or rounds.new_round_name(game_named(choice.game, choice.strict), choice.holes)
    rounds.read_round_name(name)
    known = await to_thread(rounds.recent, games, name)
    course = known[0] if known else await orders.soon(rounds.lay_out, name)
    await to_thread(rounds.save, games, course)
    return GameState.of(await to_thread(rounds.play_on, games, course))


@router.get("/rounds/{name}")
async def scorecard(name: str, games: MyGames, orders: MyOrders) -> Scorecard:
    course = await to_thread(rounds.load, games, name)
    for at, line in enumerate((await to_thread(Scorecard.of, games, course)).holes):
        if line.result and line.coach is None:
            end, _ = await orders.soon(jobs.coachs_game, course.rules, course.holes[at].deal)
            course = rounds.with_coach(course, at, end.strokes)
            await to_thread(rounds.update, games, course)
    return await to_thread(Scorecard.of, games, course)


@router.get("/aces")
def aces(games: MyGames) -> list[Ace]:
    solved, begun = puzzles.solved_aces(games), puzzles.begun_aces(games)
    return [
        Ace(deal=number, grade=grade, solved=number in solved, begun=number in begun)
        for number, grade in puzzles.aces().items()
    ]


@router.post("/aces/{number}")
def play_ace(number: int, games: MyGames) -> GameState:
    """A puzzle, as it was left."""
    return GameState.of(puzzles.open_ace(games, number))
