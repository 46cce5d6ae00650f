"""What a route is handed."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import Field

from holeinone.club.player import Player

GameName = Annotated[str, Field(max_length=32, examples=["hole-in-one", "golf", "tripeaks"])]


async def _player(request: Request) -> Player:
    return Player(request.app.state.store, request.state.player, request.app.state.clock)


Asker = Annotated[Player, Depends(_player)]
