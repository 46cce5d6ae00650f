"""Finding past games, and those that wait."""

import sqlite3
from datetime import UTC, datetime, timedelta
from itertools import chain, islice

from holeinone.club import rows
from holeinone.club.games import Games
from holeinone.club.record import Record
from holeinone.club.results import Outcome, result_of

_UNDER_WAY, _RECENT = 100, 12  # the games of each kind that a device keeps


def find(
    games: Games, game: str | None, deal: int | None, outcome: Outcome | None, span: range
) -> list[Record]:
    """Games with at least one move, the latest first. Practice is left out."""
    wanted = {column: value for column, value in (("game", game), ("deal", deal)) if value}
    conditions = [*(f"{column} = ?" for column in wanted), "source != 'practice'"]
    query = f"{' AND '.join(conditions)} AND started_at > 0 ORDER BY started_at DESC, id"
    with games.store.reading() as db:
        found = rows.each(db, games.player, query, *wanted.values())
        fitting = (each for each in found if outcome in (None, result_of(each).outcome))
        return list(islice(fitting, span.start, span.stop))


def unfinished(games: Games) -> list[Record]:
    """The games that wait for the player, and will count. The one last opened comes first."""
    found = games.where("ending IS NULL AND +started_at IS NOT NULL ORDER BY +opened_at DESC")
    return [record for record in found if record.terms.counts]


def count_played(games: Games) -> int:
    query = "SELECT count(*) FROM games WHERE player = ? AND started_at AND source != 'practice'"
    with games.store.reading() as db:
        return int(db.execute(query, (games.player,)).fetchone()[0])


def at_hand(db: sqlite3.Connection, player: str, now: float) -> list[Record]:
    """What a device needs offline: games under way, the last opened, and the latest days."""
    under_way = "ending IS NULL AND +started_at IS NOT NULL ORDER BY +opened_at DESC LIMIT ?"
    days = "source IN ('daily', 'past-daily') AND occasion >= ?"
    since = (datetime.fromtimestamp(now, UTC) - timedelta(days=2)).date().isoformat()
    return list(
        chain(
            rows.each(db, player, under_way, _UNDER_WAY),
            rows.each(db, player, "TRUE ORDER BY opened_at DESC LIMIT ?", _RECENT),
            rows.each(db, player, "source != 'practice' ORDER BY opened_at DESC LIMIT 1"),
            rows.each(db, player, days, since),
        )
    )
