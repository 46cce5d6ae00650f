"""A whole hint as one kernel, which the package calls and the page runs as WebAssembly."""

import numpy as np

from holeinone.coach import calibration
from holeinone.coach.contest import (
    HINT_EFFORT,
    SHUFFLE,
    STOCK,
    Mind,
    choice_effort,
    contest,
    line_up,
    pick_rival,
)
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.network import NETWORK
from holeinone.coach.packed_view import (
    PACKED_VIEW,
    RANK_COUNT,
    TO_BE_DRAWN,
    PackedView,
    fitting,
    free_among,
)
from holeinone.coach.ranking import Question, Ranking, rank_runs
from holeinone.coach.runs import list_runs
from holeinone.coach.search import survey
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import lowest_bit, word

QUESTION = np.dtype(
    [
        ("network", NETWORK),
        ("packed", PACKED_VIEW),  # but for `slots_of`, which the kernel works out
        ("corrections", "f8", calibration.SHAPE),
        ("shuffle", SHUFFLE),
    ]
)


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
def _ends_alike(packed: PackedView, occupied: int, top: int, last: int, other_last: int) -> bool:
    """Whether a run with this stop could end on another rank than `last`, to the same effect."""
    free = free_among(packed, occupied, occupied)
    is_stuck = not free & fitting(packed, other_last)
    if top == TO_BE_DRAWN:
        return is_stuck or not packed.strict
    is_over = not occupied or (is_stuck and not packed.stock and not free & packed.hidden)
    return is_over or other_last == last


@kernel
def first_slots(packed: PackedView, runs: Record, occupied: int, top: int, last: int) -> int:
    """Where a run's cards can begin, in any order with the same effect. It ends on rank `last`."""
    cards = packed.occupied ^ occupied
    starts, untried = 0, free_among(packed, cards, packed.occupied) & fitting(packed, packed.top)
    while untried:
        slot = lowest_bit(untried)
        untried &= untried - 1
        _show_only(packed, cards)
        count = list_runs(packed, runs, packed.occupied ^ 1 << slot, packed.rank[slot], True)
        _show_only(packed, packed.occupied)
        for run in range(count):
            if runs.occupied[run] == occupied:
                starts |= _ends_alike(packed, occupied, top, last, runs.top[run]) << slot
    return starts if cards else 1 << STOCK


@kernel
def hint(question: Question, mind: Mind, answer: Ranking) -> None:
    """Fills the answer. The mind keeps its sweep, so that a reason can weigh other runs."""
    packed, network, memory = question.packed, question.network, mind.memory
    _show_only(packed, packed.occupied)
    line_up(mind, question.shuffle, survey(packed, network, memory, word(EXACT_EFFORT)))
    contest(packed, network, mind, choice_effort(packed), word(0))
    best = mind.field.entries[0]
    last = packed.rank[mind.tree[best.run].slot] if best.run else packed.top
    pick_rival(mind, first_slots(packed, memory.runs, best.occupied, best.top, last))
    contest(packed, network, mind, word(HINT_EFFORT), word(2))
    rank_runs(question, mind, answer)
