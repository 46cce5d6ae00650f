"""A club's leaderboard for a daily deal, and why a player is not on it."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from holeinone.club import rows
from holeinone.club.daily import HOLDS_A_DAY
from holeinone.club.dates import is_past
from holeinone.club.games import Games
from holeinone.club.record import Record
from holeinone.club.results import result_of

Absence = Literal[
    "unplayed", "late", "imported", "assisted", "unfinished", "abandoned", "finished-late",
    "arrived-late", "no-nickname",
]  # fmt: skip

_BOARD_SIZE = 100


@dataclass(frozen=True)
class Entry:
    place: int
    nickname: str
    strokes: int
    won: bool
    is_you: bool


def why_absent(record: Record | None) -> Absence | None:
    """What keeps a day's game off the board. What cannot be mended is named first."""
    if record is None:
        return "unplayed"
    if record.source != "daily":
        return "late"
    if record.imported:
        return "imported"
    if record.assisted:
        return "assisted"
    if not record.ending:
        return "unfinished"
    if record.ending.abandoned:
        return "abandoned"
    day, ending = date.fromisoformat(record.occasion), record.ending
    if is_past(day, ending.at):
        return "finished-late"
    return "arrived-late" if is_past(day, ending.arrived_at or ending.at) else None


def ranking(games: Games, game: str, day: date) -> list[Entry]:
    """Everyone with a nickname and a game that counts. Equal strokes share a place."""
    query = (
        "SELECT games.*, nickname FROM games JOIN nicknames USING (player)"
        f" WHERE occasion = ? AND occasion != '' AND game = ? AND {HOLDS_A_DAY}"
    )
    with games.store.reading() as db:
        found = db.execute(query, (day.isoformat(), game)).fetchall()
    scores = sorted(
        (result.strokes, row["started_at"], row["nickname"], result.left == 0, row["player"])
        for row in found
        if not why_absent(record := rows.record_of(row))
        and (result := result_of(record)).strokes is not None
    )
    strokes = [score[0] for score in scores]
    return [
        Entry(strokes.index(count) + 1, nickname, count, won, player == games.player)
        for count, _, nickname, won, player in scores
    ]


def leaderboard(games: Games, game: str, day: date) -> list[Entry]:
    """The top of the ranking, and the player wherever they stand."""
    entries = enumerate(ranking(games, game, day))
    return [entry for at, entry in entries if at < _BOARD_SIZE or entry.is_you]
