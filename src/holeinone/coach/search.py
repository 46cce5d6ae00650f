"""Looking ahead: the exact mean over the cards that may come, and the best run after each.

A *stop* is where a run ends: the slots still occupied, and the top rank. Its value is the chance
of winning and the strokes still to come. Depth counts cards turned; at depth 0 the network judges.
Where an exact sweep fits the effort, its values stand in for all of that.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach import values
from holeinone.coach.exact.stops import MOST_STOPS, ask_for_stop, stop_value
from holeinone.coach.exact.within_effort import EXACT, plan_within, sweep_planned
from holeinone.coach.network import SCRATCH, Network, estimate
from holeinone.coach.packed_view import (
    RANK_BITS,
    RANK_COUNT,
    TO_BE_DRAWN,
    PackedView,
    next_to_turn,
    reveal,
)
from holeinone.coach.rough import MOST_DRAWS, ROUGH, rough_value, sweep_roughly
from holeinone.coach.runs import DRAWS, ENDS, MOST_RUNS, PLAYS_ON, RUNS, list_runs, scrambled
from holeinone.coach.values import STROKE_COST
from holeinone.native.arrays import Record, Records
from holeinone.native.compiling import helper, kernel
from holeinone.native.memory import CACHE_LINE
from holeinone.native.vectors import count_bits, word

Memory: TypeAlias = Record

GAME_OVER = TO_BE_DRAWN + 1  # as a top rank
MOST_DEPTH, _DEPTH_BITS = 12, 4
NO_LIMIT = 2**62  # to the work
_WIDTH = 3  # runs that are searched further, after a card has turned up
_FEW_RUNS, _FAR = 5, 1.5  # in strokes
_CACHE_SIZE = 1 << 16
_NONE_TURNED = word(0)
_AT_ONCE = word(0)  # as a depth

_STOP = np.dtype([("occupied", "i8"), ("top", "i8"), ("win", "f8"), ("strokes", "f8")])
_KNOWN = np.dtype([("key", "i8"), ("win", "f4"), ("strokes", "f4")])
# A search uses only one of the two sweeps, so they share their room.
_SWEEPS = np.dtype(
    {
        "names": ["exact", "rough"],
        "formats": [EXACT, ROUGH],
        "offsets": [0, 0],
        "itemsize": -(-max(EXACT.itemsize, ROUGH.itemsize) // CACHE_LINE) * CACHE_LINE,
    }
)
MEMORY = np.dtype(
    [
        ("sweeps", _SWEEPS),
        ("scratch", SCRATCH),
        ("runs", RUNS),
        ("known", _KNOWN, _CACHE_SIZE),
        ("shortlists", _STOP, (MOST_DEPTH + 1) * (_WIDTH + 1)),
        ("outcomes", "f8", (MOST_DEPTH + 1, RANK_COUNT, 2)),
        ("values", "f8", (2 * MOST_RUNS, 2)),
        ("search", "i8"),  # a new number hides what earlier searches left in `known`
        ("work", "i8"),  # positions that the network has judged
        ("limit", "i8"),
        ("is_exact", "i8"),
    ]
)


utility, noise = helper(values.utility), helper(values.noise)


@helper
def mark_of_turn(slot: int, rank: int) -> int:
    """Summed over the cards turned since the search began, it tells their positions apart."""
    return scrambled((slot + 2) * 16 + rank + 0x5DEECE66D)


@helper
def _address(memory: Memory, occupied: int, top: int, turned: int, depth: int) -> tuple[int, int]:
    key = scrambled((occupied << RANK_BITS | top) << _DEPTH_BITS | depth) + turned
    return key >> 32 & _CACHE_SIZE - 1, key ^ scrambled(memory.search)


@helper
def first_look(
    packed: PackedView, network: Network, memory: Memory, occupied: int, top: int, turned: int
) -> tuple[float, float]:
    """A stop's value at depth 0. `turned` identifies the cards turned since the search began."""
    if top == GAME_OVER:
        return 1.0 * (occupied == 0), 1.0 * count_bits(occupied)
    address, key = _address(memory, occupied, top, turned, 0)
    entry = memory.known[address]
    if entry.key != key:
        win, strokes = estimate(packed, network, memory.scratch, memory.sweeps.rough, occupied, top)
        entry.key, entry.win, entry.strokes = key, win, max(strokes, 1.0 * (top == TO_BE_DRAWN))
        memory.work += 1
    return 1.0 * entry.win, 1.0 * entry.strokes


@helper
def top_after(runs: Record, run: int) -> int:
    then = runs.then[run]
    top: int = TO_BE_DRAWN if then == DRAWS else GAME_OVER if then == ENDS else runs.top[run]
    return top


@helper
def _sink(stops: Records, first: int, last: int) -> None:
    """Moves the last stop to its place in a list that has the best first."""
    for place in range(last, first, -1):
        one, other = stops[place], stops[place - 1]
        if utility(one.win, one.strokes) <= utility(other.win, other.strokes):
            return
        one.occupied, other.occupied = other.occupied, one.occupied
        one.top, other.top = other.top, one.top
        one.win, other.win = other.win, one.win
        one.strokes, other.strokes = other.strokes, one.strokes


@helper
def _contenders(stops: Records, first: int, count: int, depth: int) -> int:
    best = stops[first]
    least = utility(best.win, best.strokes) - noise(best.win) / (1 + depth)
    while utility(stops[first + count - 1].win, stops[first + count - 1].strokes) < least:
        count -= 1
    return count


@helper
def _rough_strokes(packed: PackedView, memory: Memory, run: int) -> float:
    return rough_value(memory.sweeps.rough, memory.runs.occupied[run], packed.stock)[1]


@helper
def list_promising(
    packed: PackedView, network: Network, memory: Memory, position: tuple[int, ...]
) -> int:
    """Lists the runs. One that draws where the rough values put it far behind is no stop.

    The more chance there is of losing, the more strokes it may be worth to hold cards back.
    """
    (occupied, top, turned), runs, best, fewest = position, memory.runs, -1, np.inf
    count = list_runs(packed, runs, occupied, top, True)
    for run in range(count if count > _FEW_RUNS else 0):
        if runs.then[run] == DRAWS and _rough_strokes(packed, memory, run) < fewest:
            best, fewest = run, _rough_strokes(packed, memory, run)
    if best >= 0:
        win = first_look(packed, network, memory, runs.occupied[best], word(TO_BE_DRAWN), turned)[0]
        most = fewest + _FAR + (1 - win) / STROKE_COST / 2
        for run in range(1, count):
            if runs.then[run] == DRAWS and _rough_strokes(packed, memory, run) > most:
                runs.then[run] = PLAYS_ON
    return count


@helper
def _shortlist(
    packed: PackedView,
    network: Network,
    memory: Memory,
    position: tuple[int, ...],
    first: int,
    width: int,
) -> int:
    """Puts the best few stops of a position in `memory.shortlists`, from `first` on."""
    runs, turned, count = memory.runs, position[2], 0
    for run in range(list_promising(packed, network, memory, position)):
        if runs.then[run] != PLAYS_ON:
            stop = memory.shortlists[first + count]
            stop.occupied, stop.top = runs.occupied[run], top_after(runs, run)
            value = first_look(packed, network, memory, stop.occupied, stop.top, turned)
            stop.win, stop.strokes = value
            _sink(memory.shortlists, first, first + count)
            count = min(count + 1, width)
    return count


@helper
def look_ahead(
    packed: PackedView, network: Network, memory: Memory, stop: Record, turned: int, depth: int
) -> tuple[float, float]:
    """A stop's value at depth 1 or more. `memory.outcomes[depth]` gets it for each rank."""
    occupied, top = stop
    slot = -1 if top == TO_BE_DRAWN else next_to_turn(packed, occupied)
    unseen = packed.stock + count_bits(packed.hidden)
    stops, first = memory.shortlists, depth * (_WIDTH + 1)
    width = 1 if depth == 1 else _WIDTH
    deepest = min(depth, unseen) - 1
    win = strokes = 0.0
    for rank in range(RANK_COUNT):
        share = packed.unseen[rank] / unseen
        if not share or memory.work > memory.limit:
            continue
        reveal(packed, slot, rank, 1)
        then = turned + mark_of_turn(slot, rank)
        position = (occupied, rank if slot < 0 else top, then)
        count = _shortlist(packed, network, memory, position, first, width)
        for ahead in range(1, deepest + 1):
            count = _contenders(stops, first, count, ahead - 1)
            if count == 1 and ahead < deepest:
                continue
            for place in range(first, first + count):
                each = stops[place]
                if each.top != GAME_OVER:
                    address, key = _address(memory, each.occupied, each.top, then, ahead)
                    entry = memory.known[address]
                    if entry.key != key:
                        later = (each.occupied, each.top)
                        value = look_ahead(packed, network, memory, later, then, ahead)
                        entry.win, entry.strokes = value
                        entry.key = key if memory.work <= memory.limit else 0
                    each.win, each.strokes = entry.win, entry.strokes
                _sink(stops, first, place)
        reveal(packed, slot, rank, -1)
        outcome = memory.outcomes[depth, rank]
        outcome[0], outcome[1] = stops[first].win, stops[first].strokes + (slot < 0)
        win, strokes = win + share * outcome[0], strokes + share * outcome[1]
    return win, strokes


@helper
def most_depth(packed: PackedView, memory: Memory) -> int:
    unseen: int = packed.stock + count_bits(packed.hidden)
    return 0 if memory.is_exact else min(unseen, MOST_DRAWS if packed.rough_figures else MOST_DEPTH)


@helper
def _sweep_exactly(packed: PackedView, memory: Memory, count: int, effort: int) -> bool:
    runs, exact = memory.runs, memory.sweeps.exact
    if count > MOST_STOPS or not plan_within(packed, exact, effort):
        return False
    for run in range(count):
        if runs.then[run] != PLAYS_ON and runs.then[run] != ENDS:
            ask_for_stop(packed, exact, runs.occupied[run], top_after(runs, run))
    sweep_planned(packed, exact)
    return True


@kernel
def weigh(
    packed: PackedView, network: Network, memory: Memory, occupied: int, top: int, depth: int
) -> tuple[float, float]:
    """The value of a surveyed run's stop. It is void if `memory.work` has passed `memory.limit`."""
    if memory.is_exact and top != GAME_OVER:
        return stop_value(memory.sweeps.exact, occupied, top, memory.outcomes[depth])
    if depth == 0 or top == GAME_OVER:
        return first_look(packed, network, memory, occupied, top, _NONE_TURNED)
    return look_ahead(packed, network, memory, (occupied, top), _NONE_TURNED, depth)


@kernel
def survey(packed: PackedView, network: Network, memory: Memory, exact_effort: int) -> int:
    """Starts a search. Lists the view's own runs, with their first looks in `memory.values`."""
    runs, memory.search, memory.work = memory.runs, memory.search + 1, 0
    count = list_runs(packed, runs, packed.occupied, packed.top, True)
    memory.is_exact = _sweep_exactly(packed, memory, count, exact_effort)
    if not memory.is_exact:
        sweep_roughly(packed, memory.sweeps.rough)
    for run in range(count):
        if runs.then[run] != PLAYS_ON:
            value = weigh(
                packed, network, memory, runs.occupied[run], top_after(runs, run), _AT_ONCE
            )
            memory.values[run, 0], memory.values[run, 1] = value
    return count
