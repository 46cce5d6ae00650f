"""A whole hint as one kernel, which the package calls and the page runs as WebAssembly."""

from typing import Any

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
from holeinone.coach.ranking import Question, Ranking, rank_runs
from holeinone.coach.runs import list_runs
from holeinone.coach.search import survey
from holeinone.coach.sight import (
    RANK_COUNT,
    SIGHT,
    TO_BE_DRAWN,
    Sight,
    fitting,
    free_among,
)
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import lowest_bit, word

QUESTION = np.dtype(
    [
        ("network", NETWORK),
        ("sight", SIGHT),  # but for `slots_of`, which the kernel works out
        ("corrections", "f8", calibration.SHAPE),
        ("shuffle", SHUFFLE),
    ]
)


@helper
def _show_only(sight: Sight, slots: int) -> None:
    """Lets no card be played but the face-up ones in these slots."""
    for rank in range(RANK_COUNT):
        sight.slots_of[rank] = 0
    slots &= ~sight.hidden
    while slots:
        slot = lowest_bit(slots)
        slots &= slots - 1
        sight.slots_of[sight.rank[slot]] |= 1 << slot


@helper
def _ends_alike(sight: Sight, occupied: int, top: int, last: int, other_last: int) -> bool:
    """Whether a run with this stop could end on another rank than `last`, to the same effect."""
    free = free_among(sight, occupied, occupied)
    is_stuck = not free & fitting(sight, other_last)
    if top == TO_BE_DRAWN:
        return is_stuck or not sight.strict
    is_over = not occupied or (is_stuck and not sight.stock and not free & sight.hidden)
    return is_over or other_last == last


@kernel
def first_slots(sight: Sight, runs: Any, occupied: int, top: int, last: int) -> int:
    """Where a run's cards can begin, in any order with the same effect. It ends on rank `last`."""
    cards = sight.occupied ^ occupied
    starts, untried = 0, free_among(sight, cards, sight.occupied) & fitting(sight, sight.top)
    while untried:
        slot = lowest_bit(untried)
        untried &= untried - 1
        _show_only(sight, cards)
        count = list_runs(sight, runs, sight.occupied ^ 1 << slot, sight.rank[slot], True)
        _show_only(sight, sight.occupied)
        for run in range(count):
            if runs.occupied[run] == occupied:
                starts |= _ends_alike(sight, occupied, top, last, runs.top[run]) << slot
    return starts if cards else 1 << STOCK


@kernel
def hint(question: Question, mind: Mind, answer: Ranking) -> None:
    """Fills the answer. The mind keeps its sweep, so that a reason can weigh other runs."""
    sight, network, memory = question.sight, question.network, mind.memory
    _show_only(sight, sight.occupied)
    line_up(mind, question.shuffle, survey(sight, network, memory, word(EXACT_EFFORT)))
    contest(sight, network, mind, choice_effort(sight), word(0))
    best = mind.field.entries[0]
    last = sight.rank[mind.tree[best.run].slot] if best.run else sight.top
    pick_rival(mind, first_slots(sight, memory.runs, best.occupied, best.top, last))
    contest(sight, network, mind, word(HINT_EFFORT), word(2))
    rank_runs(question, mind, answer)
