"""Which games a club believes: for its leaderboard, and for a competition's handicap."""

from collections.abc import Iterable, Mapping
from datetime import UTC, date, datetime, time
from typing import Literal, NamedTuple

from holeinone.record.games import DAILY, PlayedGame

Absence = Literal[
    "unplayed", "late", "imported", "assisted", "unfinished", "abandoned", "finished-late",
    "arrived-late", "no-nickname",
]  # fmt: skip

# Each player has their own midnight, so a date lasts fifty hours on Earth.
_FIRST_MIDNIGHT, _LAST_MIDNIGHT = -14 * 3600, 36 * 3600


class Arrival(NamedTuple):
    """When an item last grew on this server, in seconds, and whether that was from a file."""

    at: float
    imported: bool


def holder(games: Iterable[PlayedGame], game: str, day: date) -> PlayedGame | None:
    of_day = (each for each in games if (each.game, each.occasion) == (game, day.isoformat()))
    return next((each for each in of_day if each.source in DAILY and not each.spare), None)


def why_absent(game: PlayedGame | None, arrivals: Mapping[str, Arrival]) -> Absence | None:
    """What keeps a day's game off the board. What cannot be mended is named first."""
    if game is None or game.started_at is None:
        return "unplayed"
    if game.source != "daily":
        return "late"
    if game.ending and any(arrivals[attempt].imported for attempt in game.ending.attempts):
        return "imported"
    if game.result.assisted:
        return "assisted"
    if not game.ending:
        return "unfinished"
    if game.result.strokes is None:
        return "abandoned"
    # The server's clock decides. The device's only says which kind of lateness it was.
    midnight = datetime.combine(date.fromisoformat(game.occasion), time(), UTC).timestamp()
    arrived = arrivals[game.ending.attempt].at - midnight
    if arrived >= _LAST_MIDNIGHT:
        return "finished-late" if game.ending.at - midnight >= _LAST_MIDNIGHT else "arrived-late"
    return "late" if arrived < _FIRST_MIDNIGHT else None


def may_rate(game: PlayedGame) -> bool:
    """Whether a handicap may rest on it."""
    return game.counts and game.result.strokes is not None and not game.result.assisted
