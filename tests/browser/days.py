"""The real date, which the browser and the server both read."""

from datetime import UTC, datetime, timedelta
from time import sleep

LONGEST_TEST = timedelta(minutes=1)


def lasting_day(zone=UTC):
    """A date that holds until the test ends: a midnight that is near is waited out."""
    day = (datetime.now(zone) + LONGEST_TEST).date()
    while datetime.now(zone).date() < day:
        sleep(0.2)
    return day
