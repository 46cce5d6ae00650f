"""Finding past games, and those that wait."""

import sqlite3
from datetime import UTC, datetime, timedelta
from itertools import islice

from holeinone.club.games import Games
from holeinone.club.record import Record
from holeinone.club.results import Outcome, result_of
from holeinone.club.tables import game_queries

_UNDER_WAY, _RECENT = 100, 12  # the games of each kind that a device keeps


def find(
    games: Games, game: str | None, deal: int | None, outcome: Outcome | None, span: range
) -> list[Record]:
    """Games with at least one move, the latest first. Practice is left out."""
    with games.store.reading() as db:
        found = game_queries.latest_played(db, games.player, game, deal)
        fitting = (each for each in found if outcome in (None, result_of(each).outcome))
        return list(islice(fitting, span.start, span.stop))


def unfinished(games: Games) -> list[Record]:
    """The games that wait for the player, and will count. The one last opened comes first."""
    found = games.read(game_queries.under_way)
    return [record for record in found if record.terms.counts]


def count_played(games: Games) -> int:
    return games.read(game_queries.count_played)


def at_hand(db: sqlite3.Connection, player: str, now: float) -> list[Record]:
    """What a device needs offline: games under way, the last opened, and the latest days."""
    since = (datetime.fromtimestamp(now, UTC) - timedelta(days=2)).date().isoformat()
    return [
        *game_queries.under_way(db, player, _UNDER_WAY),
        *game_queries.recently_opened(db, player, _RECENT),
        *filter(None, [game_queries.last_opened(db, player)]),
        *game_queries.days_since(db, player, since),
    ]
