"""Valuing the tables of a plan, last first: each for every multiset of unseen ranks at once.

With a rank on the waste, a table is worth the better of drawing and of the best card that fits.
Drawing is worth the mean of that over the ranks that may come, less a stroke.

Cells are whole numbers, summed exactly and rounded once for each card: they take half the memory of
floats, and fill twice as many lanes. A block skips the ranks that none of its multisets hold.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach.exact.multisets import COUNT_LINES, MULTISETS, SHARES, SIZES
from holeinone.coach.exact.tables import NONE, NOT_TURNING, PLAN, find
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.packed_view import RANK_BITS, RANK_COUNT, RANK_MASK, PackedView
from holeinone.native.arrays import Integers, Numbers, Record, Records
from holeinone.native.compiling import helper, inlined, kernel
from holeinone.native.lanes import (
    add_weighted,
    better,
    filled,
    lanes_in,
    less,
    mean,
    prefetch,
    read,
    where_above,
    write,
)
from holeinone.native.vectors import count_bits, lowest_bit, word

Work: TypeAlias = Record

_MORE_THAN_ANY = 99  # as a number of unseen cards
_FRESH_STEPS = 2  # a table's last steps lead to the tables valued just before it
_DRAWING, _PLAYING = 1, 2  # among the spare rows. Row 0 is a margin, since offsets reach back.

# What a cell is for a cleared table, for a lost one before its cards count, and for one stroke.
SCALE = np.dtype([("won", "i8"), ("lost", "i8"), ("stroke", "i8")])
# A position whose cell is kept: a table, the multiset's place, and a rank or `TO_BE_DRAWN`.
PROBE = np.dtype([(name, "i8") for name in ("occupied", "faces", "top", "place", "next", "cell")])
_PAIR = np.dtype([("one", "i8"), ("other", "i8"), ("into", "i8")])
WORK = np.dtype(
    [
        ("plan", PLAN),
        ("multisets", MULTISETS),
        ("scale", SCALE),
        # For the table in hand. All are where rows start.
        ("by_card", "i8", RANK_COUNT),  # after playing the best free card of each rank
        ("by_top", _PAIR, RANK_COUNT),  # the two rows whose better is each top rank's worth
        ("by_turned", _PAIR, RANK_COUNT),  # the same, less that rank's offset
        ("merges", _PAIR, MOST_SLOTS + RANK_COUNT * RANK_COUNT),
        ("merge_count", "i8"),
        ("coming", "i8", MOST_SLOTS),  # what the next table reads, and the caches may have lost
        ("coming_count", "i8"),
    ]
)


@kernel
def attach(packed: PackedView, tables: Records, index: Integers, probes: Records) -> int:
    """Ties each probe to its table. Returns how many are of tables that cannot be reached."""
    strays = 0
    for number in range(len(probes)):
        probe = probes[number]
        found = index[find(packed, tables, index, probe.occupied, probe.faces, probe.top)[0]]
        if found == NONE:
            strays += 1
        else:
            probe.next, tables[found].probes = tables[found].probes, number
    return strays


@inlined
def _merge(work: Work, one: int, other: int, into: int) -> int:
    """Queues the better of two rows, and returns where it will be. The first may be NONE."""
    if one == NONE:
        return other
    merge = work.merges[work.merge_count]
    merge.one, merge.other, merge.into = one, other, into
    work.merge_count += 1
    return into


@inlined
def _choose_rows(
    packed: PackedView, work: Work, steps: Records, starts: Integers, table: Record
) -> None:
    length, cards = work.multisets.length, 0
    for leaving in range(table.steps, table.steps + table.step_count):
        rank, row = steps[leaving].top, starts[steps[leaving].row]
        held = work.by_card[rank] if cards >> rank & 1 else NONE
        work.by_card[rank], cards = _merge(work, held, row, held), cards | 1 << rank
    for top in range(RANK_COUNT):
        playing = NONE
        fitting = packed.follows[top] & cards if packed.unseen[top] or table.tops >> top & 1 else 0
        while fitting:
            row, fitting = work.by_card[lowest_bit(fitting)], fitting & fitting - 1
            playing = _merge(work, playing, row, (_PLAYING + top) * length)
        pair, turned = work.by_top[top], work.by_turned[top]
        pair.one = _DRAWING * length if playing == NONE else playing
        pair.other = pair.one if packed.strict else _DRAWING * length
        offset = work.multisets.offsets[top]
        turned.one, turned.other = pair.one - offset, pair.other - offset


@inlined
def _choose_turns(work: Work, steps: Records, starts: Integers, table: Record) -> None:
    length = work.multisets.length
    for rank in range(RANK_COUNT):
        work.by_turned[rank].one = work.by_turned[rank].other = 0
    for leaving in range(table.steps, table.steps + table.step_count):
        rank = steps[leaving].turned
        turned = work.by_turned[rank]
        turned.one = turned.other = starts[steps[leaving].row] - work.multisets.offsets[rank]
    work.by_top[table.turning].one = work.by_top[table.turning].other = _DRAWING * length


@inlined
def _queue_arrivals(work: Work, steps: Records, starts: Integers, table: Record) -> None:
    arrival = table.arrivals
    while arrival != NONE:
        step = steps[arrival]
        pair, arrival = work.by_top[step.top], step.next
        _merge(work, pair.one, pair.other, starts[step.row])


@inlined
def _note_coming(work: Work, steps: Records, starts: Integers, table: Record) -> None:
    work.coming_count = max(0, table.step_count - _FRESH_STEPS)
    for number in range(work.coming_count):
        work.coming[number] = starts[steps[table.steps + number].row]


@inlined
def _fill(
    work: Work, counts: Numbers, present: Integers, cells: Integers, ending: tuple[int, int, int]
) -> None:
    """The mean over the next card, for multisets of more than `kept` cards. Then the merges."""
    kept, end, stroke = ending
    kept, end, stroke = filled(counts, kept), filled(cells, end), filled(cells, stroke)
    length, merge_count, nothing = work.multisets.length, work.merge_count, filled(counts, 0)
    lanes = lanes_in(cells)
    for block in range(length // lanes):
        place, first = block * lanes, block * lanes * COUNT_LINES
        for number in range(work.coming_count):
            prefetch(cells, work.coming[number] + place)
        sums, ranks = (nothing, nothing), word(present[block])
        while ranks:
            rank, ranks = lowest_bit(ranks), ranks & ranks - 1
            pair = work.by_turned[rank & RANK_MASK]
            worth = better(read(cells, pair.one + place), read(cells, pair.other + place))
            sums = add_weighted(sums, read(counts, first + rank * lanes), worth)
        sizes = read(counts, first + SIZES * lanes)
        drawn = less(mean(sums, sizes, read(counts, first + SHARES * lanes)), stroke)
        write(cells, _DRAWING * length + place, where_above(sizes, kept, drawn, end))
        for number in range(merge_count):
            merge = work.merges[number]
            worth = better(read(cells, merge.one + place), read(cells, merge.other + place))
            write(cells, merge.into + place, worth)


@helper
def _face_down(packed: PackedView, table: Record) -> int:
    count, faces = count_bits(packed.hidden & table.occupied), table.faces
    while faces:
        count, faces = count - (faces & RANK_MASK != 0), faces >> RANK_BITS
    return int(count)


@kernel
def sweep(
    packed: PackedView,
    work: Work,
    tables: Records,
    steps: Records,
    room: tuple[Numbers, Integers, Integers, Integers],
    probes: Records,
    first: int,
    last: int,
) -> None:
    """Values the tables from one place in the order up to another, and fills their probes."""
    counts, present, cells, starts = room
    scale, length = work.scale, work.multisets.length
    for place in range(first, last):
        table, work.merge_count = tables[tables[place].due], 0
        if table.turning != NOT_TURNING:
            _choose_turns(work, steps, starts, table)
            ending = (0, scale.lost, 0)
        else:
            _choose_rows(packed, work, steps, starts, table)
            lost = scale.lost - count_bits(table.occupied) * scale.stroke
            ending = (_face_down(packed, table), lost, scale.stroke)
            if not table.occupied:
                ending = (_MORE_THAN_ANY, scale.won, 0)
        _queue_arrivals(work, steps, starts, table)
        _note_coming(work, steps, starts, tables[tables[min(place + 1, last - 1)].due])
        _fill(work, counts, present, cells, ending)
        number = table.probes
        while number != NONE:
            probe = probes[number]
            one = other = _DRAWING * length
            if probe.top < RANK_COUNT:
                one, other = work.by_top[probe.top].one, work.by_top[probe.top].other
            probe.cell = max(cells[one + probe.place], cells[other + probe.place])
            number = probe.next
