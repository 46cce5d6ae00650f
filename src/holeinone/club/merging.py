"""Bringing one player's games to another player of the same club."""

import sqlite3
from dataclasses import replace

from holeinone.club import tallies
from holeinone.club.errors import NotFound, Refused
from holeinone.club.games import Games
from holeinone.club.players import delete_everything
from holeinone.club.receiving import receive
from holeinone.club.store import Store
from holeinone.club.tables import (
    competition_rows,
    game_queries,
    game_rows,
    import_rows,
    player_rows,
    review_rows,
    round_rows,
)

LOCAL_PLAYER = "local"
_GAMES_A_TURN = 25


def join(games: Games, other: str, merge: bool = True) -> None:
    """Becoming another player, whose private code has been shown. A merge ends this one.

    It goes in many short turns. If it is cut off, nothing is lost, and asking again finishes it.
    """
    with games.store.reading() as db:
        if not player_rows.has_played(db, other):
            raise NotFound("no player has that code")
        if import_rows.is_running_for(db, games.player):
            raise Refused("an import of yours is running: try again when it is done", "importing")
    if merge and other != games.player:
        _copy(games.store, games.player, other)
        with games.store.transaction() as db:
            player_rows.move_nickname(db, games.player, other)
            competition_rows.move_entries(db, games.player, other)
        delete_everything(games)


def take_over_local(games: Games) -> int:
    """Copies the games that were played before this server was a club's. Returns how many."""
    return _copy(games.store, LOCAL_PLAYER, games.player)


def local_games_waiting(store: Store) -> int:
    """The local player's games that no club player has."""
    with store.reading() as db:
        return game_queries.count_played_by_none_but(db, LOCAL_PLAYER)


def _copy(store: Store, source: str, target: str) -> int:
    # In the order of play, or a game would seem to repeat a copy that came after it.
    with store.reading() as db:
        keys = game_queries.touched_ids(db, source)
    added = 0
    for first in range(0, len(keys), _GAMES_A_TURN):
        with store.turn() as db:
            some = keys[first : first + _GAMES_A_TURN]
            added += sum(_copy_game(db, key, source, target) for key in some)
            tallies.forget(db, target)
    with store.transaction() as db:
        round_rows.copy(db, source, target)
    return added


def _copy_game(db: sqlite3.Connection, key: str, source: str, target: str) -> bool:
    """Returns whether it is a game that was played, and is new to the target."""
    record = game_rows.find(db, source, key)
    if record is None:
        return False
    is_new = receive(db, replace(record, player=target))
    review_rows.copy(db, source, target, key)
    return is_new and record.started_at is not None and record.source != "practice"
