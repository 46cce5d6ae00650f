"""A fast search for one-stroke lines in games whose waste starts empty and whose ranks wrap."""

import numpy as np

from holeinone.native.arrays import Flags, Integers, Record
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import lowest_bit
from holeinone.rules.games import Game

_RANKS = 13
_SEEN_BITS = 18

SEARCH = np.dtype(
    [
        *((name, np.int64, 64) for name in ("covers", "covered", "free", "choices", "taken")),
        *((name, np.int64, _RANKS) for name in ("slots_of", "counts", "degrees")),
        ("seen", np.int64, 1 << _SEEN_BITS),
        ("size", np.int64),
        ("searches", np.int64),
    ]
)


def new_search(game: Game) -> Record:
    search = np.zeros(1, SEARCH)[0]
    search["size"] = len(game.slots)
    for slot, place in enumerate(game.slots):
        search["covers"][slot] = game.covers[slot]
        for cover in place.covered_by:
            search["covered"][cover] |= 1 << slot
    return search


@helper
def _can_start_on(search: Record, start: int) -> bool:
    """Whether the counts of the ranks allow one run through them all, wherever the cards lie.

    A run steps twice to or from each card, except at its ends. On a ring of odd length, that fixes
    how often it steps between each two ranks, and none of those numbers may be negative.
    """
    degrees = search.degrees
    for end in range(_RANKS):
        steps = 0
        for rank in range(_RANKS):
            degrees[rank] = 2 * search.counts[rank] - (rank == start) - (rank == end)
            steps = degrees[rank] - steps
        steps //= 2
        for rank in range(_RANKS):
            steps = degrees[rank] - steps
            if steps < 0:
                break
        else:
            return True
    return False


@helper
def _clears(search: Record, ranks: Integers) -> bool:
    full = (1 << search.size) - 1
    free = starts = gone = length = 0
    search.slots_of[:] = 0
    search.counts[:] = 0
    for slot in range(search.size):
        search.slots_of[ranks[slot]] |= 1 << slot
        search.counts[ranks[slot]] += 1
        free |= (search.covers[slot] == 0) << slot
    for rank in range(_RANKS):
        if free & search.slots_of[rank] and _can_start_on(search, rank):
            starts |= search.slots_of[rank]
    search.searches += 1
    search.free[0], search.choices[0] = free, free & starts
    while length or search.choices[0]:
        if not search.choices[length]:
            length -= 1
            gone ^= search.taken[length]
            continue
        slot = lowest_bit(search.choices[length])
        search.choices[length] &= search.choices[length] - 1
        if gone | 1 << slot == full:
            return True
        rank = ranks[slot] + 0
        key = (search.searches << search.size | gone | 1 << slot) << 4 | rank
        place = key * 0x2545F4914F6CDD1D >> 40 & (1 << _SEEN_BITS) - 1
        if search.seen[place] == key:
            continue
        search.seen[place], search.taken[length], gone = key, 1 << slot, gone | 1 << slot
        free, under = search.free[length] & ~gone, search.covered[slot]
        while under:
            free |= (search.covers[lowest_bit(under)] & ~gone == 0) << lowest_bit(under)
            under &= under - 1
        fitting = search.slots_of[(rank + 1) % _RANKS] | search.slots_of[(rank + 12) % _RANKS]
        length += 1
        search.free[length], search.choices[length] = free, free & fitting
    return False


@kernel
def mark_aces(search: Record, decks: Integers, is_ace: Flags) -> None:
    """`decks` has a row of ranks for each deal."""
    for row in range(len(decks)):
        is_ace[row] = _clears(search, decks[row])
