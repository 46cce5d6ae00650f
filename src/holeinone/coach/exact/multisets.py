"""Every multiset of unseen ranks that may be left, each at a place in one row of cells.

A multiset's place is the sum of its cards' offsets, so turning up a card is the same step back for
all. Every offset is at least a block, so a block depends only on the blocks before it. Ranks that
take the same cards from this table count as one, which shortens the rows of a late position.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach.packed_view import RANK_COUNT, PackedView
from holeinone.native.arrays import Integers, Numbers, Record
from holeinone.native.compiling import helper, kernel
from holeinone.native.lanes import WHOLE, lanes_in
from holeinone.native.vectors import word

Multisets: TypeAlias = Record

# A block's counts have a line for each rank, then each multiset's size, and one card's share of it.
SIZES, SHARES, COUNT_LINES = range(RANK_COUNT, RANK_COUNT + 3)
MULTISETS = np.dtype(
    [
        # The lowest of the ranks that count as one leads them, and has all of their copies.
        *((name, "i8", RANK_COUNT) for name in ("offsets", "leaders", "copies")),
        *((name, "i8") for name in ("count", "whole", "length")),
    ]
)


@helper
def _group_ranks(packed: PackedView, multisets: Multisets) -> int:
    """Returns the most copies that a leader has."""
    on_table = most = 0
    for rank in range(RANK_COUNT):
        on_table |= (packed.slots_of[rank] & packed.occupied != 0) << rank
    for rank in range(RANK_COUNT):
        leader = rank
        if packed.unseen[rank] and not packed.hidden:
            for other in range(rank, -1, -1):
                is_alike = not (packed.follows[rank] ^ packed.follows[other]) & on_table
                leader = other if is_alike and packed.unseen[other] else leader
        multisets.leaders[rank], multisets.copies[rank] = leader, 0
        multisets.copies[leader] += packed.unseen[rank]
        most = max(most, multisets.copies[leader])
    return most


@kernel
def lay_out(packed: PackedView, multisets: Multisets, lanes: int) -> None:
    """Gives each rank its offset, as a digit in a mixed radix.

    The lowest digits would step within a block. Each of their cards also moves a multiset on by
    the span of those digits, which keeps the places distinct and leaves gaps only at the ends.
    """
    step, span = 1, 0
    for copies in range(1, _group_ranks(packed, multisets) + 1):
        for rank in range(RANK_COUNT):
            if multisets.copies[rank] == copies:
                multisets.offsets[rank] = step
                step *= copies + 1
                span = span or step * (step >= lanes)
    multisets.count, multisets.whole = step, 0
    for rank in range(RANK_COUNT):
        if not packed.unseen[rank]:
            multisets.offsets[rank] = 0
        elif not multisets.copies[rank]:
            multisets.offsets[rank] = multisets.offsets[multisets.leaders[rank]]
        elif multisets.offsets[rank] < lanes:
            multisets.offsets[rank] += max(span, lanes)
        multisets.whole += multisets.offsets[rank] * packed.unseen[rank]
    multisets.length = (multisets.whole // lanes + 1) * lanes


@helper
def _at(counts: Numbers, place: int, line: int) -> int:
    lanes: int = lanes_in(counts)
    return (place // lanes * COUNT_LINES + line) * lanes + place % lanes


@kernel
def fill_counts(multisets: Multisets, counts: Numbers, present: Integers) -> None:
    """Also gives each block the ranks that any of its multisets hold, as bits in `present`."""
    for place in range(multisets.length * COUNT_LINES):
        counts[place] = 0
    for block in range(multisets.length // lanes_in(counts)):
        present[block] = 0
    place = word(0)
    while place < multisets.whole:
        # Counts on from one multiset to the next, as an odometer does.
        before, turning = place, word(0)
        while counts[_at(counts, before, turning)] == multisets.copies[turning]:
            place -= multisets.copies[turning] * multisets.offsets[turning]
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
