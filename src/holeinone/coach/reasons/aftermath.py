"""The table that a run leaves, with a row for each rank. Any card that it frees is face down."""

from typing import TypeAlias

import numpy as np

from holeinone.coach.choosing import Mind
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.lines import LINE, Line, slots_among
from holeinone.coach.packed_view import (
    RANK_COUNT,
    TO_BE_DRAWN,
    PackedView,
    free_among,
    next_to_turn,
    reveal,
)
from holeinone.coach.ranking import Question
from holeinone.coach.reasons.names import named
from holeinone.coach.runs import MOST_RUNS, Runs, list_runs
from holeinone.coach.search import GAME_OVER, NO_LIMIT, weigh
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.vectors import count_bits, lowest_bit, word

Aftermath: TypeAlias = Record

DRAWS, TURNS, ENDS = named("draw"), named("turn"), named("end")

_ROW = np.dtype(
    [
        ("unseen", "i8"),
        ("cards", "i8"),  # those face up on the table, as bits
        ("partners", "i8"),  # cards that they could still go on: face up, unseen, or on top
        ("length", "i8"),  # of the longest run of face-up cards, if this rank comes next
        ("slots", "i8", MOST_SLOTS),
        *((name, "f8") for name in ("win", "strokes")),  # once it has been drawn
    ]
)
AFTERMATH = np.dtype(
    [
        ("line", LINE),
        ("ranks", _ROW, RANK_COUNT),
        ("ending", "i8"),
        ("played", "i8"),  # since the runs parted, as bits
        ("reach", "i8"),  # those cards, and the face-up ones that can follow a card turning up
        ("free", "i8"),  # how many cards are
        ("turns", "i8"),
        ("over", "i8"),  # cards left over face-down ones
        ("near", "i8"),  # face-down cards with one card left over them
        ("is_counted", "i8"),  # no listing of runs was cut short
    ]
)


@helper
def ending_of(line: Line) -> int:
    return DRAWS if line.top == TO_BE_DRAWN else ENDS if line.top == GAME_OVER else TURNS


@helper
def _longest(packed: PackedView, runs: Runs, after: Aftermath, top: int) -> int:
    """Lists the runs of face-up cards that go on this rank, and returns the longest."""
    count, longest = list_runs(packed, runs, after.line.occupied, top, False), 0
    after.is_counted &= count <= MOST_RUNS
    for run in range(count):
        if count_bits(runs.occupied[run]) < count_bits(runs.occupied[longest]):
            longest = run
    return longest


@helper
def _start_run(packed: PackedView, runs: Runs, after: Aftermath, rank: int) -> None:
    line, row = after.line, after.ranks[rank]
    slot = -1 if after.ending == DRAWS else next_to_turn(packed, line.occupied)
    reveal(packed, slot, rank, word(1))
    run = _longest(packed, runs, after, rank if slot < 0 else line.top)
    reveal(packed, slot, rank, word(-1))
    row.length = count_bits(line.occupied ^ runs.occupied[run])
    for place in range(row.length - 1, -1, -1):
        row.slots[place], run = runs.slot[run], runs.parent[run]


@helper
def _count_ranks(packed: PackedView, runs: Runs, after: Aftermath) -> None:
    for rank in range(RANK_COUNT):
        row = after.ranks[rank]
        row.unseen, row.cards = packed.unseen[rank], packed.slots_of[rank] & after.line.occupied
        row.partners = row.length = 0
        if row.unseen and after.ending != ENDS:
            _start_run(packed, runs, after, rank)
    for top in range(RANK_COUNT):
        count = count_bits(after.ranks[top].cards) + packed.unseen[top] + (top == after.line.top)
        for rank in range(RANK_COUNT):
            after.ranks[rank].partners += count * (packed.follows[top] >> rank & 1)


@helper
def _count_face_down(packed: PackedView, after: Aftermath) -> None:
    occupied, hidden, over = after.line.occupied, packed.hidden, 0
    after.turns, after.near = count_bits(free_among(packed, hidden, occupied)), 0
    while hidden:
        above = packed.above[lowest_bit(hidden)] & occupied
        hidden &= hidden - 1
        over |= above
        after.near += count_bits(above) == 1
    after.over = count_bits(over)


@helper
def describe(question: Question, mind: Mind, after: Aftermath, shared: int) -> None:
    """Fills the rest from `after.line`, whose first `shared` moves another run has too."""
    packed, memory, line = question.packed, mind.memory, after.line
    after.ending = ending_of(line)
    after.played = packed.occupied ^ line.occupied ^ slots_among(line, shared)
    after.free = count_bits(free_among(packed, line.occupied, line.occupied))
    after.reach, after.is_counted = count_bits(after.played), 1
    _count_face_down(packed, after)
    _count_ranks(packed, memory.runs, after)
    if after.ending == TURNS:
        onward = _longest(packed, memory.runs, after, line.top)
        after.reach += count_bits(line.occupied ^ memory.runs.occupied[onward])
    if after.ending == DRAWS:
        memory.limit = NO_LIMIT
        weigh(packed, question.network, memory, line.occupied, line.top, word(1))
        for rank in range(RANK_COUNT):
            row = after.ranks[rank]
            row.win, row.strokes = memory.outcomes[1, rank, 0], memory.outcomes[1, rank, 1]
