"""What the club finishes or clears away by itself."""

from collections.abc import Callable

from holeinone.club import deleting, importing, merging
from holeinone.club.competitions import player_data
from holeinone.club.player import Player
from holeinone.club.store import Store
from holeinone.club.tables import item_rows, player_rows

_UNUSED_NICKNAME_LIFETIME = 24 * 60 * 60


def tidy(store: Store, clock: Callable[[], float]) -> None:
    with store.reading() as db:
        imports = item_rows.owners_named(db, merging.IMPORT)
        merges, deletions = player_rows.unfinished_merges(db), player_rows.unswept(db)
    for name in imports:
        if importing.is_abandoned(name, clock()):
            importing.drop_unless_whole(store, name)
    for source in merges:
        merging.move_items(Player(store, source, clock), source)
    for owner in deletions:
        deleting.sweep(store, owner)
    player_data.forget_unplayed(store, clock())
    with store.transaction() as db:
        player_rows.delete_unused_nicknames(db, clock() - _UNUSED_NICKNAME_LIFETIME)
