"""Looking ahead: the exact mean over the cards that may come, and the best run after each.

A *stop* is where a run ends: the slots still occupied, and the top rank. Its value is the chance
of winning and the strokes still to come. Depth counts cards turned; at depth 0 the network judges.
"""

from typing import Any, TypeAlias

import numpy as np

from holeinone.coach import values
from holeinone.coach.network import SCRATCH, Network, estimate
from holeinone.coach.runs import DRAWS, ENDS, MOST_RUNS, PLAYS_ON, RUNS, list_runs, scrambled
from holeinone.coach.sight import RANK_COUNT, TO_BE_DRAWN, Sight, next_to_turn, reveal
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import count_bits

Memory: TypeAlias = Any

GAME_OVER = TO_BE_DRAWN + 1  # as a top rank
MOST_DEPTH = 12
_WIDEST, _USUAL_WIDTH = 12, 3
ENDGAME = 3  # with this few cards unseen, no run is dropped for looking worse
_CACHE_SIZE = 1 << 16
_NONE_TURNED: Any = np.int64(0)  # for a plain 0, Numba would compile the search once more

_STOP = np.dtype([("occupied", "i8"), ("top", "i8"), ("win", "f8"), ("strokes", "f8")])
_KNOWN = np.dtype([("key", "i8"), ("win", "f4"), ("strokes", "f4")])
MEMORY = np.dtype(
    [
        ("scratch", SCRATCH),
        ("runs", RUNS),
        ("known", _KNOWN, _CACHE_SIZE),
        ("shortlists", _STOP, (MOST_DEPTH + 1) * (_WIDEST + 1)),
        ("outcomes", "f8", (MOST_DEPTH + 1, RANK_COUNT, 2)),
        ("values", "f8", (2 * MOST_RUNS, 2)),
        ("search", "i8"),  # a new number hides what earlier searches left in `known`
        ("work", "i8"),  # positions that the network has judged
        ("limit", "i8"),
    ]
)


utility, noise = helper(values.utility), helper(values.noise)


@helper
def _address(memory: Memory, occupied: int, top: int, turned: int, depth: int) -> tuple[int, int]:
    key = scrambled((occupied << 4 | top) << 4 | depth) + turned
    return key >> 32 & _CACHE_SIZE - 1, key ^ scrambled(memory.search)


@helper
def first_look(
    sight: Sight, network: Network, memory: Memory, occupied: int, top: int, turned: int
) -> tuple[float, float]:
    """A stop's value at depth 0. `turned` identifies the cards turned since the search began."""
    if top == GAME_OVER:
        return 1.0 * (occupied == 0), 1.0 * count_bits(occupied)
    address, key = _address(memory, occupied, top, turned, 0)
    entry = memory.known[address]
    if entry.key != key:
        win, strokes = estimate(sight, network, memory.scratch, occupied, top)
        entry.key, entry.win, entry.strokes = key, win, max(strokes, 1.0 * (top == TO_BE_DRAWN))
        memory.work += 1
    return 1.0 * entry.win, 1.0 * entry.strokes


@helper
def top_after(runs: Any, run: int) -> int:
    then = runs.then[run]
    top: int = TO_BE_DRAWN if then == DRAWS else GAME_OVER if then == ENDS else runs.top[run]
    return top


@helper
def _sink(stops: Any, first: int, last: int) -> None:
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
def _contenders(stops: Any, first: int, count: int, depth: int) -> int:
    best = stops[first]
    least = utility(best.win, best.strokes) - noise(best.win) / (1 + depth)
    while utility(stops[first + count - 1].win, stops[first + count - 1].strokes) < least:
        count -= 1
    return count


@helper
def _shortlist(
    sight: Sight, network: Network, memory: Memory, position: Any, first: int, width: int
) -> int:
    """Puts the best few stops of a position in `memory.shortlists`, from `first` on."""
    occupied, top, turned = position
    runs, count = memory.runs, 0
    for run in range(list_runs(sight, runs, occupied, top, True)):
        if runs.then[run] != PLAYS_ON:
            stop = memory.shortlists[first + count]
            stop.occupied, stop.top = runs.occupied[run], top_after(runs, run)
            value = first_look(sight, network, memory, stop.occupied, stop.top, turned)
            stop.win, stop.strokes = value
            _sink(memory.shortlists, first, first + count)
            count = min(count + 1, width)
    return count


@helper
def look_ahead(
    sight: Sight, network: Network, memory: Memory, stop: Any, turned: int, depth: int
) -> tuple[float, float]:
    """A stop's value at depth 1 or more. `memory.outcomes[depth]` gets it for each rank."""
    occupied, top = stop
    slot = -1 if top == TO_BE_DRAWN else next_to_turn(sight, occupied)
    unseen = sight.stock + count_bits(sight.hidden)
    stops, first = memory.shortlists, depth * (_WIDEST + 1)
    width = 1 if depth == 1 else _WIDEST if unseen <= ENDGAME else _USUAL_WIDTH
    deepest = min(depth, unseen) - 1
    win = strokes = 0.0
    for rank in range(RANK_COUNT):
        share = sight.unseen[rank] / unseen
        if not share or memory.work > memory.limit:
            continue
        reveal(sight, slot, rank, 1)
        then = turned + scrambled((slot + 2) * 16 + rank + 0x5DEECE66D)
        position = (occupied, rank if slot < 0 else top, then)
        count = _shortlist(sight, network, memory, position, first, width)
        for ahead in range(1, deepest + 1):
            if unseen > ENDGAME:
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
                        value = look_ahead(sight, network, memory, later, then, ahead)
                        entry.win, entry.strokes = value
                        entry.key = key if memory.work <= memory.limit else 0
                    each.win, each.strokes = entry.win, entry.strokes
                _sink(stops, first, place)
        reveal(sight, slot, rank, -1)
        outcome = memory.outcomes[depth, rank]
        outcome[0], outcome[1] = stops[first].win, stops[first].strokes + (slot < 0)
        win, strokes = win + share * outcome[0], strokes + share * outcome[1]
    return win, strokes


@kernel
def survey(sight: Sight, network: Network, memory: Memory) -> int:
    """Lists the runs from the sight's own position, with their first looks in `memory.values`."""
    runs = memory.runs
    count = list_runs(sight, runs, sight.occupied, sight.top, True)
    for run in range(count):
        if runs.then[run] != PLAYS_ON:
            occupied, top = runs.occupied[run], top_after(runs, run)
            value = first_look(sight, network, memory, occupied, top, _NONE_TURNED)
            memory.values[run, 0], memory.values[run, 1] = value
    return count


@kernel
def weigh(
    sight: Sight, network: Network, memory: Memory, occupied: int, top: int, depth: int
) -> tuple[float, float]:
    """A stop's value. It is void if `memory.work` has passed `memory.limit`."""
    if depth == 0 or top == GAME_OVER:
        return first_look(sight, network, memory, occupied, top, _NONE_TURNED)
    return look_ahead(sight, network, memory, (occupied, top), _NONE_TURNED, depth)
