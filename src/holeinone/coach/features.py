"""A position as the value network's input: rows of one table, each added to one bucket.

There is a bucket for each rank, and a feature says how things lie relative to that rank. So what
is learnt about sixes holds for nines.
"""

from itertools import accumulate

from holeinone.coach.limits import MOST_FACE_DOWN, MOST_FREE, MOST_SLOTS, MOST_STOCK, MOST_TURNED
from holeinone.coach.packed_view import RANK_COUNT, TO_BE_DRAWN, PackedView, fitting, free_among
from holeinone.coach.rough import Rough
from holeinone.native.arrays import Integers
from holeinone.native.compiling import helper
from holeinone.native.vectors import count_bits, lowest_bit, registers

EVERY_RANK, HEAD = RANK_COUNT, RANK_COUNT + 1
BUCKETS = 16

_MOST_STEPS = 48  # in tracing the runs that start with one rank
_REACH = 3  # a rank sees the counts of this many ranks on each side
_COUNTS = 26  # face up by unseen, and "no such rank"
# How many values a count may take, from 0. A larger count is taken as the last of them.
_DEPTHS, _HIDES, _HIDDEN_DEPTHS, _LENGTHS, _VARIETIES = 5, 7, 10, 16, 5
_GAPS = _DEPTHS - 1  # in rows, between a card and one under it; also that card's depths
_TURNS = MOST_TURNED + 1
_TABLE_SIZES = (
    *(2, MOST_STOCK + 1, MOST_SLOTS + 1, MOST_FREE + 1),
    *(MOST_FACE_DOWN + 1, MOST_FACE_DOWN * _HIDDEN_DEPTHS),
)
_STRICT, _STOCK, _LEFT, _FREE, _HIDDEN, _FACE_DOWN, _TABLE_ROWS = accumulate((0, *_TABLE_SIZES))
_RANK_SIZES = (
    *(RANK_COUNT, (2 * _REACH + 1) * _COUNTS, RANK_COUNT, _DEPTHS * _DEPTHS * _HIDES * _TURNS),
    *(_GAPS * _GAPS * 2 * RANK_COUNT, RANK_COUNT, _LENGTHS * _VARIETIES, _DEPTHS),
)
_OWN, _COUNT, _TOP, _CARD, _PAIR, _BESIDE, _RUN, _IN_RUN, _SINCE = accumulate(
    (2 * _TABLE_ROWS, *_RANK_SIZES)
)
# Each rough figure scales a row for every rank, and one for the head.
_NOT_SWEPT, ROUGH_ROWS, ROWS = _SINCE + 2, _SINCE + 3, _SINCE + 7


@helper
def _distance(packed: PackedView, start: int, end: int) -> int:
    """From one rank to another, as 0 to 12 for six down to six up."""
    steps = end - start + 6
    if packed.wraps:
        return steps + RANK_COUNT * ((steps < 0) - (steps >= RANK_COUNT))
    return max(0, min(12, steps))


@helper
def _add(out: Integers, count: int, bucket: int, row: int) -> int:
    out[count & 0xFFFF] = row * BUCKETS + bucket  # the mask spares Numba's check for a negative
    return count + 1


@helper
def _add_for_table(out: Integers, count: int, row: int) -> int:
    return _add(out, _add(out, count, EVERY_RANK, row), HEAD, _TABLE_ROWS + row)


@helper
def _add_ranks(packed: PackedView, occupied: int, top: int, out: Integers, count: int) -> int:
    for rank in range(RANK_COUNT):
        count = _add(out, count, rank, _OWN + (0 if packed.wraps else rank))
        if top != TO_BE_DRAWN:
            count = _add(out, count, rank, _TOP + _distance(packed, rank, top))
        held = count_bits(packed.slots_of[rank] & occupied) * 5 + packed.unseen[rank]
        for side in range(2 * _REACH + 1):
            viewer = rank + side - _REACH
            round_the_corner = (viewer < 0) - (viewer >= RANK_COUNT)
            seen = _COUNTS - 1 if round_the_corner and not packed.wraps else held
            bucket = viewer + RANK_COUNT * round_the_corner
            count = _add(out, count, bucket, _COUNT + side * _COUNTS + seen)
    return count


@helper
def _add_card(packed: PackedView, occupied: int, slot: int, out: Integers, count: int) -> int:
    rank, depth = packed.rank[slot], min(_DEPTHS - 1, count_bits(packed.above[slot] & occupied))
    under = packed.below[slot] & occupied & ~packed.hidden
    hides = min(_HIDES - 1, count_bits(packed.below[slot] & packed.hidden))
    turns, face_down = 0, packed.covered[slot] & packed.hidden
    while face_down:
        turns += packed.covers[lowest_bit(face_down)] & occupied == 1 << slot
        face_down &= face_down - 1
    place = depth * _DEPTHS + min(_DEPTHS - 1, count_bits(under))
    count = _add(out, count, rank, _CARD + (place * _HIDES + hides) * _TURNS + turns)
    while under:
        other = lowest_bit(under)
        under &= under - 1
        gap = max(0, min(_GAPS, packed.row[slot] - packed.row[other]) - 1)
        pair = _PAIR + 2 * RANK_COUNT * (min(_GAPS - 1, depth) * _GAPS + gap)
        distance = _distance(packed, rank, packed.rank[other])
        count = _add(out, count, rank, pair + distance)
        count = _add(out, count, packed.rank[other], pair + RANK_COUNT + distance)
    beside = packed.beside[slot] & occupied & ~packed.hidden
    while beside:
        distance = _distance(packed, rank, packed.rank[lowest_bit(beside)])
        count = _add(out, count, rank, _BESIDE + distance)
        beside &= beside - 1
    return count


@helper
def _add_runs(packed: PackedView, occupied: int, out: Integers, count: int) -> int:
    """For each rank with a free card: its longest run, how many it has, and the cards in them."""
    frees, choices, taken, fit = registers(), registers(), registers(), registers()
    for rank in range(RANK_COUNT):
        fit[rank] = fitting(packed, rank)
    frees[0], reached = free_among(packed, occupied, occupied), 0
    for rank in range(RANK_COUNT):
        choices[0] = frees[0] & packed.slots_of[rank]
        length = longest = steps = gone = 0
        while (length or choices[0]) and steps < _MOST_STEPS:
            if not choices[length]:
                length -= 1
                gone ^= taken[length]
                continue
            slot = lowest_bit(choices[length])
            choices[length] &= choices[length] - 1
            taken[length], gone = 1 << slot, gone | 1 << slot
            free = frees[length] & ~gone | free_among(packed, packed.covered[slot], occupied ^ gone)
            length, steps, reached = length + 1, steps + 1, reached | gone
            frees[length], choices[length] = free, free & fit[packed.rank[slot]]
            longest = max(longest, length)
        if longest:
            variety = (steps > longest) + (steps > 2 * longest) + (steps > 4 * longest)
            count = _add(out, count, rank, _RUN + min(longest, _LENGTHS - 1) * _VARIETIES + variety)
    reached &= ~frees[0]
    while reached:
        slot = lowest_bit(reached)
        reached &= reached - 1
        depth = min(_DEPTHS - 1, count_bits(packed.above[slot] & occupied))
        count = _add(out, count, packed.rank[slot], _IN_RUN + depth)
    return count


@helper
def _add_news(packed: PackedView, rough: Rough, occupied: int, out: Integers, count: int) -> int:
    """What has turned up since the rough values were swept, and so is unknown to them."""
    for rank in range(RANK_COUNT if rough.figures else 0):
        since = rough.unseen[rank] - packed.unseen[rank]
        if since:
            count = _add(out, count, rank, _SINCE + (since > 1))
        if packed.slots_of[rank] & occupied & ~rough.slots:
            count = _add(out, count, rank, _NOT_SWEPT)
    return count


@helper
def list_features(packed: PackedView, rough: Rough, occupied: int, top: int, out: Integers) -> int:
    """Describes a position that waits for a card: from the stock, or to be turned up."""
    count = _add_runs(packed, occupied, out, _add_ranks(packed, occupied, top, out, 0))
    count = _add_news(packed, rough, occupied, out, count)
    free, slots = 0, occupied
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        depth = count_bits(packed.above[slot] & occupied)
        free += depth == 0
        if packed.hidden >> slot & 1:
            place = slot * _HIDDEN_DEPTHS + min(depth, _HIDDEN_DEPTHS - 1)
            count = _add_for_table(out, count, _FACE_DOWN + place)
        else:
            count = _add_card(packed, occupied, slot, out, count)
    count = _add_for_table(out, count, _STRICT + packed.strict)
    count = _add_for_table(out, count, _STOCK + packed.stock)
    count = _add_for_table(out, count, _LEFT + count_bits(occupied))
    count = _add_for_table(out, count, _FREE + free)
    return _add_for_table(out, count, _HIDDEN + count_bits(packed.hidden))


def mirrored_rows() -> list[int]:
    """For each row, the row that says the same with up and down swapped."""
    rows = list(range(ROWS))
    for start in (_TOP, *range(_PAIR, _RUN, 13)):
        rows[start : start + 13] = reversed(rows[start : start + 13])
    for side in range(2 * _REACH + 1):
        here, there = _COUNT + side * _COUNTS, _COUNT + (2 * _REACH - side) * _COUNTS
        rows[here : here + _COUNTS] = range(there, there + _COUNTS)
    return rows
