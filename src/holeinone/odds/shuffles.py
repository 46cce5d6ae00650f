"""Decks that agree with every card seen. Each follows from the seen ranks and its own number."""

from holeinone.coach.runs import scrambled
from holeinone.native.arrays import Integers
from holeinone.native.compiling import helper
from holeinone.rules.cards import DECK

NOT_SEEN = -1  # as a rank
FEW_ORDERS = 120  # so few are all tried
_PLACES, _SUITS = len(DECK), 4


@helper
def few_orders(seen: Integers) -> int:
    """How many orders the unseen cards have, or 0 if they are not few."""
    orders, unseen = 1, 0
    for place in range(_PLACES):
        if seen[place] == NOT_SEEN:
            unseen += 1
            orders *= unseen
            if orders > FEW_ORDERS:
                return 0
    return orders


@helper
def _shuffle(seen: Integers, slots: int, number: int, deck: Integers) -> None:
    """Only the tableau seeds it, so a draw changes two of its cards, and figures move smoothly."""
    dice = number + 1
    for place in range(slots):
        dice = scrambled(dice + seen[place] + 2)
    for place in range(_PLACES - 1, 0, -1):
        dice = scrambled(dice + 1)
        other = (dice >> 32 & 0x7FFFFFFF) % (place + 1)
        deck[place], deck[other] = deck[other], deck[place]


@helper
def _put_seen(seen: Integers, deck: Integers) -> None:
    """Swaps each seen card into its place, which leaves every order of the rest as likely."""
    used = 0  # four bits for each rank
    for place in range(_PLACES):
        if seen[place] != NOT_SEEN:
            first, other = _SUITS * seen[place], 0
            while deck[other] != first + (used >> first & 0b1111):
                other += 1
            deck[place], deck[other] = deck[other], deck[place]
            used += 1 << first


@helper
def _put_in_order(seen: Integers, number: int, deck: Integers) -> None:
    """Gives the unseen cards the order that has this number."""
    count = 0
    for place in range(_PLACES):
        if seen[place] == NOT_SEEN:
            count += 1
            other = place
            for _ in range(number % count):
                other -= 1
                while seen[other] != NOT_SEEN:
                    other -= 1
            deck[place], deck[other] = deck[other], deck[place]
            number //= count


@helper
def fill_deck(seen: Integers, slots: int, number: int, deck: Integers) -> None:
    """`seen` and `deck` have a rank for each place in the deal, of which `slots` are tableau."""
    is_few = few_orders(seen) > 0
    for place in range(_PLACES):
        deck[place] = place
    if not is_few:
        _shuffle(seen, slots, number, deck)
    _put_seen(seen, deck)
    if is_few:
        _put_in_order(seen, number, deck)
    for place in range(_PLACES):
        deck[place] //= _SUITS
