"""Days. Each player has their own midnight, so a date lasts fifty hours on Earth."""

import re
from datetime import UTC, date, datetime, timedelta

from holeinone.rules.cards import plain
from holeinone.rules.errors import MalformedInput, quoted

_LAST_ZONE, _FIRST_ZONE = timedelta(hours=-12), timedelta(hours=14)  # to see a date


def read_date(text: str) -> date:
    found = re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", plain(text).strip())
    try:
        if found:
            return date(*map(int, found.groups()))
    except ValueError:
        pass
    raise MalformedInput(f"{quoted(text)} is not a date: write YYYY-MM-DD, as in 2027-01-31")


def _date_in(zone: timedelta, now: float) -> date:
    return (datetime.fromtimestamp(now, UTC) + zone).date()


def is_past(day: date, now: float) -> bool:
    """Whether the day is over everywhere."""
    return day < _date_in(_LAST_ZONE, now)


def is_to_come(day: date, now: float) -> bool:
    """Whether the day has begun nowhere."""
    return day > _date_in(_FIRST_ZONE, now)


def check_today(today: date, now: float) -> date:
    """The player's own date is believed if it is today somewhere on Earth."""
    if is_past(today, now) or is_to_come(today, now):
        raise MalformedInput(f"it is not {today} anywhere: check the device's clock", "clock")
    return today
