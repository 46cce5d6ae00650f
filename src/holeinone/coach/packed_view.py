"""A view as kernels read it: ranks in place of cards, and sets of slots as bits."""

from functools import cache
from typing import TypeAlias

import numpy as np

from holeinone.coach.limits import lies_in_columns
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.vectors import FLOATS, lowest_bit
from holeinone.rules.cards import DECK, RANK_OF, RANKS, UNSEEN
from holeinone.rules.games import Game
from holeinone.rules.view import View

PackedView: TypeAlias = Record

# A rank fits in four bits. Masking one as an index also spares Numba's check for a negative.
RANK_BITS, RANK_MASK = 4, 0b1111

RANK_COUNT = len(RANKS)
EMPTY_WASTE = RANK_COUNT  # as a top rank: any free card may be played
TO_BE_DRAWN = RANK_COUNT + 1  # as a top rank: the next card of the stock

_BY_SLOT = ("covers", "covered", "above", "below", "beside", "row", "rank")
PACKED_VIEW = np.dtype(
    [
        *((name, np.int64, len(DECK)) for name in _BY_SLOT),
        ("follows", np.int64, RANK_COUNT + 1),
        ("slots_of", np.int64, RANK_COUNT),
        ("unseen", np.int64, RANK_COUNT),
        *((name, np.int64) for name in ("occupied", "top", "hidden", "stock", "strict", "wraps")),
        ("rough_figures", np.int64),  # how many `coach.rough` works out for this game
    ]
)


def packed_view_of(view: View) -> PackedView:
    packed = _blank(view.game).copy()[0]
    ranks, slots_of, hidden = [0] * len(DECK), [0] * RANK_COUNT, 0
    for slot, card in enumerate(view.tableau):
        if card == UNSEEN:
            hidden |= 1 << slot
        elif card:
            ranks[slot] = RANK_OF[card]
            slots_of[RANK_OF[card]] |= 1 << slot
    packed["rank"], packed["slots_of"], packed["hidden"] = ranks, slots_of, hidden
    packed["unseen"] = np.bincount([RANK_OF[card] for card in view.unseen], minlength=RANK_COUNT)
    packed["occupied"], packed["stock"] = view.occupied, view.stock_left
    packed["top"] = EMPTY_WASTE if view.top is None else RANK_OF[view.top]
    return packed


@cache
def _blank(game: Game) -> PackedView:
    blank = np.zeros(1, PACKED_VIEW)
    packed = blank[0]
    for slot, place in enumerate(game.slots):
        packed["covers"][slot], packed["above"][slot] = game.covers[slot], game.above[slot]
        packed["row"][slot] = place.row
        for other in range(len(game.slots)):
            packed["covered"][other] |= (game.covers[slot] >> other & 1) << slot
            packed["below"][other] |= (game.above[slot] >> other & 1) << slot
        for cover in () if place.lifted else place.covered_by:
            packed["beside"][cover] |= game.covers[slot] & ~(1 << cover)
    packed["follows"] = (*game.follows, (1 << RANK_COUNT) - 1)
    packed["strict"], packed["wraps"] = game.strict, game.wraps
    if game.stock_size and lies_in_columns(game):
        packed["rough_figures"] = min(2, FLOATS // game.stock_size)
    return blank


@helper
def free_among(packed: PackedView, slots: int, occupied: int) -> int:
    free, slots = 0, slots & occupied
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        free |= (packed.covers[slot] & occupied == 0) << slot
    return free


@helper
def fitting(packed: PackedView, top: int) -> int:
    """The face-up slots whose cards could go on this rank."""
    slots, ranks = 0, packed.follows[top]
    while ranks:
        slots |= packed.slots_of[lowest_bit(ranks)]
        ranks &= ranks - 1
    return slots


@helper
def next_to_turn(packed: PackedView, occupied: int) -> int:
    """The first face-down slot that is free, or -1."""
    waiting = free_among(packed, packed.hidden, occupied)
    return lowest_bit(waiting) if waiting else -1


@helper
def reveal(packed: PackedView, slot: int, rank: int, change: int) -> None:
    """Turns up a rank in a slot or, if that is -1, from the stock. A change of -1 undoes it."""
    packed.unseen[rank] -= change
    if slot < 0:
        packed.stock -= change
    else:
        packed.hidden ^= 1 << slot
        packed.slots_of[rank] ^= 1 << slot
        packed.rank[slot] = rank
