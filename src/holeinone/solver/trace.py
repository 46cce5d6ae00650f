"""From a finished sweep back to a line of play, for each lane."""

from typing import NamedTuple

import numpy as np

from holeinone.native.arrays import Integers, Record, Records
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import WORDS, lowest_bit
from holeinone.solver.tableaus import CHAIN_ROOM, CODE, FREE_SHIFT, LEFT_SHIFT

DRAWN = -1  # in a line, which otherwise holds links

STEP = np.dtype([("index", np.int32), ("link", np.int32), ("later", np.int32)])


class Swept(NamedTuple):
    """A finished sweep, and room to search it in."""

    entries: Integers
    index_of: Integers
    shifts: Integers
    first: int
    lanes: Record
    drawn_at: Integers
    steps: Records
    tried: Integers


@helper
def _link(entry: int, shifts: Integers, chain: int) -> int:
    """The card last played from a chain; the next one is one link on."""
    link: int = chain * CHAIN_ROOM + ((entry & (1 << shifts[chain + 1]) - 1) >> shifts[chain])
    return link


@helper
def _is_stuck(entry: int, shifts: Integers, fitting: Integers, word: int, bit: int) -> bool:
    """Whether no free card's row of `fitting` has this bit."""
    for chain in range(len(shifts) - 1):
        is_free = entry >> FREE_SHIFT + chain & 1
        if is_free and fitting[_link(entry, shifts, chain) + 1, word] >> bit & 1:
            return False
    return True


@helper
def _find_run(swept: Swept, end: int, word: int, bit: int, must_be_stuck: bool) -> int:
    """Takes cards back from a tableau, breadth first, until one could follow the draw `bit`.

    Returns that step of `steps`: the run's first card.
    """
    entries, shifts, lanes, steps = swept.entries, swept.shifts, swept.lanes, swept.steps
    steps[0].index, steps[0].link = end, DRAWN
    count, at, found = 1, 0, 0
    while not found and at < count:
        entry, later = entries[steps[at].index], steps[at].link
        for chain in range(len(shifts) - 1):
            link = _link(entry, shifts, chain)
            if link == chain * CHAIN_ROOM or (
                at and not lanes.follows[link, later, word] >> bit & 1
            ):
                continue
            index = swept.index_of[(entry & CODE) - (1 << shifts[chain])]
            if index < swept.first or swept.tried[index] >> chain & 1:
                continue
            if must_be_stuck and not (
                at or _is_stuck(entry, shifts, lanes.follows[link], word, bit)
            ):
                continue
            swept.tried[index] |= 1 << chain
            steps[count].index, steps[count].link, steps[count].later = index, link, at
            if (swept.drawn_at[index * WORDS + word] & lanes.fits[link, word]) >> bit & 1:
                found = count
            count += 1
        at += 1
    for step in range(count):
        swept.tried[steps[step].index] = 0
    return found


@helper
def _trace_lane(
    swept: Swept, lane: int, width: int, stock: int, strict: bool, line: Integers
) -> int:
    """Writes the best line at the end of `line`, and returns where it starts.

    Returns -1 if the lane was too narrow to tell: it holds no win, and the stock is longer.
    """
    entries, lanes, first = swept.entries, swept.lanes, swept.first
    word, base, at = lane % WORDS, lane // WORDS * width, len(line)
    index, draws = first, 0
    for level in range(entries[first] >> LEFT_SHIFT):
        bits = lanes.reached[level, word] >> base & (1 << width) - 1
        if bits:
            draws = lowest_bit(bits)
            index = lanes.witness[level, word * 64 + base + draws]
            break
    if entries[index] >> LEFT_SHIFT:
        if width <= stock:
            return -1
        for _ in range(stock - draws):
            at -= 1
            line[at] = DRAWN
    must_be_stuck = False
    while index != first:
        step = _find_run(swept, index, word, base + draws, must_be_stuck)
        index, must_be_stuck = swept.steps[step].index, strict
        at -= (entries[index] >> LEFT_SHIFT) - (entries[swept.steps[0].index] >> LEFT_SHIFT)
        place = at
        while step:
            line[place], step, place = swept.steps[step].link, swept.steps[step].later, place + 1
        while draws:  # take back draws until one must have come after a run
            at, draws = at - 1, draws - 1
            line[at] = DRAWN
            if not swept.drawn_at[index * WORDS + word] >> base + draws & 1:
                break
            if strict and not _is_stuck(
                entries[index], swept.shifts, lanes.fits, word, base + draws
            ):
                break
    return at


@kernel
def trace(
    swept: Swept, width: int, stock: int, strict: bool, lines: Integers, starts: Integers
) -> None:
    """Gives each lane its row of `lines`, and its place in `starts`."""
    for lane in range(len(lines)):
        starts[lane] = _trace_lane(swept, lane, width, stock, strict, lines[lane])
