"""The luck of a card: the value after it, less the mean over the cards that could have come."""

import numpy as np

from holeinone.coach import calibration
from holeinone.coach.choosing import MIND, Mind, unseen_count
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.hint import QUESTION
from holeinone.coach.limits import MOST_TURNED
from holeinone.coach.packed_view import RANK_COUNT, TO_BE_DRAWN, next_to_turn, reveal
from holeinone.coach.ranking import Question
from holeinone.coach.search import NO_LIMIT, survey, weigh
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.entries import entry
from holeinone.native.vectors import word

# A run's stop and how deep it was searched, and the ranks that turned up there, in slot order.
TURNS = np.dtype(
    [
        *((name, "i8") for name in ("occupied", "top", "is_draw", "depth", "count")),
        ("ranks", "i8", MOST_TURNED),
        *((name, "f8", MOST_TURNED) for name in ("lucks", "win_lucks")),
    ]
)


@helper
def _weigh_turn(question: Question, mind: Mind, turns: Record, turn: int) -> None:
    packed, memory, unseen = question.packed, mind.memory, unseen_count(question.packed)
    depth, top = (
        max(1, min(turns.depth - turn, unseen)),
        TO_BE_DRAWN if turns.is_draw else turns.top,
    )
    memory.limit = NO_LIMIT
    weigh(packed, question.network, memory, turns.occupied, top, depth)
    turns.lucks[turn] = turns.win_lucks[turn] = 0.0
    for rank in range(RANK_COUNT):
        if packed.unseen[rank]:
            win, strokes = memory.outcomes[depth, rank, 0], memory.outcomes[depth, rank, 1]
            if not memory.is_exact:
                win, strokes = calibration.corrected(question.corrections, unseen - 1, win, strokes)
            surprise = (rank == turns.ranks[turn]) - packed.unseen[rank] / unseen
            turns.lucks[turn] += surprise * strokes
            turns.win_lucks[turn] += surprise * win


@entry(QUESTION, MIND, TURNS)
def weigh_turns(question: Question, mind: Mind, turns: Record) -> None:
    """The mind must have surveyed the question. Two cards count as one after the other."""
    packed = question.packed
    for turn in range(turns.count):
        if turn:
            packed.occupied, packed.top = turns.occupied, turns.top
            for rank in range(RANK_COUNT):
                packed.slots_of[rank] &= turns.occupied
            reveal(packed, next_to_turn(packed, turns.occupied), turns.ranks[turn - 1], word(1))
            survey(packed, question.network, mind.memory, word(EXACT_EFFORT))
        _weigh_turn(question, mind, turns, turn)
