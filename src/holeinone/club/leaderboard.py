"""A club's leaderboard for a daily deal, and why a player is not on it."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from holeinone.club.dates import is_past
from holeinone.club.games import Games
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.tables import game_queries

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
    with games.store.reading() as db:
        found = game_queries.of_day_by_nickname(db, game, day.isoformat())
    scores = sorted(
        (result.strokes, record.started_at, nickname, result.left == 0, record.player)
        for nickname, record in found
        if not why_absent(record) and (result := result_of(record)).strokes is not None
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
