"""A run as its moves in order, and the point where two of them part."""

from typing import TypeAlias

import numpy as np

from holeinone.coach.choosing import STOCK, Entry, Mind
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.packed_view import RANK_COUNT, TO_BE_DRAWN, PackedView, fitting, free_among
from holeinone.coach.runs import ENDS, TURNS, Runs, list_runs
from holeinone.coach.search import GAME_OVER
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.vectors import count_bits, lowest_bit

Line: TypeAlias = Record

# The run is the first `length` of `slots`, where STOCK is a draw. Strokes are those to come.
LINE = np.dtype(
    [
        *((name, "f8") for name in ("win", "strokes")),
        *((name, "i8") for name in ("occupied", "top", "depth", "length")),
        ("slots", "i8", MOST_SLOTS + 1),
    ]
)


@helper
def slots_among(line: Line, count: int) -> int:
    """The cards among its first moves, as bits."""
    slots = 0
    for place in range(count):
        slots |= (line.slots[place] != STOCK) << line.slots[place]
    return slots


@helper
def find_stop(packed: PackedView, line: Line) -> None:
    """Works out `occupied` and `top` from its moves."""
    last = line.slots[line.length - 1]
    line.occupied = packed.occupied ^ slots_among(line, line.length)
    if last == STOCK:
        line.top = TO_BE_DRAWN
    elif free_among(packed, packed.hidden, line.occupied):
        line.top = packed.rank[last]
    else:
        line.top = GAME_OVER


@helper
def has_stop(line: Line, occupied: int, top: int) -> bool:
    return bool(line.occupied == occupied and line.top == top)


@helper
def _end_at(packed: PackedView, line: Line, occupied: int, top: int) -> int:
    """Returns how many cards it plays, whose slots are still to be filled in."""
    cards: int = count_bits(packed.occupied ^ occupied)
    line.occupied, line.top = occupied, top
    line.slots[cards], line.length = STOCK, cards + (top == TO_BE_DRAWN)
    return cards


@helper
def trace(packed: PackedView, mind: Mind, entry: Entry, line: Line) -> None:
    """Gives a line the moves and the stop of a run in the contest."""
    run = entry.run
    for place in range(_end_at(packed, line, entry.occupied, entry.top) - 1, -1, -1):
        line.slots[place], run = mind.tree[run].slot, mind.tree[run].parent


@helper
def top_if_stopped(runs: Runs, run: int) -> int:
    """The top rank of a listed run's stop, even where another order of it has stood for that."""
    then = runs.then[run]
    top: int = runs.top[run] if then == TURNS else GAME_OVER if then == ENDS else TO_BE_DRAWN
    return top


@helper
def end_with(packed: PackedView, runs: Runs, run: int, line: Line) -> None:
    """Makes a listed run the end of a line. The moves before the listing began stay as they are."""
    place = _end_at(packed, line, runs.occupied[run], top_if_stopped(runs, run))
    while run:
        place -= 1
        line.slots[place], run = runs.slot[run], runs.parent[run]


@helper
def _show_only(packed: PackedView, slots: int) -> None:
    """Lets no card be played but the face-up ones in these slots."""
    for rank in range(RANK_COUNT):
        packed.slots_of[rank] = 0
    slots &= ~packed.hidden
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        packed.slots_of[packed.rank[slot]] |= 1 << slot


@helper
def order_after(packed: PackedView, runs: Runs, stop: tuple[int, int], first: int, on: int) -> int:
    """Lists the ways to a stop once the slots `first` are played, the last of them of rank `on`.

    Returns one of them, or -1.
    """
    occupied, top = stop
    if first & occupied:
        return -1
    _show_only(packed, packed.occupied ^ occupied)
    count = list_runs(packed, runs, packed.occupied ^ first, on, True)
    _show_only(packed, packed.occupied)
    must_be_stuck = top == GAME_OVER or (top == TO_BE_DRAWN and packed.strict != 0)
    for run in range(count):
        is_alike = runs.occupied[run] == occupied and top_if_stopped(runs, run) == top
        if is_alike and not (must_be_stuck and runs.free[run] & fitting(packed, runs.top[run])):
            return run
    return -1


@helper
def part(packed: PackedView, runs: Runs, fixed: Line, other: Line) -> int:
    """How many of one line's moves the other can begin with. The other is put in that order."""
    for shared in range(min(fixed.length, other.length) - 1, 0, -1):
        first, on = slots_among(fixed, shared), packed.rank[fixed.slots[shared - 1]]
        run = order_after(packed, runs, (other.occupied, other.top), first, on)
        if run >= 0:
            for place in range(shared):
                other.slots[place] = fixed.slots[place]
            end_with(packed, runs, run, other)
            return shared
    return 0
