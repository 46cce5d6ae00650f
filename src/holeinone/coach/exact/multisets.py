"""Every multiset of unseen ranks that may be left, each at a place in one row of cells.

A multiset's place is the sum of its cards' offsets, so turning up a card is the same step back for
all. Every offset is at least a block, so a block depends only on the blocks before it.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach.packed_view import RANK_COUNT, PackedView
from holeinone.native.arrays import Integers, Numbers, Record
from holeinone.native.compiling import helper, kernel
from holeinone.native.lanes import WHOLE, lanes_in
from holeinone.native.vectors import word
from holeinone.rules.cards import SUITS

Multisets: TypeAlias = Record

_COPIES = len(SUITS)
# A block's counts have a line for each rank, then each multiset's size, and one card's share of it.
SIZES, SHARES, COUNT_LINES = range(RANK_COUNT, RANK_COUNT + 3)
MULTISETS = np.dtype([("offsets", "i8", RANK_COUNT), ("whole", "i8"), ("length", "i8")])


@kernel
def lay_out(packed: PackedView, multisets: Multisets, lanes: int) -> None:
    """Gives each rank its offset, as a digit in a mixed radix.

    The lowest digits would step within a block. Each of their cards also moves a multiset on by
    the span of those digits, which keeps the places distinct and leaves gaps only at the ends.
    """
    step, span = 1, 0
    for copies in range(1, _COPIES + 1):
        for rank in range(RANK_COUNT):
            if packed.unseen[rank] == copies:
                multisets.offsets[rank] = step
                step *= copies + 1
                span = span or step * (step >= lanes)
    multisets.whole = 0
    for rank in range(RANK_COUNT):
        if not packed.unseen[rank]:
            multisets.offsets[rank] = 0
        elif multisets.offsets[rank] < lanes:
            multisets.offsets[rank] += max(span, lanes)
        multisets.whole += multisets.offsets[rank] * packed.unseen[rank]
    multisets.length = (multisets.whole // lanes + 1) * lanes


@helper
def _at(counts: Numbers, place: int, line: int) -> int:
    lanes: int = lanes_in(counts)
    return (place // lanes * COUNT_LINES + line) * lanes + place % lanes


@kernel
def fill_counts(
    packed: PackedView, multisets: Multisets, counts: Numbers, present: Integers
) -> None:
    """Also gives each block the ranks that any of its multisets hold, as bits in `present`."""
    for place in range(multisets.length * COUNT_LINES):
        counts[place] = 0
    for block in range(multisets.length // lanes_in(counts)):
        present[block] = 0
    place = word(0)
    while place < multisets.whole:
        # Counts on from one multiset to the next, as an odometer does.
        before, turning = place, word(0)
        while counts[_at(counts, before, turning)] == packed.unseen[turning]:
            place -= packed.unseen[turning] * multisets.offsets[turning]
            turning += 1
        place += multisets.offsets[turning]
        for rank in range(turning, RANK_COUNT):
            held = counts[_at(counts, before, rank)] + (rank == turning)
            counts[_at(counts, place, rank)] = held
            counts[_at(counts, place, word(SIZES))] += held
            present[place // lanes_in(counts)] |= (held > 0) << rank
        size = counts[_at(counts, place, word(SIZES))]
        # Short counts cut a share down to a whole number, so for them it is first raised by half.
        counts[_at(counts, place, word(SHARES))] = WHOLE / size + 0.5 * (counts.itemsize == 2)
