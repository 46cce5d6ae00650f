"""A player's data as files: everything as JSON, and the results as CSV."""

import csv
import io
from collections.abc import Iterator
from itertools import takewhile

from holeinone.club.competitions import player_data
from holeinone.club.errors import NotFound
from holeinone.club.player import Player
from holeinone.club.store import ROWS_A_TURN
from holeinone.club.tables import item_rows
from holeinone.record.export_file import MAX_EXPORT_SIZE, export_text
from holeinone.record.games import games_of
from holeinone.record.items import Item
from holeinone.record.spreadsheet import COLUMNS, row_of

PART_SIZE = MAX_EXPORT_SIZE // 2  # leaves room for competitions, and for spaces


def as_json(player: Player, part: int | None = None) -> Iterator[str]:
    """Everything or, with a number from 1, one of several parts that are each an export."""
    entries = player_data.kept_entries(player) if part in (None, 1) else []
    head = {"nickname": player.nickname(), "competitions": [e.model_dump() for e in entries]}
    if part is None:
        return export_text(_items(player, ""), head)
    with player.store.reading() as db:
        ends = ["", *item_rows.part_ends(db, player.id(db), PART_SIZE)[:-1], "~"]
    if part >= len(ends):
        raise NotFound(f"the export's last part is {len(ends) - 1}")
    items = takewhile(lambda item: item["id"] <= ends[part], _items(player, ends[part - 1]))
    return export_text(items, {**head, "parts": len(ends) - 1})


def _items(player: Player, after_id: str) -> Iterator[Item]:
    """A short read for each page, so that a slow download holds nothing open."""
    while True:
        with player.store.reading() as db:
            page = item_rows.page(db, player.id(db), after_id, ROWS_A_TURN)
        if not page:
            return
        yield from (copy.item for copy in page)
        after_id = page[-1].item["id"]


def as_csv(player: Player) -> str:
    with player.store.reading() as db:
        owner = player.id(db)
        shelves = (item_rows.shelf(db, owner, deal) for deal in item_rows.deals(db, owner))
        games = [game for shelf in shelves for game in games_of([copy.item for copy in shelf])]
    begun = sorted((g for g in games if g.started_at), key=lambda g: (g.started_at, g.id))
    text, nickname = io.StringIO(), player.nickname() or ""
    text.write("\ufeff")  # without the mark, Excel takes UTF-8 for something else
    csv.writer(text).writerows([COLUMNS, *(row_of(game, nickname) for game in begun)])
    return text.getvalue()
