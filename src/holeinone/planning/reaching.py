"""Lines that use only known cards, and end by turning up one that is not."""

import numpy as np

from holeinone.coach.runs import scrambled
from holeinone.native.arrays import Integers, Record
from holeinone.native.compiling import helper
from holeinone.odds.shuffles import NOT_SEEN
from holeinone.rules.cards import DECK
from holeinone.solver.layout import EMPTY_WASTE
from holeinone.solver.trace import DRAWN

_PLACES, _MEMORY = len(DECK), 1 << 17

STANDING = np.dtype([(name, "i8") for name in ("occupied", "stock", "top")])
# Where it ends, `top` is NOT_SEEN if it has drawn an unknown card.
WAY = np.dtype(
    [
        ("end", STANDING),
        ("line", "i8", _PLACES),
        *((name, "i8") for name in ("length", "learns")),
    ]
)
SEARCH = np.dtype(
    [
        ("path", STANDING, _PLACES + 1),
        ("next", "i8", _PLACES + 1),  # the slot to try, and after the last, a draw
        ("visited", "i8", _MEMORY),
    ]
)


@helper
def make_move(layout: Record, seen: Integers, standing: Record, move: int) -> bool:
    """Returns whether it turns up an unknown card."""
    if move == DRAWN:
        standing.top = seen[_PLACES - standing.stock]
        standing.stock -= 1
        return bool(standing.top == NOT_SEEN)
    standing.occupied, standing.top = standing.occupied ^ 1 << move, seen[move]
    for slot in range(layout.slot_count):
        if seen[slot] == NOT_SEEN and not layout.covers[slot] & standing.occupied:
            return True
    return False


@helper
def _playable(layout: Record, seen: Integers, standing: Record) -> int:
    slots = 0
    for slot in range(layout.slot_count):
        if standing.occupied >> slot & 1 and not layout.covers[slot] & standing.occupied:
            slots |= (layout.follows[standing.top] >> seen[slot] & 1) << slot
    return slots


@helper
def _is_new(search: Record, standing: Record) -> bool:
    key = (standing.occupied << 6 | standing.stock) << 5 | standing.top + 1
    place = scrambled(key) >> 32 & _MEMORY - 1
    is_new: bool = search.visited[place] != key
    search.visited[place] = key
    return is_new


@helper
def find_any(layout: Record, seen: Integers, start: Record, search: Record, way: Record) -> None:
    """Tries every line. If none learns a card, no win that needs one can be reached either."""
    search.visited[:] = 0
    search.path[0], search.next[0], depth = start, 0, 0
    way.learns = way.length = 0
    while depth >= 0:
        standing, slot = search.path[depth], search.next[depth]
        playable = _playable(layout, seen, standing)
        while slot < layout.slot_count and not playable >> slot & 1:
            slot += 1
        is_forbidden = standing.top == EMPTY_WASTE or (layout.strict == 1 and playable != 0)
        may_draw = standing.stock > 0 and standing.occupied != 0 and not is_forbidden
        if slot >= layout.slot_count + may_draw:
            depth -= 1
            continue
        search.next[depth] = slot + 1
        way.line[depth] = slot if slot < layout.slot_count else DRAWN
        search.path[depth + 1] = standing
        if make_move(layout, seen, search.path[depth + 1], way.line[depth]):
            way.learns, way.length = 1, depth + 1
            return
        if _is_new(search, search.path[depth + 1]):
            depth += 1
            search.next[depth] = 0
