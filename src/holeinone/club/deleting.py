"""Deleting everything of a player's. One small write does it, and their rows are swept after."""

import sqlite3

from holeinone.club.competitions import player_data
from holeinone.club.player import Player
from holeinone.club.store import ROWS_A_TURN, Store
from holeinone.club.tables import competition_rows, item_rows, player_rows


def delete_everything(player: Player) -> None:
    with player.store.transaction() as db:
        owner = player.id(db)
        player_rows.close_generations(db, owner, player_rows.generations(db, owner))
        _delete_the_rest(db, owner, player.clock())
    sweep(player.store, owner)


def close_again(db: sqlite3.Connection, player: Player, generations: list[str]) -> None:
    """A device remembers a deletion that a restore has undone."""
    owner = player.id(db)
    still_open = {key for key, closed in player_rows.generations(db, owner).items() if not closed}
    player_rows.close_generations(db, owner, generations)
    if still_open and still_open <= set(generations):
        _delete_the_rest(db, owner, player.clock())


def _delete_the_rest(db: sqlite3.Connection, owner: str, now: float) -> None:
    player_data.delete_entries(db, owner, now)
    competition_rows.delete_skills(db, owner)
    player_rows.delete_nickname(db, owner)


def sweep(store: Store, owner: str) -> None:
    while True:
        with store.turn() as db:
            if item_rows.delete_closed(db, owner, ROWS_A_TURN) < ROWS_A_TURN:
                return player_rows.mark_swept(db, owner)
