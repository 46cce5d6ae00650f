"""Daily deals and rounds: deals that a name decides, the same everywhere and for ever."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from itertools import count, islice

from holeinone.dealing.picking import winnable_among
from holeinone.rules.cards import plain
from holeinone.rules.deals import LAST_DEAL
from holeinone.rules.errors import MalformedInput, quoted
from holeinone.rules.games import Game, game_named

_ROUND = re.compile(r"([a-z-]{1,32})(\.strict)?\.(9|18)\.([1-9][0-9]{0,11})")
_MOST_CANDIDATES = 2000
_AT_ONCE = 8  # candidates: one sweep's worth


def candidates(name: str) -> Iterator[int]:
    for attempt in count():
        digest = hashlib.sha256(f"holeinone {name} {attempt}".encode()).digest()
        yield 1 + int.from_bytes(digest[:8]) % LAST_DEAL


def stands_for(name: str, number: int) -> bool:
    """A check that needs no solver: it is one of the name's first candidates."""
    return number in islice(candidates(name), _MOST_CANDIDATES)


def named_deal(game: Game, name: str) -> int:
    """The name's first candidate that can be won."""
    source, found = candidates(name), list[int]()
    while not found:
        found = winnable_among(game, list(islice(source, _AT_ONCE)))
    return found[0]


def read_date(text: str) -> date:
    if found := re.fullmatch(r"([0-9]{4})-([0-9]{1,2})-([0-9]{1,2})", plain(text).strip()):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    raise MalformedInput(f"{quoted(text)} is not a date: write YYYY-MM-DD, as in 2027-01-31")


def daily_name(game: str, day: date) -> str:
    return f"daily {game} {day.isoformat()}"


def daily_deal(game: str, day: date) -> int:
    """It can be won under the default rule."""
    return named_deal(game_named(game), daily_name(game, day))


def hole_name(round_name: str, hole: int | str) -> str:
    """Holes are numbered from 1."""
    return f"round {round_name} {hole}"


def read_round_name(name: str) -> tuple[Game, int]:
    """Its game and its number of holes, from a name such as `golf.strict.9.12345`."""
    if not (found := _ROUND.fullmatch(name)):
        raise MalformedInput(f"{quoted(name)} does not name a round")
    return game_named(found[1], bool(found[2])), int(found[3])
