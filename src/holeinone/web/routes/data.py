"""A player's own data: nickname, private code, export, import and deletion."""

import secrets
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import BaseModel, Field

from holeinone.club import deleting, exporting, merging
from holeinone.club.errors import NotFound
from holeinone.club.private_code import bare, checks_out, digest_of, grouped, is_player_code
from holeinone.club.tables import competition_rows, item_rows
from holeinone.rules.errors import MalformedInput
from holeinone.web.context import Asker

router = APIRouter()


class Me(BaseModel):
    nickname: str | None
    code: str | None = Field(description="Private: whoever has it is this player.")
    games: int
    competitions: int = Field(description="Those in which the player has an entry.")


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
def me(player: Asker, request: Request) -> Me:
    with player.store.reading() as db:
        games = item_rows.count_games(db, player.id(db))
        competitions = len(competition_rows.of_player(db, player.id(db)))
    code = request.state.code and grouped(request.state.code)
    return Me(nickname=player.nickname(), code=code, games=games, competitions=competitions)


@router.post("/player/nickname")
def choose_nickname(chosen: Nickname, player: Asker, request: Request) -> Me:
    player.choose_nickname(chosen.nickname)
    return me(player, request)


@router.post("/player/join")
def join(shown: Joining, player: Asker, request: Request) -> dict[str, bool]:
    """This browser becomes the player with that code."""
    if not request.state.code:
        raise MalformedInput("this server has one local player, who needs no code")
    code = bare(shown.code)
    if not is_player_code(code):
        raise NotFound("no player has that code")
    merging.join(player, replace(player, key=digest_of(code)), shown.merge, checks_out(code))
    request.state.code = code
    return {"joined": True}


@router.post("/player/take-over")
def take_over(shown: Code, player: Asker, request: Request) -> Added:
    """Copies the local player's games, for the code that the server printed as it started."""
    code, typed = request.app.state.hosting.takeover_code, bare(shown.code)
    if not (code and is_player_code(typed) and secrets.compare_digest(code, typed)):
        raise NotFound("that is not the code that the server printed as it started")
    return Added(added=merging.take_over_local(player))


@router.post("/player/delete")
def delete_everything(player: Asker) -> dict[str, bool]:
    """The private code stays, so that the player's other devices hear of it."""
    deleting.delete_everything(player)
    return {"deleted": True}


@router.get("/export.json")
def export_json(
    player: Asker, part: Annotated[int | None, Query(ge=1, le=10**6)] = None
) -> StreamingResponse:
    """With `part`, one of as many as its `parts` says, each small enough to be imported."""
    name = f"holeinone-{part}.json" if part else "holeinone.json"
    content = _gathered(exporting.as_json(player, part))
    return StreamingResponse(content, headers=_saved_as(name), media_type="application/json")


@router.get("/export.csv", response_class=Response)
def export_csv(player: Asker) -> Response:
    return Response(exporting.as_csv(player), 200, _saved_as("holeinone-results.csv"), "text/csv")


def _gathered(lines: Iterator[str]) -> Iterator[str]:
    """Each piece of a stream costs a trip to a thread."""
    while piece := "".join(islice(lines, 200)):
        yield piece


def _saved_as(name: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="{name}"'}


@router.post(
    "/import",
    openapi_extra={"requestBody": {"content": {"application/json": {"schema": {}}}}},
)
async def import_file(player: Asker, request: Request) -> Imported:
    """The body is an export. It is added whole, or not at all."""
    state = request.app.state
    count, added = await state.importer.run(player, request.stream(), request.state.may_store)
    state.reviewer.wake()
    return Imported(games=count, added=added)
