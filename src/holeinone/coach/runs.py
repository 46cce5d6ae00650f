"""Every run that can be played from a position, as a tree. Two orders of one run count once."""

from typing import TypeAlias

import numpy as np

from holeinone.coach.packed_view import (
    EMPTY_WASTE,
    RANK_BITS,
    RANK_MASK,
    PackedView,
    fitting,
    free_among,
)
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import lowest_bit

Runs: TypeAlias = Record

_BURIED = RANK_MASK  # as a top rank

# A shuffled deal seldom has a tenth of this; a sorted one has millions, and is cut short.
MOST_RUNS = 1 << 14
ROOM = MOST_RUNS + 1024  # for finishing the run in hand
_SEEN_BITS = 16

# What follows a run.
PLAYS_ON, DRAWS, TURNS, ENDS = range(4)

_BY_RUN = ("occupied", "free", "top", "parent", "slot", "then", "stuck", "waiting")
RUNS = np.dtype(
    [
        *((name, np.int64, ROOM) for name in _BY_RUN),
        ("seen", np.int64, 1 << _SEEN_BITS),
        ("listing", np.int64),
    ]
)


@helper
def scrambled(number: int) -> int:
    number = (number ^ number >> 31) * 0x2545F4914F6CDD1D
    return (number ^ number >> 29) * 0x1CE4E5B9BF58476D


@helper
def _is_new(runs: Runs, occupied: int, top: int) -> bool:
    key = occupied << RANK_BITS | top
    place = scrambled(key) >> 40 & (1 << _SEEN_BITS) - 1
    key ^= scrambled(runs.listing)
    known: bool = runs.seen[place] == key
    runs.seen[place] = key
    return not known


@kernel
def list_runs(packed: PackedView, runs: Runs, occupied: int, top: int, stop_at_turns: bool) -> int:
    """Fills `runs` and returns how many. Run 0 is the empty one, and a parent comes first."""
    runs.listing += 1
    runs.occupied[0], runs.top[0], runs.parent[0], runs.waiting[0] = occupied, top, -1, 0
    runs.free[0] = free_among(packed, occupied, occupied)
    count = waiting = 1
    while waiting:
        waiting -= 1
        run = runs.waiting[waiting]
        occupied, top, free = runs.occupied[run], runs.top[run], runs.free[run]
        playable = free & fitting(packed, top)
        runs.stuck[run] = playable == 0
        runs.then[run] = PLAYS_ON
        if stop_at_turns and free & packed.hidden:
            runs.then[run] = TURNS
            continue
        if not occupied or not (playable or packed.stock):
            runs.then[run] = ENDS
        elif packed.stock and top != EMPTY_WASTE and not (playable and packed.strict):
            # A draw buries the top card, so runs that differ only in that are one.
            is_repeat = stop_at_turns and not _is_new(runs, occupied, _BURIED)
            runs.then[run] = PLAYS_ON if is_repeat else DRAWS
        while playable and count < ROOM:
            slot = lowest_bit(playable)
            playable &= playable - 1
            rest = occupied ^ 1 << slot
            if _is_new(runs, rest, packed.rank[slot]):
                runs.occupied[count], runs.top[count] = rest, packed.rank[slot]
                runs.free[count] = free & rest | free_among(packed, packed.covered[slot], rest)
                runs.parent[count], runs.slot[count] = run, slot
                runs.waiting[waiting] = count
                count, waiting = count + 1, waiting + 1
                if count > MOST_RUNS:
                    break
    return count
