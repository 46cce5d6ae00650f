"""The page's one route for its record."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from holeinone.club.sync import Delivery, check, sync
from holeinone.web.context import Asker

router = APIRouter()
_FEW = 8  # items, which is more than play makes between two deliveries


class Hosted(BaseModel):
    shared: bool = Field(description="Whether each browser is a player of its own.")
    public_url: str | None
    share_url: str | None = Field(description="Where a friend can reach this server, if known.")


class Receipt(BaseModel):
    items: list[Any] = Field(description="Those that arrived or grew after the cursor.")
    more: bool
    cursor: str
    refused: dict[str, str] = Field(description="An error's code, by item. The rest are on disk.")
    resend: bool = Field(description="The cursor is void: the device must send everything again.")
    closed: list[str] = Field(description="If the device's generation is here, nothing was taken.")
    code: str | None = Field(description="The private code, for the Authorization header.")
    hosting: Hosted


@router.post("/sync")
async def sync_record(delivery: Delivery, player: Asker, request: Request) -> Receipt:
    """Joins the items to the player's record, and tells of those that the device lacks."""
    state, hosting = request.app.state, request.app.state.hosting
    is_few = len(delivery.items) + len(delivery.imported) <= _FEW
    # In this process, replaying many games would keep the interpreter from other players' moves.
    checked = None if is_few else await state.checker.run(check, delivery)
    receipt = await state.writer.run(
        partial(sync, player, delivery, request.state.may_store, checked)
    )
    if delivery.imported:
        state.reviewer.wake()
    share_url = hosting.public_url or hosting.network_url
    hosted = Hosted(shared=hosting.shared, public_url=hosting.public_url, share_url=share_url)
    return Receipt(**vars(receipt), code=request.state.code, hosting=hosted)
