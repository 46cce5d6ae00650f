"""Adding an export to a player's record: checked whole first, and holding up nobody's move.

The file's items are stored under a name of their own, which is then merged into the player.
"""

import json
import secrets
from collections.abc import Sequence

from holeinone.club import sync
from holeinone.club.errors import Refused, StoreError
from holeinone.club.merging import IMPORT, move_items
from holeinone.club.player import LOCAL, Player
from holeinone.club.receiving import check_club_part, games_among
from holeinone.club.store import ROWS_A_TURN, Store
from holeinone.club.tables import item_rows, player_rows
from holeinone.club.tables.item_rows import Copy
from holeinone.record.export_file import read_export
from holeinone.rules.errors import HoleInOneError, MalformedInput

_LONGEST_SECONDS = 60 * 60


def checked_file(data: bytes) -> tuple[int, list[str]]:
    """Its count of games, and its items in parts.

    The parts are text, since unpickling a great many items would stop the whole server.
    """
    items = read_export(data)
    for item in items:
        try:
            check_club_part(item)
        except HoleInOneError as error:
            what = "a competition" if item["kind"] == "entry" else "the nickname"
            raise MalformedInput(f"{what}: {error}", "export-field") from None
    starts = range(0, len(items), ROWS_A_TURN)
    return len(games_among(items)), [json.dumps(items[at : at + ROWS_A_TURN]) for at in starts]


def begin(player: Player) -> str:
    """The import's name. It is a generation too, so deleting everything stops it."""
    name = f"{IMPORT}{secrets.token_hex(12)}.{player.clock():.0f}"
    with player.store.transaction() as db:
        owner = player.id(db)
        if owner != LOCAL and player_rows.size(db, owner) >= sync.MOST_RECORD_SIZE:
            raise Refused("the server has no room for more of this player's games", "record-full")
        player_rows.add_generation(db, owner, name)
    return name


def add(player: Player, name: str, parts: Sequence[str]) -> int:
    """Returns how many games were new, or had come further."""
    for part in parts:
        with player.store.turn() as db:
            for item in json.loads(part):
                item_rows.unite(db, name, Copy(item, name, player.clock(), imported=True))
    with player.store.transaction() as db:
        player_rows.merge(db, name, player.id(db))
    try:
        added = move_items(player, name)
    except StoreError as error:
        message = "the server cannot write its data, and will add the rest when it can"
        raise Refused(message, "import-paused") from error
    with player.store.reading() as db:
        if player_rows.generations(db, player.id(db))[name]:
            raise Refused("your data was deleted meanwhile, so the import was stopped", "deleted")
    return added


def is_abandoned(name: str, now: float) -> bool:
    """Only its age tells, since another server on this folder may be running it."""
    return now - float(name.partition(".")[2] or 0) > _LONGEST_SECONDS


def drop_unless_whole(store: Store, name: str) -> None:
    while True:
        with store.turn() as db:
            if player_rows.merged_into(db, name):
                return None
            if not item_rows.take(db, name, ROWS_A_TURN):
                return player_rows.delete_generation(db, name)
