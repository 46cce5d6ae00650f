"""A sweep of any size, as Python uses it: views in, and their exact worth out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from holeinone.coach.exact.goals import Goal
from holeinone.coach.exact.multisets import COUNT_LINES, fill_counts, lay_out
from holeinone.coach.exact.rows import Rows
from holeinone.coach.exact.size import table_count
from holeinone.coach.exact.sweep_kernel import PROBE, WORK, attach, sweep
from holeinone.coach.exact.tables import STEP, STEPS_A_TABLE, TABLE, make_plan
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.packed_view import (
    RANK_BITS,
    RANK_COUNT,
    TO_BE_DRAWN,
    PackedView,
    packed_view_of,
)
from holeinone.native.arrays import Integers, Record, Records
from holeinone.native.lanes import BLOCK_BYTES
from holeinone.native.memory import aligned_zeros, new_record
from holeinone.rules.cards import RANK_OF, UNSEEN
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View, without

Progress = Callable[[int, int], None]  # is given the tables done, and how many there are

_CELLS_AT_ONCE = 10_000_000  # between chances to show progress and to notice Ctrl-C
_FIRST_ROOM = 500_000
_ROWS_A_TABLE = MOST_SLOTS * (RANK_COUNT + 1)  # a bound: each slot may have shown any rank


class Plan(NamedTuple):
    tables: Records
    steps: Records
    places: Integers


class Sweep:
    """Everything that can follow from a view. It is planned at once, and valued on request."""

    def __init__(self, view: View) -> None:
        self.view, self.packed, self.work = view, packed_view_of(view), new_record(WORK)
        self.plan = _planned(self.packed, self.work, table_count(view))

    def cells_at(
        self, asked: Sequence[tuple[View, Move]], goal: Goal, progress: Progress | None = None
    ) -> Integers:
        packed, work, (tables, steps, index) = self.packed, self.work, self.plan
        lanes = BLOCK_BYTES // np.dtype(goal.cell).itemsize
        lay_out(packed, work["multisets"], lanes)
        probes = np.array([self._probe(*each) for each in asked], PROBE)
        length, total = int(work["multisets"]["length"]), int(work["plan"]["tables"])
        tables["probes"][:total] = -1
        if attach(packed, tables, index, probes):
            raise ValueError("a position cannot be reached from the view that was swept")
        counts = aligned_zeros(length * COUNT_LINES, goal.count)
        present = np.empty(length // lanes, np.int16)
        fill_counts(work["multisets"], counts, present)
        work["scale"] = goal.scale(self.view)
        at_once = max(1, _CELLS_AT_ONCE // length)
        with Rows(int(work["plan"]["rows"]), length, goal.cell, at_once * _ROWS_A_TABLE) as rows:
            room = (counts, present, rows.cells, rows.starts)
            for first in range(0, total, at_once):
                last = min(total, first + at_once)
                with rows.at_hand(tables, steps, first, last):
                    sweep(packed, work, tables, steps, room, probes, first, last)
                if progress:
                    progress(last, total)
        return probes["cell"]

    def moves_at(
        self, views: Sequence[View], goal: Goal, progress: Progress | None = None
    ) -> list[dict[Move, float]]:
        """The worth of each legal move in these later views. Strokes are those still to come."""
        asked = [(view, move) for view in views for move in view.legal]
        cells = iter(self.cells_at(asked, goal, progress).tolist())
        return [{move: goal.worth(next(cells), self.view) for move in view.legal} for view in views]

    def _probe(self, view: View, move: Move) -> tuple[int, ...]:
        after = view if move == DRAW else without(view, [move])
        was_hidden = (after.tableau[s] for s, c in enumerate(self.view.tableau) if c == UNSEEN)
        faces = sum(
            RANK_OF.get(card or "", -1) + 1 << RANK_BITS * at for at, card in enumerate(was_hidden)
        )
        offsets = self.work["multisets"]["offsets"].tolist()
        place = sum(offsets[RANK_OF[card]] for card in view.unseen)
        return after.occupied, faces, TO_BE_DRAWN if move == DRAW else RANK_OF[move], place, 0, 0


def _planned(packed: PackedView, work: Record, at_most: int) -> Plan:
    """Few of the tables may be within reach of the stock, so the room grows until they fit."""
    room = 1 << min(at_most + 4 * MOST_SLOTS, _FIRST_ROOM).bit_length()
    while True:
        plan = Plan(
            np.empty(room, TABLE),
            np.empty(room * STEPS_A_TABLE, STEP),
            np.empty(2 * room, np.int32),
        )
        if make_plan(packed, work["plan"], *plan):
            return plan
        room *= 4
