"""A whole hint as one entry: the chosen run, the others, and the one that tempts most."""

import numpy as np

from holeinone.coach import calibration
from holeinone.coach.choosing import (
    HINT_EFFORT,
    MIND,
    SHUFFLE,
    STOCK,
    Mind,
    choice_effort,
    contest,
    line_up,
    pick_rival,
)
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.lines import order_after
from holeinone.coach.network import NETWORK
from holeinone.coach.packed_view import PACKED_VIEW, PackedView, fitting, free_among
from holeinone.coach.ranking import RANKING, Question, Ranking, rank_runs
from holeinone.coach.search import survey
from holeinone.native.compiling import helper
from holeinone.native.entries import entry
from holeinone.native.vectors import lowest_bit, word

QUESTION = np.dtype(
    [
        ("network", NETWORK),
        ("packed", PACKED_VIEW),
        ("corrections", "f8", calibration.SHAPE),
        ("shuffle", SHUFFLE),
    ]
)


@helper
def _first_slots(packed: PackedView, mind: Mind) -> int:
    """Where the leading run can begin, in any order with the same effect."""
    best, starts = mind.field.entries[0], 0
    untried = free_among(packed, packed.occupied, packed.occupied) & fitting(packed, packed.top)
    while untried:
        slot = lowest_bit(untried)
        untried &= untried - 1
        stop = best.occupied, best.top
        run = order_after(packed, mind.memory.runs, stop, 1 << slot, packed.rank[slot])
        starts |= (run >= 0) << slot
    return starts or 1 << STOCK


@helper
def first_choice(question: Question, mind: Mind) -> None:
    """Surveys the view, and leaves the run that the coach plays first in `mind.field`."""
    packed, network = question.packed, question.network
    line_up(mind, question.shuffle, survey(packed, network, mind.memory, word(EXACT_EFFORT)))
    contest(packed, network, mind, choice_effort(packed), word(0))


@helper
def second_look(question: Question, mind: Mind) -> None:
    """Searches the first choice against the best that begins otherwise. The better is the hint."""
    pick_rival(mind, _first_slots(question.packed, mind))
    contest(question.packed, question.network, mind, word(HINT_EFFORT), word(2))


@entry(QUESTION, MIND, RANKING)
def hint(question: Question, mind: Mind, ranking: Ranking) -> None:
    """The mind keeps its sweep, so that a reason can weigh other runs."""
    first_choice(question, mind)
    second_look(question, mind)
    rank_runs(question, mind, ranking)
