"""What a sweep plays for, and how that is held in a cell. A greater cell is always better."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from holeinone.coach.values import STROKE_COST
from holeinone.native.lanes import LOW_BITS
from holeinone.rules.view import View

Scale = tuple[int, int, int]  # the cells of a win and of a loss, before strokes, and one stroke

_TOP = 2**15 - 1
_LOW = 2**LOW_BITS - 1
_PRIZE = round(1 / STROKE_COST)
# The finest steps in which a win and a deck's worth of strokes fit a long cell's high figure.
_STROKE, _LOST = 448, -100_000


@dataclass(frozen=True)
class Goal:
    """Both functions are given the view that is swept."""

    cell: type[np.signedinteger]
    count: type[np.number]
    scale: Callable[[View], Scale]
    worth: Callable[[int, View], float]


def most_strokes(view: View) -> int:
    return view.left + view.stock_left


def _a_win(unseen: int) -> int:
    """So small that a cell for each unseen card can be summed in 16 bits, which is faster."""
    return 2 * _TOP // max(2, unseen)


WINS = Goal(
    np.int16,
    np.uint16,
    lambda view: (_a_win(len(view.unseen)), 0, 0),
    lambda cell, view: cell / _a_win(len(view.unseen)),
)
STROKES = Goal(
    np.int16,
    np.int16,
    lambda view: (_TOP, _TOP, 2 * _TOP // most_strokes(view)),
    lambda cell, view: (_TOP - cell) / (2 * _TOP // most_strokes(view)),
)

# The hint's kernel compiles the next two too, so they keep to what Numba knows.


def utility_scale(most: int) -> Scale:
    """The high figure is the coach's utility, and the low one the strokes saved out of `most`."""
    unit = _LOW // most
    lost = (_LOST << LOW_BITS) + most * unit
    return lost + (_PRIZE * _STROKE << LOW_BITS), lost, (_STROKE << LOW_BITS) + unit


def utility_worth(cell: int, most: int) -> tuple[float, float]:
    """The chance of winning, and the strokes to come."""
    strokes = most - (cell & _LOW) / (_LOW // most)
    win = (((cell >> LOW_BITS) - _LOST) / _STROKE + strokes) / _PRIZE
    return round(win * 50_000) / 50_000, strokes  # so that rounding leaves 0 and 1 as they are
