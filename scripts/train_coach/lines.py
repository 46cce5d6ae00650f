"""Short lines from where a search might begin, and a target for each stop along them.

Where an exact sweep is quick, it gives the targets. In a larger position, a target is the mean
over the next card plus part of the later surprises, as in TD(λ).
"""

import numpy as np

from holeinone.coach.exact.tables import face_shift
from holeinone.coach.exact.within_effort import (
    EXACT,
    answer_to,
    ask_for,
    plan_within,
    sweep_planned,
)
from holeinone.coach.limits import MOST_FEATURES
from holeinone.coach.network import Network, describe
from holeinone.coach.packed_view import (
    PACKED_VIEW,
    RANK_BITS,
    RANK_COUNT,
    TO_BE_DRAWN,
    PackedView,
    next_to_turn,
    reveal,
)
from holeinone.coach.rough import list_columns, sweep_roughly
from holeinone.coach.runs import PLAYS_ON, list_runs, scrambled
from holeinone.coach.search import (
    GAME_OVER,
    MEMORY,
    NO_LIMIT,
    first_look,
    list_promising,
    look_ahead,
    mark_of_turn,
    top_after,
    utility,
)
from holeinone.native.arrays import Floats, Record, Records
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import count_bits, lowest_bit, word

SAMPLE = np.dtype(
    [
        ("features", "i2", MOST_FEATURES),
        ("rough", "f4", 2),
        ("count", "i4"),
        *((name, "f4", 2) for name in ("target", "first_look")),
        ("strayed", "i4"),
    ]
)
_SEEN = 1 << 16
BENCH = np.dtype(
    [
        ("memory", MEMORY),
        ("exact", EXACT),
        ("seen", "i8", _SEEN),  # the stops that have a sample already
        ("views", PACKED_VIEW, 2),  # where the search began, and where its line has come to
        ("turned", "i8"),
    ]
)
START, _NOW = range(2)
_TRACE = 0.7  # how much of a later surprise is passed back
_WILD_NOISE = 5.0  # in strokes
_STRAYING = 0.25  # the coach must also judge the runs that it would not play


@helper
def _turn_card(packed: PackedView, chance: float) -> int:
    """Returns a number for the card and its place."""
    rank, place = 0, int(chance * (packed.stock + count_bits(packed.hidden)))
    while place >= packed.unseen[rank]:
        rank, place = rank + 1, place - packed.unseen[rank]
    slot = -1 if packed.top == TO_BE_DRAWN else next_to_turn(packed, packed.occupied)
    reveal(packed, slot, rank, word(1))
    if slot < 0:
        packed.top = rank
    return mark_of_turn(slot, rank)


@helper
def _play_a_run(bench: Record, network: Network, noise: float, chance: float) -> None:
    """The network's choice or, given a noise, one of the longer runs."""
    packed, memory, chosen, most = bench.views[_NOW], bench.memory, 0, -np.inf
    runs = memory.runs
    if noise:
        count = list_runs(packed, runs, packed.occupied, packed.top, True)
    else:
        count = list_promising(packed, network, memory, (packed.occupied, packed.top, bench.turned))
    for run in range(count):
        if runs.then[run] != PLAYS_ON:
            occupied, top = runs.occupied[run], top_after(runs, run)
            if noise:
                merit = (run + 1) * chance * 977 % 1 * noise - count_bits(occupied)
            else:
                merit = utility(*first_look(packed, network, memory, occupied, top, bench.turned))
            if merit > most:
                chosen, most = run, merit
    packed.occupied, packed.top = runs.occupied[chosen], top_after(runs, chosen)


@helper
def _is_new(bench: Record) -> bool:
    packed = bench.views[_NOW]
    stop = packed.occupied << RANK_BITS | packed.top
    key = scrambled(scrambled(stop) + bench.turned + bench.memory.search)
    is_new: bool = bench.seen[key >> 32 & _SEEN - 1] != key
    bench.seen[key >> 32 & _SEEN - 1] = key
    return is_new


@helper
def _begin_line(bench: Record) -> PackedView:
    bench.views[_NOW], bench.turned = bench.views[START], 0
    return bench.views[_NOW]


@kernel
def begin_search(bench: Record) -> int:
    """Returns how many tables the rough sweep has."""
    packed, memory = bench.views[START], bench.memory
    memory.search, memory.limit = memory.search + 1, NO_LIMIT
    tables = list_columns(packed, memory.sweeps.rough) if packed.rough_figures else 0
    sweep_roughly(packed, memory.sweeps.rough)
    return tables


@kernel
def play_on(bench: Record, network: Network, noise: float, dice: Floats) -> bool:
    """A run, and the card after it. Returns whether the game goes on."""
    packed = _begin_line(bench)
    _play_a_run(bench, network, noise, dice[0])
    if packed.top == GAME_OVER:
        return False
    _turn_card(packed, dice[1])
    bench.views[START], bench.memory.search = packed, bench.memory.search + 1
    return True


@kernel
def look_along(bench: Record, network: Network, lines: Floats, samples: Records) -> int:
    """Plays a line for each row of dice. Returns how many samples they made."""
    memory, count = bench.memory, 0
    for dice in lines:
        packed, first = _begin_line(bench), count
        for step in range(len(dice)):
            strays = dice[step, 0] < _STRAYING
            _play_a_run(bench, network, _WILD_NOISE * strays, dice[step, 1])
            occupied, top, turned = packed.occupied, packed.top, bench.turned
            if top == GAME_OVER:
                break
            if _is_new(bench) or count > first:
                sample, count = samples[count], count + 1
                sample.strayed = strays
                sample.count = describe(packed, memory.sweeps.rough, sample, occupied, top)
                value = first_look(packed, network, memory, occupied, top, turned)
                sample.first_look[0], sample.first_look[1] = value
                value = look_ahead(packed, network, memory, (occupied, top), turned, word(1))
                sample.target[0], sample.target[1] = value
            bench.turned += _turn_card(packed, dice[step, 2])
        for index in range(count - 1, first, -1):
            later = samples[index]
            for figure in range(0 if later.strayed else 2):
                surprise = later.target[figure] - later.first_look[figure]
                samples[index - 1].target[figure] += _TRACE * surprise
    return count


@kernel
def plan_sweep(bench: Record, effort: int) -> bool:
    return plan_within(bench.views[START], bench.exact, effort)


@helper
def _ask_for_here(bench: Record) -> None:
    start, packed, faces, place = bench.views[START], bench.views[_NOW], 0, 0
    shown = start.hidden & ~packed.hidden & packed.occupied
    while shown:
        slot, shown = lowest_bit(shown), shown & shown - 1
        faces |= packed.rank[slot] + 1 << face_shift(start, slot)
    for rank in range(RANK_COUNT):
        place += packed.unseen[rank] * bench.exact.work.multisets.offsets[rank]
    ask_for(bench.exact, packed.occupied, faces, packed.top, place)


@kernel
def sweep_along(bench: Record, network: Network, lines: Floats, samples: Records) -> int:
    """The same once a sweep is planned. Its targets cost nothing, so the lines wander widely."""
    count = 0
    for dice in lines:
        packed = _begin_line(bench)
        for step in range(len(dice)):
            _play_a_run(bench, network, _WILD_NOISE, dice[step, 1])
            if packed.top == GAME_OVER:
                break
            if _is_new(bench):
                sample, count = samples[count], count + 1
                rough = bench.memory.sweeps.rough
                sample.count = describe(packed, rough, sample, packed.occupied, packed.top)
                _ask_for_here(bench)
            bench.turned += _turn_card(packed, dice[step, 2])
    sweep_planned(bench.views[START], bench.exact)
    for number in range(count):
        samples[number].target[0], samples[number].target[1] = answer_to(bench.exact, number)
    return count
