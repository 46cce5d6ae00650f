"""A player's own data: nickname, private code, export, import and deletion."""

import secrets
from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from holeinone.club import exporting, merging, players
from holeinone.club.codes import bare, grouped, is_player_code, new_player_code
from holeinone.club.errors import NotFound
from holeinone.club.history import count_played
from holeinone.rules.errors import MalformedInput
from holeinone.web.access import player_with
from holeinone.web.context import MyGames

router = APIRouter()


class Me(BaseModel):
    nickname: str | None
    code: str | None = Field(description="Private: whoever has it is this player.")
    games: int


class Nickname(BaseModel):
    nickname: Annotated[str, Field(max_length=200)]


class Code(BaseModel):
    code: Annotated[str, Field(max_length=200)]


class Joining(Code):
    merge: bool = Field(
        True, description="Without it, this browser's games stay under its old code."
    )


class Added(BaseModel):
    added: int


class Imported(BaseModel):
    games: int
    added: int


@router.get("/player")
def me(games: MyGames, request: Request) -> Me:
    code, nickname = request.state.code, players.nickname_of(games)
    return Me(nickname=nickname, code=code and grouped(code), games=count_played(games))


@router.post("/player/nickname")
def choose_nickname(chosen: Nickname, games: MyGames, request: Request) -> Me:
    players.choose_nickname(games, chosen.nickname)
    return me(games, request)


@router.post("/player/join")
def join(shown: Joining, games: MyGames, request: Request) -> dict[str, bool]:
    """This browser becomes the player with that code."""
    if not request.state.code:
        raise MalformedInput("this server has one local player, who needs no code")
    merging.join(games, player_with(bare(shown.code)), shown.merge)
    request.state.code = bare(shown.code)
    return {"joined": True}


@router.post("/player/take-over")
def take_over(shown: Code, games: MyGames, request: Request) -> Added:
    """Copies the local player's games, for the code that the server printed as it started."""
    code, typed = request.app.state.hosting.takeover_code, bare(shown.code)
    if not (code and is_player_code(typed) and secrets.compare_digest(code, typed)):
        raise NotFound("that is not the code that the server printed as it started")
    return Added(added=merging.take_over_local(games))


@router.post("/player/delete")
def delete_everything(games: MyGames, request: Request) -> dict[str, bool]:
    players.delete_everything(games)
    request.state.code = request.state.code and new_player_code()
    return {"deleted": True}


@router.get("/export.json")
def export_json(
    games: MyGames, part: Annotated[int | None, Query(ge=1, le=10**6)] = None
) -> StreamingResponse:
    """With `part`, one of as many as its `parts` says, each small enough to be imported."""
    name = f"holeinone-{part}.json" if part else "holeinone.json"
    return _download(exporting.as_json(games, part), name, "application/json")


@router.get("/export.csv")
def export_csv(games: MyGames) -> StreamingResponse:
    return _download(exporting.as_csv(games), "holeinone-results.csv", "text/csv")


def _download(content: Iterator[str], name: str, kind: str) -> StreamingResponse:
    headers = {"content-disposition": f'attachment; filename="{name}"'}
    return StreamingResponse(content, headers=headers, media_type=kind)


@router.post(
    "/import",
    openapi_extra={"requestBody": {"content": {"application/json": {"schema": {}}}}},
)
async def import_file(games: MyGames, request: Request) -> Imported:
    """The body is an export. It is added whole, or not at all."""
    count, added = await request.app.state.importer.run(games, request.stream())
    request.app.state.marker.wake()
    return Imported(games=count, added=added)
