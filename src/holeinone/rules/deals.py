"""Numbered deals, the same as PySolFC's."""

import re
from random import Random

from pysol_cards.cards import CardRenderer, createCards
from pysol_cards.random import LCRandom31, MTRandom, shuffle
from pysol_cards.random_base import RandomBase

from holeinone.rules.cards import Card, plain
from holeinone.rules.errors import MalformedInput, quoted, whole_number
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.rules.position import Deal

LAST_DEAL = 999_999_999_999
PYSOL_GAME = "golf-queens"  # what PySolFC calls Golf
LAST_OLD_DEAL = 32_000  # up to here, deals come from Microsoft's generator

# The shuffle only moves items about, so it can move names instead of card objects.
NEW_DECK: list[Card] = CardRenderer(print_ts=True).render_l(createCards(1))


def check_deal_number(number: int) -> int:
    number = whole_number(number, "a deal's number")
    if not 1 <= number <= LAST_DEAL:
        raise MalformedInput(f"there is no deal {number}: deals go from 1 to {LAST_DEAL:,}")
    return number


def deck(number: int) -> tuple[Card, ...]:
    return _microsoft_deck(number) if number <= LAST_OLD_DEAL else _twister_deck(number)


def pysol_deck(seed: str) -> tuple[Card, ...]:
    """PySolFC's deck for a game number as it shows one: of up to 20 digits, or such as `ms123`."""
    found = re.fullmatch(r"(ms)?([0-9]{1,30})", re.sub(r"[\s#_.,-]", "", plain(seed).lower()))
    number, is_microsoft = (int(found[2]), bool(found[1])) if found else (0, False)
    if not 1 <= number <= (LCRandom31.MAX_SEED if is_microsoft else MTRandom.MAX_SEED):
        raise MalformedInput(
            f"{quoted(seed)} is not a game number of PySolFC: write one of up to 20 digits, or"
            f" one from ms1 to ms{LCRandom31.MAX_SEED}"
        )
    # PySolFC changes generator at this very number, and our deals only after it.
    is_old = is_microsoft or number < LAST_OLD_DEAL
    return _microsoft_deck(number) if is_old else _twister_deck(number)


def _microsoft_deck(number: int) -> tuple[Card, ...]:
    return tuple(reversed(shuffle(NEW_DECK[:], number, RandomBase.DEALS_MS)))


def _twister_deck(number: int) -> tuple[Card, ...]:
    # As pysol-cards does, but it seeds twice and copies the state, which would slow a batch.
    cards, chance = NEW_DECK[:], Random(number).random
    for last in range(len(cards) - 1, 0, -1):
        other = int(chance() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))


def deal(number: int, game: str = DEFAULT_GAME, *, strict: bool = False) -> Deal:
    """The deal with this number, which is the same for ever."""
    number = check_deal_number(number)
    return Deal(game_named(game, strict), deck(number), number)


def pysol_deal(seed: str, game: str | None, strict: bool) -> Deal:
    return Deal(game_named(game or PYSOL_GAME, strict), pysol_deck(seed))
