"""The daily deal, and a player's calendar and streak."""

import json
from collections.abc import Container, Sequence
from datetime import date, timedelta
from functools import cache
from typing import TypedDict

from holeinone.club.games import Games
from holeinone.club.picking import DATA, first_winnable, par_of
from holeinone.club.record import Record
from holeinone.club.results import result_of
from holeinone.club.tables import game_queries
from holeinone.rules.games import game_named

SHIPPED = DATA / "dailies.json"
_DAY = timedelta(days=1)


class _Shipped(TypedDict):
    first: str
    deals: dict[str, list[tuple[int, int]]]  # of each game: a deal and its par for each day


def daily_name(game: str, day: date) -> str:
    return f"daily {game} {day.isoformat()}"


def daily_deal(game: str, day: date) -> int:
    """It can be won under the default rule, and is the same everywhere and for ever."""
    return first_winnable(game_named(game), [daily_name(game, day)])[0]


def shipped_daily(game: str, day: date) -> tuple[int, int] | None:
    """A day's deal and par, if it was found beforehand, which spares the solver."""
    first, deals = date.fromisoformat(_shipped()["first"]), _shipped()["deals"].get(game, ())
    at = (day - first).days
    return (deals[at][0], deals[at][1]) if 0 <= at < len(deals) else None


@cache
def _shipped() -> _Shipped:
    shipped: _Shipped = json.loads(SHIPPED.read_text())
    return shipped


def dailies_with_par(game: str, days: Sequence[date]) -> list[tuple[int, int]]:
    missing = [day for day in days if not shipped_daily(game, day)]
    found = dict(zip(missing, find_dailies(game, missing), strict=True))
    return [shipped_daily(game, day) or found[day] for day in days]


def find_dailies(game: str, days: Sequence[date]) -> list[tuple[int, int]]:
    rules = game_named(game)
    numbers = first_winnable(rules, [daily_name(game, day) for day in days])
    return [(number, par_of(rules, number)) for number in numbers]


def days_played(games: Games, game: str) -> dict[date, Record]:
    found = games.read(game_queries.days_held, game)
    return {date.fromisoformat(record.occasion): record for record in found}


def streak(days: dict[date, Record], today: date) -> int:
    """Days in a row whose deal was begun on the day and played to its end. Today may still come."""
    kept = {day for day, record in days.items() if _keeps_streak(record)}
    return _run_back_from(today if today in kept else today - _DAY, kept)


def _keeps_streak(record: Record) -> bool:
    return record.source == "daily" and result_of(record).strokes is not None


def _run_back_from(day: date, kept: Container[date]) -> int:
    length = 0
    while day - length * _DAY in kept:
        length += 1
    return length
