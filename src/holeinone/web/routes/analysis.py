"""The analysis board. It is told a view, so it can show nothing that the player has not seen."""

from asyncio import to_thread

from fastapi import APIRouter
from pydantic import BaseModel, Field

from holeinone.coach.advice import analyse
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from holeinone.rules.seen import checked_view
from holeinone.web.context import CardName, GameName, MyGames, MyOrders
from holeinone.web.replies import Sentence, told

router = APIRouter()


class Seen(BaseModel):
    game: GameName
    strict: bool = False
    tableau: list[CardName | None] = Field(
        max_length=len(DECK), description="By slot: `??` when face down, null once played."
    )
    waste: list[CardName] = Field(max_length=len(DECK), description="Whole, the top card last.")


class ExplainedRun(BaseModel):
    moves: list[str]
    win_chance: float
    expected_strokes: float
    reason: Sentence = Field(description="Why it is the best, or why it is not.")


class Analysis(BaseModel):
    exact: bool
    runs: list[ExplainedRun]
    against: list[str] | None = Field(description="The run that the best one's reason speaks of.")


@router.post("/analysis")
async def analysis(seen: Seen, games: MyGames, orders: MyOrders) -> Analysis:
    """Every run, ranked. The player's unfinished games with these cards become assisted."""
    view = checked_view(game_named(seen.game, seen.strict), seen.tableau, seen.waste)
    advice, reasons = await orders.now(analyse, view)
    await to_thread(games.note_analysis, view)
    runs = zip(advice.runs, reasons, strict=True)
    explained = [ExplainedRun(**vars(run), reason=told(why)) for run, why in runs]
    against = list(advice.against) if advice.against else None
    return Analysis(exact=advice.exact, runs=explained, against=against)
