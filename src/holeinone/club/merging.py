"""Bringing one player's record into another's.

One small write makes a merge, and from then on both codes name one player. The items follow in
many short turns, which `tidy` finishes if the server is stopped.
"""

import secrets
from dataclasses import replace

from holeinone.club.errors import NotFound
from holeinone.club.player import LOCAL, Player
from holeinone.club.receiving import games_among, receive
from holeinone.club.store import ROWS_A_TURN, Store
from holeinone.club.tables import competition_rows, item_rows, player_rows

IMPORT = "import-"  # begins the name of a file's items, until they are merged into their player's


def join(player: Player, other: Player, merge: bool = True, may_be_new: bool = False) -> None:
    """Becoming another player, whose private code has been shown."""
    with player.store.transaction() as db:
        source, target = player.id(db), other.id(db)
        if not (may_be_new or source == target or player_rows.exists(db, target)):
            raise NotFound("no player has that code")
        if source == target or not merge:
            return
        player_rows.merge(db, source, target)
        competition_rows.move_entries(db, source, target)
        competition_rows.delete_skills(db, source)
    move_items(other, source)


def move_items(target: Player, source: str) -> int:
    """Returns how many games were new to the target, or had come further."""
    games, taken = set[str](), ROWS_A_TURN
    while taken == ROWS_A_TURN:
        with target.store.turn() as db:
            copies = item_rows.take(db, source, ROWS_A_TURN)
            news = receive(db, target, copies, is_noted=not source.startswith(IMPORT))
        games |= games_among(copy.item for copy in copies if copy.item["id"] in news)
        taken = len(copies)
    return len(games)


def take_over_local(player: Player) -> int:
    """Copies the games that were played before this server was a club's. Returns how many."""
    generation, games, last = secrets.token_hex(12), set[str](), ""
    while True:
        with player.store.turn() as db:
            if not (copies := item_rows.page(db, LOCAL, last, ROWS_A_TURN)):
                return len(games)
            player_rows.add_generation(db, player.id(db), generation)
            own = (replace(copy, generation=generation) for copy in copies)
            news = receive(db, player, own, is_noted=True)
        games |= games_among(copy.item for copy in copies if copy.item["id"] in news)
        last = copies[-1].item["id"]


def local_games_waiting(store: Store) -> int:
    """The local player's games that no club player has."""
    with store.reading() as db:
        return item_rows.count_games_of_none_but(db, LOCAL)
