"""The questions that are asked of the `games` table. All but the last two are about one player."""

import json
from collections.abc import Iterator, Sequence
from sqlite3 import Connection
from typing import Literal

from holeinone.club.record import Record
from holeinone.club.tables.game_rows import record_of, select

_HOLDS_A_DAY = "source IN ('daily', 'past-daily') AND started_at AND NOT spare"
_IS_PLAYED = "started_at AND source != 'practice'"


def _all(db: Connection, player: str, condition: str, *values: object) -> list[Record]:
    return list(select(db, player, condition, *values))


def among(
    db: Connection, player: str, column: Literal["id", "deal"], values: Sequence[object]
) -> list[Record]:
    return _all(db, player, f"{column} IN (SELECT value FROM json_each(?))", json.dumps(values))


def last_opened(db: Connection, player: str, game: str | None = None) -> Record | None:
    """Of this type or of any, but never practice."""
    condition, values = ("game = ?", (game,)) if game else ("TRUE", ())
    latest = f"{condition} AND source != 'practice' ORDER BY opened_at DESC LIMIT 1"
    return next(select(db, player, latest, *values), None)


def recently_opened(db: Connection, player: str, most: int) -> list[Record]:
    return _all(db, player, "TRUE ORDER BY opened_at DESC LIMIT ?", most)


def under_way(db: Connection, player: str, most: int = -1) -> list[Record]:
    """Begun and not ended, the last opened first."""
    condition = "ending IS NULL AND +started_at IS NOT NULL ORDER BY +opened_at DESC LIMIT ?"
    return _all(db, player, condition, most)


def unended_of_game(db: Connection, player: str, game: str) -> list[Record]:
    return _all(db, player, "game = ? AND ending IS NULL", game)


def unended_of_deal(db: Connection, player: str, deal: int) -> list[Record]:
    """Those that are begun come first, and then the last opened."""
    condition = "deal = ? AND ending IS NULL ORDER BY started_at IS NULL, opened_at DESC"
    return _all(db, player, condition, deal)


def unended_and_unassisted(db: Connection, player: str, most: int) -> list[Record]:
    condition = "ending IS NULL AND assists = '' ORDER BY opened_at DESC LIMIT ?"
    return _all(db, player, condition, most)


def has_deal(db: Connection, player: str, deal: int) -> bool:
    return bool(_all(db, player, "deal = ? LIMIT 1", deal))


def of_deal(db: Connection, player: str, deal: int, but: str) -> list[Record]:
    return _all(db, player, "deal = ? AND id != ?", deal, but)


def at_stake_on_deal(db: Connection, player: str, deal: int, but: str) -> list[Record]:
    return _all(db, player, "deal = ? AND id != ? AND +ending IS NULL AND assists = ''", deal, but)


def latest_played(
    db: Connection, player: str, game: str | None, deal: int | None
) -> Iterator[Record]:
    """Read only as far as it is asked for. Practice is left out."""
    wanted = {column: value for column, value in (("game", game), ("deal", deal)) if value}
    conditions = [*(f"{column} = ?" for column in wanted), "source != 'practice'"]
    query = f"{' AND '.join(conditions)} AND started_at > 0 ORDER BY started_at DESC, id"
    return select(db, player, query, *wanted.values())


def started_after(db: Connection, player: str, last: Record | None, most: int) -> list[Record]:
    after = (last.started_at, last.id) if last else (-1, "")
    condition = "(started_at, id) > (?, ?) ORDER BY started_at, id LIMIT ?"
    return _all(db, player, condition, *after, most)


def touched_ids(db: Connection, player: str) -> list[str]:
    """Games with a move or with help, in the order of play."""
    condition = "(started_at OR assists != '') ORDER BY started_at IS NULL, started_at"
    return [record.id for record in select(db, player, condition)]


def count_played(db: Connection, player: str) -> int:
    query = f"SELECT count(*) FROM games WHERE player = ? AND {_IS_PLAYED}"
    return int(db.execute(query, (player,)).fetchone()[0])


def count_started(db: Connection, player: str) -> int:
    query = "SELECT count(*) FROM games WHERE player = ? AND started_at IS NOT NULL"
    return int(db.execute(query, (player,)).fetchone()[0])


def days_held(db: Connection, player: str, game: str) -> list[Record]:
    return _all(db, player, f"{_HOLDS_A_DAY} AND +game = ?", game)


def days_since(db: Connection, player: str, day: str) -> list[Record]:
    return _all(db, player, "source IN ('daily', 'past-daily') AND occasion >= ?", day)


def of_round(db: Connection, player: str, round_id: str) -> list[Record]:
    span = "source = 'round' AND occasion BETWEEN ? AND ? AND NOT spare"
    return _all(db, player, span, f"{round_id}/", f"{round_id}/:")


def last_practice(db: Connection, player: str, deal: int, occasion: str) -> Record | None:
    latest = "deal = ? AND source = 'practice' AND occasion = ? ORDER BY dealt_at DESC LIMIT 1"
    return next(select(db, player, latest, deal, occasion), None)


def practice_begun(db: Connection, player: str, prefix: str) -> list[Record]:
    """Whose occasion starts with the prefix."""
    span = "source = 'practice' AND occasion BETWEEN ? AND ? AND started_at"
    return _all(db, player, span, prefix, f"{prefix}~")


def aces_ended(db: Connection, player: str) -> list[Record]:
    return _all(db, player, "source = 'ace' AND ending IS NOT NULL")


def aces_begun(db: Connection, player: str) -> list[Record]:
    return _all(db, player, "source = 'ace' AND started_at")


def tries_at_ace(db: Connection, player: str, deal: int) -> list[Record]:
    return _all(db, player, "deal = ? AND source = 'ace' ORDER BY +opened_at DESC", deal)


def count_played_by_none_but(db: Connection, player: str) -> int:
    query = (
        f"SELECT count(*) FROM games WHERE player = :player AND {_IS_PLAYED}"
        " AND id NOT IN (SELECT id FROM games WHERE player != :player)"
    )
    return int(db.execute(query, {"player": player}).fetchone()[0])


def of_day_by_nickname(db: Connection, game: str, day: str) -> list[tuple[str, Record]]:
    query = (
        "SELECT games.*, nickname FROM games JOIN nicknames USING (player)"
        f" WHERE occasion = ? AND occasion != '' AND game = ? AND {_HOLDS_A_DAY}"
    )
    return [(row["nickname"], record_of(row)) for row in db.execute(query, (day, game))]
