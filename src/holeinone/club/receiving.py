"""Taking items into a player's record, from a device, a file or another player."""

import sqlite3
from collections import Counter
from collections.abc import Iterable

from holeinone.club.competitions import player_data
from holeinone.club.names import read_nickname
from holeinone.club.player import Player
from holeinone.club.tables import item_rows, player_rows
from holeinone.club.tables.item_rows import Copy
from holeinone.record.items import Item


def check_club_part(item: Item) -> Item:
    """Two kinds of item mean something only to a server, so the record leaves them unchecked."""
    if item["kind"] == "entry":
        player_data.read_kept(item["entry"])
    elif item["kind"] == "nickname":
        read_nickname(item["nickname"])
    return item


def receive(
    db: sqlite3.Connection, player: Player, copies: Iterable[Copy], is_noted: bool = False
) -> dict[str, int]:
    """Returns the bytes that each item added, by id, if any. A closed generation brings nothing.

    Copies that are `is_noted` come from another player of this server, which has acted on them.
    """
    owner, news, growths = player.id(db), {}, Counter[str]()
    is_closed = player_rows.generations(db, owner)
    for copy in copies:
        if is_closed.get(copy.generation, True):
            continue
        if growth := item_rows.unite(db, owner, copy, vouches=is_noted):
            growths[copy.generation] += growth
            news[copy.item["id"]] = growth
            if not is_noted:
                _act_on(db, player, copy.item)
    for generation, growth in growths.items():
        player_rows.add_size(db, owner, generation, growth)
    return news


def _act_on(db: sqlite3.Connection, player: Player, item: Item) -> None:
    if item["kind"] == "entry":
        player_data.add_copy(db, player, player_data.read_kept(item["entry"]))
    elif item["kind"] == "nickname" and (nickname := read_nickname(item["nickname"])):
        player_rows.add_nickname(db, player.id(db), nickname, player.clock())


def games_among(items: Iterable[Item]) -> set[str]:
    """Their ids."""
    return {item["of"] for item in items if item["kind"] == "attempt"}
