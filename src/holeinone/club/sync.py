"""One exchange with a device: it delivers what the server lacks, and hears what it lacks itself."""

import json
import sqlite3
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, Field

from holeinone.club import deleting
from holeinone.club.errors import Busy
from holeinone.club.player import LOCAL, Player
from holeinone.club.receiving import check_club_part, receive
from holeinone.club.store import Store
from holeinone.club.tables import item_rows, player_rows
from holeinone.club.tables.item_rows import Copy
from holeinone.record.checking import checked
from holeinone.record.items import Item, is_blank
from holeinone.rules.errors import HoleInOneError, MalformedInput

MOST_DELIVERED = 50  # other players' moves wait while one delivery is written
MOST_CLOSED = 1000
MOST_TOLD, MOST_BYTES_TOLD = 500, 1024 * 1024
MOST_RECORD_SIZE = 128 * 1024 * 1024  # of a club's player
_ROW_SIZE = 256  # about what a row takes beside its content

Generation = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]{1,64}$")]


class Delivery(BaseModel):
    generation: Generation = Field(description="The id that the device gave its record.")
    closed: Annotated[list[Generation], Field(max_length=MOST_CLOSED)] = []
    cursor: Annotated[str, Field(max_length=200)] | None = None
    items: Annotated[list[Any], Field(max_length=MOST_DELIVERED)] = []
    imported: Annotated[list[Any], Field(max_length=MOST_DELIVERED)] = []


@dataclass
class Receipt:
    cursor: str
    closed: list[str]
    resend: bool
    refused: dict[str, str]
    more: bool = False
    items: list[Any] = field(default_factory=list)


class Checked(NamedTuple):
    passing: list[tuple[Item, bool]]  # each with whether it came by import
    refused: dict[str, str]


def check(delivery: Delivery) -> Checked:
    """Replays every attempt. It needs no database, so another process can do it."""
    if len(delivery.items) + len(delivery.imported) > MOST_DELIVERED:
        raise MalformedInput(f"a delivery has at most {MOST_DELIVERED} items", "too-large")
    refused: dict[str, str] = {}
    sources = (delivery.items, False), (delivery.imported, True)
    passing = [(item, imported) for sent, imported in sources for item in _passing(sent, refused)]
    return Checked(passing, refused)


def sync(
    player: Player,
    delivery: Delivery,
    may_store: Callable[[int], bool] = lambda _: True,
    already: Checked | None = None,
) -> Receipt:
    """`may_store` is asked about the bytes that the delivery adds."""
    passing, refused = already or check(delivery)
    copies = [
        Copy(item, delivery.generation, player.clock(), imported) for item, imported in passing
    ]
    if not copies:
        with player.store.reading() as db:
            known = player_rows.generations(db, owner := player.id(db))
            if _changes_nothing(known, delivery):
                return _receipt(db, player.store, owner, known, delivery, refused)
    with player.store.transaction() as db:
        known = player_rows.generations(db, owner := player.id(db))
        closed = [each for each in delivery.closed if not known.get(each)]
        rows = len(closed) + (delivery.generation not in known)
        if rows:
            deleting.close_again(db, player, closed)
            player_rows.add_generation(db, owner, delivery.generation)
            known = player_rows.generations(db, owner)
        if owner != LOCAL and player_rows.size(db, owner) >= MOST_RECORD_SIZE:
            refused |= {copy.item["id"]: "record-full" for copy in copies}
            copies = []
        news = receive(db, player, copies)
        if not may_store(sum(news.values()) + _ROW_SIZE * rows):
            raise Busy("too much is stored at once: wait a moment")
        receipt = _receipt(db, player.store, owner, known, delivery, refused, news)
    if closed:
        deleting.sweep(player.store, owner)
    return receipt


def _passing(sent: Sequence[Any], refused: dict[str, str]) -> list[Item]:
    """A bad item holds up no other."""
    passing = []
    for raw in sent:
        try:
            passing.append(check_club_part(checked(raw)))
        except HoleInOneError as error:
            key = raw.get("id") if isinstance(raw, dict) else None
            refused[str(key).encode(errors="replace").decode()] = error.code
    return [item for item in passing if not is_blank(item)]


def _changes_nothing(known: dict[str, bool], delivery: Delivery) -> bool:
    """A visitor who has never played gets no row. Any other's device must hear of a deletion."""
    return (delivery.generation in known or not known) and all(map(known.get, delivery.closed))


def _place(db: sqlite3.Connection, store: Store, owner: str, cursor: str | None) -> int | None:
    """The last item that the device was told of, or None if its cursor is void.

    A cursor also names the run of the server that gave it, and the last item then stored. A backup
    lacks that run or that item, however it was put back.
    """
    if cursor is None:
        return 0
    try:
        whose, start, last, place = cursor.split(".")
        is_whole = start == store.start or int(last) <= item_rows.last_number_of_start(db, start)
        return int(place) if is_whole and whose == owner[:16] and 0 <= int(place) < 2**63 else None
    except ValueError:
        return None


def _receipt(
    db: sqlite3.Connection,
    store: Store,
    owner: str,
    generations: dict[str, bool],
    delivery: Delivery,
    refused: dict[str, str],
    just_sent: Container[str] = (),
) -> Receipt:
    place, last = _place(db, store, owner, delivery.cursor), item_rows.last_number(db)
    closed = [key for key, is_closed in generations.items() if is_closed]
    closed.sort(key=delivery.generation.__eq__)
    receipt = Receipt("", closed[-MOST_CLOSED:], place is None, refused)
    reached, size = place or 0, 0
    if delivery.generation not in closed:
        for number, text in item_rows.texts_after(db, owner, reached):
            if len(receipt.items) == MOST_TOLD or size + len(text) > MOST_BYTES_TOLD:
                receipt.more = True
                break
            if (item := json.loads(text))["id"] not in just_sent:
                receipt.items.append(item)
                size += len(text)
            reached = number
    receipt.cursor = f"{owner[:16]}.{store.start}.{last}.{reached}"
    return receipt
