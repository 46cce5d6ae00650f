"""Numbered deals, the same as PySolFC's."""

from operator import index
from random import Random

from pysol_cards.cards import CardRenderer, createCards
from pysol_cards.random import shuffle
from pysol_cards.random_base import RandomBase

from holeinone.rules.cards import Card
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.rules.position import Deal

LAST_DEAL = 999_999_999_999
LAST_OLD_DEAL = 32_000  # up to here, PySolFC uses Microsoft's generator

# The shuffle only moves items about, so it can move names instead of card objects.
NEW_DECK: list[Card] = CardRenderer(print_ts=True).render_l(createCards(1))


def check_deal_number(number: int) -> int:
    if not 1 <= index(number) <= LAST_DEAL:
        raise MalformedInput(f"there is no deal {number}: deals go from 1 to {LAST_DEAL:,}")
    return index(number)


def deck(number: int) -> tuple[Card, ...]:
    cards = NEW_DECK[:]
    if number <= LAST_OLD_DEAL:
        return tuple(reversed(shuffle(cards, number, RandomBase.DEALS_PYSOLFC)))
    # As pysol-cards does, but it seeds twice and copies the state, which would slow a batch.
    chance = Random(number).random
    for last in range(len(cards) - 1, 0, -1):
        other = int(chance() * (last + 1))
        cards[last], cards[other] = cards[other], cards[last]
    return tuple(reversed(cards))


def deal(number: int, game: str = DEFAULT_GAME, *, strict: bool = False) -> Deal:
    """The deal with this number, which is the same for ever."""
    number = check_deal_number(number)
    return Deal(game_named(game, strict), deck(number), number)
