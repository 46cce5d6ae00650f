"""Dealing, resuming and playing."""

from asyncio import to_thread
from dataclasses import replace
from datetime import date
from typing import Annotated

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from holeinone.club.games import unmoved
from holeinone.club.picking import any_number, graded_rules, par_of
from holeinone.club.sources import Kind, Source
from holeinone.rules.deals import LAST_DEAL
from holeinone.rules.games import DEFAULT_GAME, GAMES, game_named
from holeinone.web.context import AtPosition, Count, GameName, MyGames, MyOrders
from holeinone.web.replies import Game, GameState

router = APIRouter()


class Setup(BaseModel):
    games: list[Game]
    public_url: str | None
    share_url: str | None = Field(description="Where others can reach this server, if they can.")
    shared: bool


class DealChoice(BaseModel):
    game: GameName | None = None
    strict: bool = False
    kind: Kind = "winnable"
    deal: Annotated[int, Field(ge=1, le=LAST_DEAL)] | None = None


class NewGame(DealChoice):
    keep_unfinished: bool = Field(
        False, description="Without it, free play under way in this type of game is given up."
    )


class Timed(AtPosition):
    elapsed_ms: Count = 0


class Action(Timed):
    action: str = Field(max_length=16, description="A card, draw, undo, redo or restart.")
    today: date | None = Field(None, description="The player's own date.")


class Rewind(AtPosition):
    moves: Count = Field(description="How many moves to keep.")


@router.get("/setup")
async def setup(request: Request) -> Setup:
    """The games' layouts, and how the server is hosted."""
    layouts, hosting = [Game.of(game) for game in GAMES.values()], request.app.state.hosting
    return Setup(
        games=layouts,
        public_url=hosting.public_url,
        share_url=hosting.public_url or hosting.network_url,
        shared=hosting.shared,
    )


@router.post("/games")
async def new_game(choice: NewGame, games: MyGames, request: Request) -> GameState:
    game = game_named(choice.game or DEFAULT_GAME, choice.strict)
    source: Source = "number" if choice.deal else choice.kind if game in graded_rules() else "any"
    number, par = choice.deal or any_number(), None
    if source not in ("number", "any"):
        number, par, _ = request.app.state.ready_deals.take(game, choice.kind, games.has_seen)
    gives_up = not choice.keep_unfinished
    return GameState.of(await to_thread(games.start, game, number, source, par, gives_up=gives_up))


@router.post("/resume")
async def resume(choice: DealChoice, games: MyGames, request: Request) -> GameState:
    """The game under way on the chosen deal, or the last opened if it fits; otherwise a new one."""
    game = game_named(choice.game or DEFAULT_GAME, choice.strict)
    record = await to_thread(games.resume_deal, game, choice.deal) if choice.deal else None
    record = record or await to_thread(games.resume, choice.game, choice.deal, choice.strict)
    if record is None:
        return await new_game(NewGame(**dict(choice), keep_unfinished=True), games, request)
    return GameState.of(record)


@router.get("/games/{game_id}")
def game_state(game_id: str, games: MyGames) -> GameState:
    return GameState.of(games.get(game_id))


@router.post("/games/{game_id}/open")
def reopen(game_id: str, games: MyGames) -> GameState:
    """Makes this the game that a visit resumes."""
    return GameState.of(games.reopen(game_id))


@router.post("/games/{game_id}/actions")
async def act(game_id: str, action: Action, games: MyGames) -> GameState:
    made = (action.revision, action.action, action.elapsed_ms, action.today)
    return GameState.of(await to_thread(games.act, game_id, *made))


@router.post("/games/{game_id}/rewind")
def rewind(game_id: str, to: Rewind, games: MyGames) -> GameState:
    return GameState.of(
        games.change(game_id, lambda now: unmoved(now, to.revision).rewound(to.moves))
    )


@router.post("/games/{game_id}/give-up")
def give_up(game_id: str, at: AtPosition, games: MyGames) -> GameState:
    """Ends a game under way as a loss."""
    return GameState.of(games.give_up(game_id, at.revision))


@router.post("/games/{game_id}/clock")
def keep_time(game_id: str, timed: Timed, games: MyGames) -> GameState:
    return GameState.of(games.keep_time(game_id, timed.revision, timed.elapsed_ms))


@router.post("/games/{game_id}/par")
async def set_par(game_id: str, games: MyGames, orders: MyOrders) -> GameState:
    """Works out par for a game that was dealt without it."""
    record = await to_thread(games.get, game_id)
    if record.par is None:
        par = await orders.now(par_of, record.rules, record.deal)
        record = await to_thread(games.change, game_id, lambda now: replace(now, par=par))
    return GameState.of(record)
