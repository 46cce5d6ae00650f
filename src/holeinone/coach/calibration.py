"""From the search's figures to what the coach really achieves.

The network's early targets come from its own play, and the search favours its errors, so the
figures are a little off. The correction grows with the cards still unseen.
`scripts.train_coach` fits it.
"""

import json
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from holeinone.coach.values import Value
from holeinone.rules.games import Game

FILE = Path(__file__).with_name("weights") / "calibration.json"
SHAPE = (2, 3)  # a weight for each of the `terms`
_EXACT_WITHIN = 3  # unseen cards

Terms = tuple[float, float, float]


@cache
def corrections(game: Game) -> tuple[list[float], list[float]]:
    """None are made for a network that has not been calibrated."""
    unchanged = [0.0] * SHAPE[1]
    fitted = json.loads(FILE.read_text()).get(game.label, {"win": unchanged, "strokes": unchanged})
    return fitted["win"], fitted["strokes"]


def calibrated(game: Game, unseen: int, value: Value) -> Value:
    return Value(*corrected(corrections(game), unseen, *value))


# The hint's kernel compiles the rest too, so it keeps to what Numba knows.


def log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-6), 1 - 1e-6)
    return math.log(chance / (1 - chance))


def terms(unseen: int, win: float) -> tuple[Terms, Terms]:
    """What the corrections to the log odds, and to the strokes, are made of."""
    doubt = max(0, unseen - _EXACT_WITHIN) / 20
    balance = math.sqrt(max(0.0, win * (1 - win)))
    square = doubt * doubt
    return (doubt, square, doubt * log_odds(win)), (doubt, square, doubt * balance)


def corrected(
    weights: Sequence[Sequence[float]], unseen: int, win: float, strokes: float
) -> tuple[float, float]:
    if not 1e-9 < win < 1 - 1e-9 or unseen <= _EXACT_WITHIN:
        return min(1.0, win), strokes
    for_win, for_strokes = terms(unseen, win)
    odds = log_odds(win) + dot(weights[0], for_win)
    return 1 / (1 + math.exp(-odds)), max(0.0, strokes + dot(weights[1], for_strokes))


def dot(weights: Sequence[float], values: Terms) -> float:
    return weights[0] * values[0] + weights[1] * values[1] + weights[2] * values[2]
