"""What a position is worth, and how finely the coach can tell."""

import math
from typing import NamedTuple

COACH_VERSION = "3"  # raise it with any change to weights or search: stored work names its coach
STROKE_COST = 0.002  # in chance of winning: a win comes first, then the fewest strokes


class Value(NamedTuple):
    win: float
    strokes: float  # still to come

    @property
    def utility(self) -> float:
        return utility(self.win, self.strokes)


def utility(win: float, strokes: float) -> float:
    return win - STROKE_COST * strokes


def noise(win: float) -> float:
    """A large error in utility for the network to make between two runs from one position."""
    return 0.08 * math.sqrt(max(0.0, win * (1 - win))) + 0.4 * STROKE_COST
