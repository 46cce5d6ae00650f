"""A view as kernels read it: ranks in place of cards, and sets of slots as bits."""

from functools import cache
from typing import Any, TypeAlias

import numpy as np

from holeinone.coach.limits import lies_in_columns
from holeinone.native.compiling import helper
from holeinone.native.vectors import FLOATS, lowest_bit
from holeinone.rules.cards import DECK, RANK_OF, RANKS, UNSEEN
from holeinone.rules.games import Game
from holeinone.rules.view import View

Sight: TypeAlias = Any

RANK_COUNT = len(RANKS)
EMPTY_WASTE = RANK_COUNT  # as a top rank: any free card may be played
TO_BE_DRAWN = RANK_COUNT + 1  # as a top rank: the next card of the stock

_BY_SLOT = ("covers", "covered", "above", "below", "beside", "row", "rank")
SIGHT = np.dtype(
    [
        *((name, np.int64, len(DECK)) for name in _BY_SLOT),
        ("follows", np.int64, RANK_COUNT + 1),
        ("slots_of", np.int64, RANK_COUNT),
        ("unseen", np.int64, RANK_COUNT),
        *((name, np.int64) for name in ("occupied", "top", "hidden", "stock", "strict", "wraps")),
        ("rough_figures", np.int64),  # how many `coach.rough` works out for this game
    ]
)


def sight_of(view: View) -> Sight:
    sight = _blank(view.game).copy()[0]
    ranks, slots_of, hidden = [0] * len(DECK), [0] * RANK_COUNT, 0
    for slot, card in enumerate(view.tableau):
        if card == UNSEEN:
            hidden |= 1 << slot
        elif card:
            ranks[slot] = RANK_OF[card]
            slots_of[RANK_OF[card]] |= 1 << slot
    sight["rank"], sight["slots_of"], sight["hidden"] = ranks, slots_of, hidden
    sight["unseen"] = np.bincount([RANK_OF[card] for card in view.unseen], minlength=RANK_COUNT)
    sight["occupied"], sight["stock"] = view.occupied, view.stock_left
    sight["top"] = EMPTY_WASTE if view.top is None else RANK_OF[view.top]
    return sight


@cache
def _blank(game: Game) -> Any:
    blank = np.zeros(1, SIGHT)
    sight = blank[0]
    for slot, place in enumerate(game.slots):
        sight["covers"][slot], sight["above"][slot] = game.covers[slot], game.above[slot]
        sight["row"][slot] = place.row
        for other in range(len(game.slots)):
            sight["covered"][other] |= (game.covers[slot] >> other & 1) << slot
            sight["below"][other] |= (game.above[slot] >> other & 1) << slot
        for cover in () if place.lifted else place.covered_by:
            sight["beside"][cover] |= game.covers[slot] & ~(1 << cover)
    sight["follows"] = (*game.follows, (1 << RANK_COUNT) - 1)
    sight["strict"], sight["wraps"] = game.strict, game.wraps
    if game.stock_size and lies_in_columns(game):
        sight["rough_figures"] = min(2, FLOATS // game.stock_size)
    return blank


@helper
def free_among(sight: Sight, slots: int, occupied: int) -> int:
    free, slots = 0, slots & occupied
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        free |= (sight.covers[slot] & occupied == 0) << slot
    return free


@helper
def fitting(sight: Sight, top: int) -> int:
    """The face-up slots whose cards could go on this rank."""
    slots, ranks = 0, sight.follows[top]
    while ranks:
        slots |= sight.slots_of[lowest_bit(ranks)]
        ranks &= ranks - 1
    return slots


@helper
def next_to_turn(sight: Sight, occupied: int) -> int:
    """The first face-down slot that is free, or -1."""
    waiting = free_among(sight, sight.hidden, occupied)
    return lowest_bit(waiting) if waiting else -1


@helper
def reveal(sight: Sight, slot: int, rank: int, change: int) -> None:
    """Turns up a rank in a slot or, if that is -1, from the stock. A change of -1 undoes it."""
    sight.unseen[rank] -= change
    if slot < 0:
        sight.stock -= change
    else:
        sight.hidden ^= 1 << slot
        sight.slots_of[rank] ^= 1 << slot
        sight.rank[slot] = rank
