"""Every table that can follow from a view, the steps between them, and an order to value them in.

A *table* is the slots still occupied, and the ranks turned up in slots that the view has face
down. A *step* plays a card or, where a face-down card has come free, turns that up. Each step has a
row of cells, which the table that it leads to fills and the table that it leaves then uses up.

The tallest column changes least often, and a row is reused as soon as it is free. So only a fifth
of the rows exist at once, and a new one is still in the cache.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach.exact.size import MOST_HIDDEN
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.packed_view import RANK_BITS, RANK_COUNT, RANK_MASK, PackedView, free_among
from holeinone.coach.runs import scrambled
from holeinone.native.arrays import Integers, Record, Records
from holeinone.native.compiling import helper, inlined, kernel
from holeinone.native.vectors import count_bits, lowest_bit, word

Plan: TypeAlias = Record

NONE = -1
SPARE_ROWS = RANK_COUNT + 2  # a margin, the value of drawing, and of playing on each rank
NOT_TURNING = RANK_MASK
STEPS_A_TABLE = 8  # more than the usual mean, for sizing arrays

TABLE = np.dtype(
    [
        ("occupied", "i8"),
        ("faces", "i8"),  # four bits for each face-down slot: 0, or the rank turned up plus one
        ("steps", "i4"),  # the first of those that leave it
        ("arrivals", "i4"),  # the first of a linked list
        ("probes", "i4"),  # likewise
        ("due", "i4"),  # not about this table: which one takes this place in the order
        ("tops", "i2"),  # the ranks that may be on the waste on arrival, as bits
        ("best_tops", "i2"),  # those with which the stock may be as long as `stock`
        ("stock", "i1"),
        ("turning", "i1"),  # while a card is to be turned up, the rank on the waste
        ("step_count", "i1"),
        ("is_ordered", "i1"),
    ]
)
STEP = np.dtype(
    [
        ("to", "i4"),
        ("next", "i4"),  # arrival at the same table
        ("row", "i4"),
        ("top", "i2"),
        ("turned", "i1"),
        ("waits", "i1"),  # 1 if it plays from the column that changes least often
    ]
)
PLAN = np.dtype(
    [
        ("slots", "i8", MOST_SLOTS),  # in the order in which their steps are listed
        ("spent", "i8", 2),  # by `waits`
        *((name, "i8") for name in ("tables", "steps", "ordered", "rows")),
    ]
)


@inlined
def face_shift(packed: PackedView, slot: int) -> int:
    shift: int = RANK_BITS * count_bits(packed.hidden & (1 << slot) - 1)
    return shift


@inlined
def slot_to_turn(packed: PackedView, occupied: int, faces: int) -> int:
    waiting = free_among(packed, packed.hidden, occupied)
    while waiting and faces >> face_shift(packed, lowest_bit(waiting)) & RANK_MASK:
        waiting &= waiting - 1
    return lowest_bit(waiting) if waiting else NONE


@inlined
def find(
    packed: PackedView, tables: Records, index: Integers, occupied: int, faces: int, top: int
) -> tuple[int, int]:
    """A table's place in the hash table `index`, which may be vacant, and its `turning`."""
    turning = (
        top if packed.hidden and slot_to_turn(packed, occupied, faces) != NONE else NOT_TURNING
    )
    place = scrambled((occupied << RANK_BITS | turning) + scrambled(faces)) >> 24 & len(index) - 1
    while index[place] != NONE:
        held = tables[index[place]]
        if held.occupied == occupied and held.faces == faces and held.turning == turning:
            break
        place = place + 1 & len(index) - 1
    return place, turning


@inlined
def _arrive(
    packed: PackedView,
    plan: Plan,
    tables: Records,
    index: Integers,
    position: tuple[int, ...],
    stock: int,
) -> int:
    occupied, faces, top = position
    place, turning = find(packed, tables, index, occupied, faces, top)
    if index[place] == NONE:
        index[place], new = plan.tables, tables[plan.tables]
        plan.tables += 1
        new.occupied, new.faces, new.turning = occupied, faces, turning
        new.arrivals = new.probes = new.stock = NONE
        new.tops = new.is_ordered = 0
    table = tables[index[place]]
    if stock > table.stock:
        table.stock, table.best_tops = stock, 0
    table.tops |= 1 << top
    table.best_tops |= (stock == table.stock) << top
    number: int = index[place]
    return number


@inlined
def _link(plan: Plan, tables: Records, steps: Records, to: int, top: int) -> Record:
    step = steps[plan.steps]
    step.to, step.top, step.waits = to, top, 0
    step.next, tables[to].arrivals = tables[to].arrivals, plan.steps
    plan.steps += 1
    return step


@helper
def _followers(packed: PackedView, tops: int) -> int:
    ranks = 0
    while tops:
        ranks |= packed.follows[lowest_bit(tops)]
        tops &= tops - 1
    return ranks


@helper
def _add_turns(
    packed: PackedView, plan: Plan, tables: Records, steps: Records, index: Integers, table: Record
) -> None:
    shift = face_shift(packed, slot_to_turn(packed, table.occupied, table.faces))
    for rank in range(RANK_COUNT):
        copies = packed.unseen[rank]
        for other in range(MOST_HIDDEN):
            copies -= table.faces >> RANK_BITS * other & RANK_MASK == rank + 1
        if copies > 0:
            position = (table.occupied, table.faces | rank + 1 << shift, word(table.turning))
            to = _arrive(packed, plan, tables, index, position, word(table.stock))
            _link(plan, tables, steps, to, position[2]).turned = rank


@helper
def _add_plays(
    packed: PackedView,
    plan: Plan,
    tables: Records,
    steps: Records,
    index: Integers,
    table: Record,
    after_a_draw: int,
) -> None:
    """Leaves out a card that the stock is too short to reach."""
    at_once = _followers(packed, word(table.best_tops))
    later = (_followers(packed, word(table.tops)) | after_a_draw) * (table.stock > 0)
    slowest = _column(packed, plan.slots[0])
    for place in range(count_bits(packed.occupied)):
        slot = plan.slots[place]
        if table.occupied & (packed.covers[slot] | 1 << slot) != 1 << slot:
            continue
        rank, faces = packed.rank[slot], table.faces
        if packed.hidden >> slot & 1:
            rank = (faces >> face_shift(packed, slot) & RANK_MASK) - 1
            faces &= ~(RANK_MASK << face_shift(packed, slot))
        if (at_once | later) >> rank & 1:
            stock = table.stock - 1 + (at_once >> rank & 1)
            position = (table.occupied ^ 1 << slot, faces, rank)
            to = _arrive(packed, plan, tables, index, position, stock)
            _link(plan, tables, steps, to, rank).waits = slowest >> slot & 1


@inlined
def _column(packed: PackedView, slot: int) -> int:
    column: int = (packed.above[slot] | packed.below[slot] | 1 << slot) & packed.occupied
    return column


@helper
def _precedence(packed: PackedView, slot: int) -> int:
    """Few rows are in use at once if the tallest column changes least often."""
    column = _column(packed, slot)
    height = 0 if column & packed.hidden else count_bits(column)
    precedence: int = (height * MOST_SLOTS - lowest_bit(column)) * MOST_SLOTS - slot
    return precedence


@helper
def _sort_slots(packed: PackedView, plan: Plan) -> None:
    count = 0
    for slot in range(MOST_SLOTS):
        if packed.occupied >> slot & 1:
            place = count
            while place and _precedence(packed, plan.slots[place - 1]) < _precedence(packed, slot):
                plan.slots[place] = plan.slots[place - 1]
                place -= 1
            plan.slots[place], count = slot, count + 1


@helper
def _order(plan: Plan, tables: Records, steps: Records, number: int) -> None:
    """Puts a table after all that it leads to, and gives each arrival a row.

    `plan.spent` heads a list of the steps whose rows are free again, linked through their `to`.
    The last freed is the first taken, while it is still in the processor's cache. Rows that wait
    long are never lent to the others, so only they need be put in a file if memory is short.
    """
    table = tables[number]
    for leaving in range(table.steps, table.steps + table.step_count):
        if not tables[steps[leaving].to].is_ordered:
            _order(plan, tables, steps, word(steps[leaving].to))
    table.is_ordered, tables[plan.ordered].due = 1, number
    plan.ordered += 1
    arrival = table.arrivals
    while arrival != NONE:
        step = steps[arrival]
        spent, arrival = plan.spent[step.waits], step.next
        if spent == NONE:
            step.row, plan.rows = plan.rows, plan.rows + 1
        else:
            step.row, plan.spent[step.waits] = steps[spent].row, steps[spent].to
    for leaving in range(table.steps, table.steps + table.step_count):
        step = steps[leaving]
        step.to, plan.spent[step.waits] = plan.spent[step.waits], leaving


@kernel
def make_plan(
    packed: PackedView, plan: Plan, tables: Records, steps: Records, index: Integers
) -> int:
    """Returns the rows that a sweep needs, or 0 if the arrays are too short.

    The length of `index` is a power of two, and more than that of `tables`.
    """
    if count_bits(packed.hidden) > MOST_HIDDEN:
        return 0
    for place in range(len(index)):
        index[place] = NONE
    plan.tables, plan.steps, plan.ordered, plan.rows = 0, 0, 0, SPARE_ROWS
    plan.spent[0] = plan.spent[1] = NONE
    _sort_slots(packed, plan)
    after_a_draw = word(0)
    for rank in range(RANK_COUNT):
        after_a_draw |= packed.follows[rank] * (packed.unseen[rank] > 0)
    _arrive(packed, plan, tables, index, (packed.occupied, word(0), packed.top), packed.stock)
    number = 0
    while number < plan.tables:  # breadth first, so a table's arrivals are all known by its turn
        if plan.tables + MOST_SLOTS > len(tables) or plan.steps + MOST_SLOTS > len(steps):
            return 0
        table, number = tables[number], number + 1
        table.steps = plan.steps
        if table.turning == NOT_TURNING:
            _add_plays(packed, plan, tables, steps, index, table, after_a_draw)
        else:
            _add_turns(packed, plan, tables, steps, index, table)
        table.step_count = plan.steps - table.steps
    _order(plan, tables, steps, word(0))
    rows: int = plan.rows
    return rows
