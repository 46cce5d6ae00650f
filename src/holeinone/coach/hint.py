"""A whole hint as one kernel, which the package calls and the page runs as WebAssembly."""

from typing import Any, TypeAlias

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
    unseen_count,
)
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.network import NETWORK
from holeinone.coach.runs import list_runs
from holeinone.coach.search import survey
from holeinone.coach.sight import (
    MOST_SLOTS,
    RANK_COUNT,
    SIGHT,
    TO_BE_DRAWN,
    Sight,
    fitting,
    free_among,
)
from holeinone.native.compiling import helper, kernel, share_with_kernels
from holeinone.native.vectors import lowest_bit, word

Question: TypeAlias = Any
Answer: TypeAlias = Any

QUESTION = np.dtype(
    [
        ("network", NETWORK),
        ("sight", SIGHT),  # but for `slots_of`, which the kernel works out
        ("corrections", "f8", calibration.SHAPE),
        ("draws", "i8"),
        ("shuffle", SHUFFLE),
    ]
)
# The run is the first `length` of `slots`, where STOCK is a draw.
ANSWER = np.dtype(
    [
        *((name, "f8") for name in ("win_chance", "strokes")),
        *((name, "i8") for name in ("exact", "length")),
        ("slots", "i8", MOST_SLOTS + 1),
    ]
)

share_with_kernels(calibration.log_odds, calibration.terms, calibration.dot, calibration.corrected)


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


@helper
def _answer(question: Question, mind: Mind, answer: Answer) -> None:
    best, unseen = mind.field.entries[0], unseen_count(question.sight)
    win, strokes, answer.exact = best.win, best.strokes, mind.memory.is_exact
    if not answer.exact:
        win, strokes = calibration.corrected(question.corrections, unseen, win, strokes)
    answer.win_chance, answer.strokes = win, 1 + question.draws + strokes
    length, run = 0, best.run
    while run:
        length, run = length + 1, mind.tree[run].parent
    answer.slots[length], answer.length = STOCK, length + (best.top == TO_BE_DRAWN)
    run = best.run
    while run:
        length -= 1
        answer.slots[length], run = mind.tree[run].slot, mind.tree[run].parent


@kernel
def hint(question: Question, mind: Mind, answer: Answer) -> None:
    """Fills the answer. `mind.field` is left with the best run and its rival, for the reason."""
    sight, network, memory = question.sight, question.network, mind.memory
    _show_only(sight, sight.occupied)
    line_up(mind, question.shuffle, survey(sight, network, memory, word(EXACT_EFFORT)))
    contest(sight, network, mind, choice_effort(sight), word(0))
    best = mind.field.entries[0]
    last = sight.rank[mind.tree[best.run].slot] if best.run else sight.top
    pick_rival(mind, first_slots(sight, memory.runs, best.occupied, best.top, last))
    contest(sight, network, mind, word(HINT_EFFORT), word(2))
    _answer(question, mind, answer)
