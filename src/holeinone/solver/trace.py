"""From a finished sweep back to a line of play, for each lane."""

from typing import NamedTuple

import numpy as np

from holeinone.native.arrays import Integers, Record
from holeinone.native.compiling import helper
from holeinone.native.vectors import WORDS, lowest_bit
from holeinone.rules.cards import DECK
from holeinone.solver.layout import CHAIN_ROOM, CODE, FREE_SHIFT, LEFT_SHIFT, MOST_CHAINS

DRAWN = -1  # in a line, which otherwise holds slots
_MOST_SEARCHES = 1 << 20  # then `tried` has no room for a search's number

_STEP = np.dtype([(name, "i8") for name in ("index", "link", "chain")])
PATH = np.dtype([("steps", _STEP, len(DECK) + 2), ("searches", "i8")])


class Swept(NamedTuple):
    """A finished sweep, and room to search it in."""

    entries: Integers
    index_of: Integers
    shifts: Integers
    first: int
    lanes: Record
    drawn_at: Integers
    kept: int  # words of it for each tableau
    path: Record
    tried: Integers  # by tableau: the last search that came to it, and by which chains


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
def _is_untried(swept: Swept, index: int, chain: int) -> bool:
    tried, search = swept.tried[index], swept.path.searches
    if tried >> MOST_CHAINS != search:
        tried = search << MOST_CHAINS
    swept.tried[index] = tried | 1 << chain
    return not tried >> chain & 1


@helper
def _find_run(swept: Swept, end: int, word: int, bit: int, must_be_stuck: bool) -> int:
    """Takes cards back from a tableau, depth first, until one could follow the draw `bit`.

    Returns how many. They are in `path.steps` from 1 on, the run's last card first.
    """
    entries, shifts, lanes, steps = swept.entries, swept.shifts, swept.lanes, swept.path.steps
    swept.path.searches = swept.path.searches % _MOST_SEARCHES + 1
    if swept.path.searches == 1:
        swept.tried[:] = 0
    steps[0].index, steps[0].chain, depth = end, 0, 0
    while depth >= 0:
        step, chain = steps[depth], steps[depth].chain
        if chain == len(shifts) - 1:
            depth -= 1
            continue
        step.chain += 1
        entry = entries[step.index]
        link = _link(entry, shifts, chain)
        if link == chain * CHAIN_ROOM:
            continue
        if depth:
            may_lead_on = lanes.follows[link, step.link, word] >> bit & 1 == 1
        else:
            may_lead_on = not must_be_stuck or _is_stuck(
                entry, shifts, lanes.follows[link], word, bit
            )
        index = swept.index_of[(entry & CODE) - (1 << shifts[chain])] if may_lead_on else -1
        if index >= swept.first and _is_untried(swept, index, chain):
            depth += 1
            steps[depth].index, steps[depth].link, steps[depth].chain = index, link, 0
            if (swept.drawn_at[index * swept.kept + word] & lanes.fits[link, word]) >> bit & 1:
                break
    return depth


@helper
def best_end(lanes: Record, left: int, lane: int, width: int) -> tuple[int, int]:
    """The fewest cards left, of so many at the start, and the fewest draws before that last run."""
    for level in range(left):
        bits = lanes.reached[level, lane % WORDS] >> lane // WORDS * width & (1 << width) - 1
        if bits:
            return level, lowest_bit(bits)
    return left, 0


@helper
def trace(layout: Record, swept: Swept, batch: Record, lane: int) -> None:
    """Writes a scored deck's best line."""
    entries, lanes, deck, steps = swept.entries, swept.lanes, batch.decks[lane], swept.path.steps
    word, base, left = lane % WORDS, lane // WORDS * batch.width, entries[swept.first] >> LEFT_SHIFT
    level, draws = best_end(lanes, left, lane, batch.width)
    index = lanes.witness[level, word * 64 + base + draws] if level < left else swept.first
    deck.length = left - level + deck.draws
    deck.line[:] = DRAWN
    at, must_be_stuck = left - level + draws, False
    while index != swept.first:
        count = _find_run(swept, index, word, base + draws, must_be_stuck)
        for step in range(1, count + 1):
            deck.line[at - step] = layout.slots[steps[step].link]
        at, index, must_be_stuck = at - count, steps[count].index, layout.strict == 1
        while draws:  # take back draws until one must have come after a run
            at, draws = at - 1, draws - 1
            if not swept.drawn_at[index * swept.kept + word] >> base + draws & 1:
                break
            if must_be_stuck and not _is_stuck(
                entries[index], swept.shifts, lanes.fits, word, base + draws
            ):
                break
