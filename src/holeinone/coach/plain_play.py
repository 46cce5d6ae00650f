"""Players that follow plain rules. `_choose` decides from the view alone; `play_out` deals."""

from typing import NamedTuple

from holeinone.coach.packed_view import EMPTY_WASTE, RANK_COUNT, PackedView, next_to_turn, reveal
from holeinone.coach.runs import PLAYS_ON, Runs, list_runs, scrambled
from holeinone.native.arrays import Integers
from holeinone.native.compiling import helper, kernel
from holeinone.native.vectors import count_bits, lowest_bit

DRAWN = -1  # in a line, which otherwise holds slots

# What a card over a face-down one, and a unit of strain, are worth beside one more card in a run.
HOLE_WEIGHT, STRAIN_WEIGHT = 1.0, 6.0


class Habits(NamedTuple):
    """Which of the five strategies a player follows."""

    opening: bool
    hole: bool
    stock: bool
    runs: bool
    blockers: bool


@helper
def strain(packed: PackedView, occupied: int) -> float:
    """How hard the cards left are to place: many of a rank, with few neighbours to go on."""
    total = 0.0
    for rank in range(RANK_COUNT):
        waiting, neighbours = count_bits(packed.slots_of[rank] & occupied), 1
        for other in ((rank + 1) % RANK_COUNT, (rank + RANK_COUNT - 1) % RANK_COUNT):
            if packed.follows[other] >> rank & 1:
                neighbours += count_bits(packed.slots_of[other] & occupied) + packed.unseen[other]
        total += waiting * waiting / neighbours
    return total


@helper
def _plans(packed: PackedView, habits: Habits) -> bool:
    """Whether the player looks at whole runs here, or at one card."""
    return habits.opening if packed.top == EMPTY_WASTE else habits.runs


@helper
def _choose(packed: PackedView, runs: Runs, habits: Habits, dice: int) -> int:
    is_opening = packed.top == EMPTY_WASTE
    plans = _plans(packed, habits)
    over_hidden, hidden = 0, packed.hidden
    while hidden:
        over_hidden |= packed.above[lowest_bit(hidden)]
        hidden &= hidden - 1
    chosen, best = 0, -1e9
    for run in range(list_runs(packed, runs, packed.occupied, packed.top, False)):
        is_one_card = runs.parent[run] == 0
        # Unless the stock is kept for last, a run may stop wherever the rules allow a draw.
        may_stop = runs.stuck[run] or (not habits.stock and runs.then[run] != PLAYS_ON)
        if not (may_stop if plans or not run else is_one_card):
            continue
        taken = packed.occupied ^ runs.occupied[run]
        merit = count_bits(taken) + (scrambled(dice + run) >> 20 & 0xFFFFFF) * 1e-12
        if plans or not is_opening:
            merit += habits.hole * HOLE_WEIGHT * count_bits(taken & over_hidden)
            if habits.blockers:
                merit -= STRAIN_WEIGHT * strain(packed, runs.occupied[run])
        if merit > best:
            chosen, best = run, merit
    return chosen


@kernel
def play_out(
    packed: PackedView, runs: Runs, habits: Habits, ranks: Integers, dice: int, line: Integers
) -> int:
    """Plays to the end and returns the line's length. `ranks` has every card, as it was dealt."""
    length = 0
    while packed.occupied:
        dice = scrambled(dice + 1)
        run = _choose(packed, runs, habits, dice)
        if not (run or packed.stock):
            break
        draws = packed.stock and (_plans(packed, habits) or not run)
        end = length + count_bits(packed.occupied ^ runs.occupied[run])
        for place in range(end - 1, length - 1, -1):
            line[place], run = runs.slot[run], runs.parent[run]
        turned = False
        while length < end and not turned:  # a card that turns up may change the plan
            packed.occupied ^= 1 << line[length]
            packed.top, length = packed.rank[line[length]], length + 1
            while next_to_turn(packed, packed.occupied) >= 0:
                slot, turned = next_to_turn(packed, packed.occupied), True
                reveal(packed, slot, ranks[slot], 1)
        if draws and not turned and packed.occupied:
            packed.top = ranks[len(ranks) - packed.stock]
            reveal(packed, -1, packed.top, 1)
            line[length], length = DRAWN, length + 1
    return length
