"""The sweep as the coach uses it: in memory of a fixed size, and only where it is quick."""

from typing import TypeAlias

import numpy as np

from holeinone.coach.exact import goals
from holeinone.coach.exact.multisets import COUNT_LINES, fill_counts, lay_out
from holeinone.coach.exact.sweep_kernel import PROBE, WORK, attach, sweep
from holeinone.coach.exact.tables import STEP, STEPS_A_TABLE, TABLE, make_plan
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.packed_view import PackedView
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper, share_with_kernels
from holeinone.native.lanes import BLOCK_BYTES
from holeinone.native.vectors import count_bits, word

Exact: TypeAlias = Record

EXACT_EFFORT = 30_000_000  # in cells, so that advice is the same on every machine
_A_TABLE = 450  # cells that take as long as planning one table, and as the gaps in its row
_LONGEST_ROW, _MOST_CELLS, _MOST_TABLES = 1 << 18, 13 << 20, 1 << 17
_LANES = BLOCK_BYTES // 4
MOST_PROBES = 1 << 15

EXACT = np.dtype(
    [
        ("cells", "i4", _MOST_CELLS),
        ("counts", "f4", _LONGEST_ROW * COUNT_LINES),
        ("present", "i2", _LONGEST_ROW // _LANES),
        ("starts", "i8", _MOST_TABLES),
        ("tables", TABLE, _MOST_TABLES),
        ("steps", STEP, _MOST_TABLES * STEPS_A_TABLE),
        ("places", "i4", 2 * _MOST_TABLES),
        ("probes", PROBE, MOST_PROBES),
        ("work", WORK),
        *((name, "i8") for name in ("place_count", "probe_count", "most_strokes")),
    ]
)

share_with_kernels(goals.utility_scale, goals.utility_worth)


@helper
def plan_within(packed: PackedView, exact: Exact, effort: int) -> bool:
    """Plans a sweep, if one fits the effort and the memory.

    A move may lengthen a row's gaps, but never adds a multiset: a game that is exact stays so.
    """
    lay_out(packed, exact.work.multisets, word(_LANES))
    length = exact.work.multisets.length
    if length > _LONGEST_ROW:
        return False
    most = min(_MOST_TABLES, MOST_SLOTS + effort // (exact.work.multisets.count + _A_TABLE))
    exact.probe_count, exact.place_count = 0, 64
    while exact.place_count < 2 * most:
        exact.place_count *= 2
    places = exact.places[: exact.place_count]
    rows = make_plan(packed, exact.work.plan, exact.tables[:most], exact.steps[:], places)
    return bool(0 < rows <= min(_MOST_TABLES, _MOST_CELLS // length))


@helper
def ask_for(exact: Exact, occupied: int, faces: int, top: int, place: int) -> None:
    probe = exact.probes[exact.probe_count]
    probe.occupied, probe.faces, probe.top, probe.place = occupied, faces, top, place
    exact.probe_count += 1


@helper
def sweep_planned(packed: PackedView, exact: Exact) -> None:
    work, probes, tables = exact.work, exact.probes[: exact.probe_count], exact.tables[:]
    attach(packed, tables, exact.places[: exact.place_count], probes)
    room = (exact.counts[:], exact.present[:], exact.cells[:], exact.starts[:])
    fill_counts(work.multisets, room[0], room[1])
    for row in range(work.plan.rows):
        exact.starts[row] = row * work.multisets.length
    exact.most_strokes = count_bits(packed.occupied) + packed.stock
    work.scale.won, work.scale.lost, work.scale.stroke = goals.utility_scale(exact.most_strokes)
    sweep(packed, work, tables, exact.steps[:], room, probes, word(0), work.plan.tables)


@helper
def answer_to(exact: Exact, probe: int) -> tuple[float, float]:
    """The chance of winning, and the strokes to come."""
    return goals.utility_worth(exact.probes[probe].cell, exact.most_strokes)
