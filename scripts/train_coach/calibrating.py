"""Fitting `coach/weights/calibration.json` to the coach's own games."""

import json
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.common import resumable
from holeinone.coach.calibration import FILE, log_odds, terms
from holeinone.coach.choosing import HINT_EFFORT
from holeinone.dealing.picking import dealt
from holeinone.native.arrays import Floats
from holeinone.rules.games import Game
from holeinone.study.without_luck import coachs_strides, result_of, until_exact

_FIRST_DEAL = 3_000_001
_SHRINKAGE = 2.0
# The coach is seldom in doubt in some games, and a loose last term would misjudge those who are.
_STROKE_SHRINKAGE = np.diag([2.0, 2.0, 60.0])


def _game(rules: Game, number: int) -> list[list[float]]:
    """Rows of: cards unseen, the search's figures, and what followed, with luck taken out."""
    start, rows = dealt(rules, number).start(), []
    strides = until_exact(coachs_strides(start, figures_effort=HINT_EFFORT // 2))
    for place, stride in enumerate(strides):
        view, (win, strokes) = stride.before.view(), result_of(strides[place:])
        if not stride.is_exact:
            rows.append([len(view.unseen), *stride.value, win, strokes - view.strokes])
    return rows


def _fit(rows: Floats) -> dict[str, list[float]]:
    rows = rows[(rows[:, 1] > 1e-9) & (rows[:, 1] < 1 - 1e-9)]
    made_of = np.array([terms(int(row[0]), row[1]) for row in rows])
    for_win, for_strokes, ridge = made_of[:, 0], made_of[:, 1], _SHRINKAGE * np.eye(3)
    start, win = np.array([log_odds(chance) for chance in rows[:, 1]]), np.zeros(3)
    for _ in range(20):  # Newton's method for logistic regression
        chance = 1 / (1 + np.exp(-start - for_win @ win))
        curve = for_win.T * chance * (1 - chance) @ for_win + ridge
        win += np.linalg.solve(curve, for_win.T @ (rows[:, 3] - chance) - ridge @ win)
    misses = for_strokes.T @ (rows[:, 4] - rows[:, 2])
    strokes = np.linalg.solve(for_strokes.T @ for_strokes + _STROKE_SHRINKAGE, misses)
    return {"win": win.round(3).tolist(), "strokes": strokes.round(3).tolist()}


def calibrate(rules: Game, deals: int, folder: Path, jobs: int) -> None:
    numbers, file = range(_FIRST_DEAL, _FIRST_DEAL + deals), folder / f"{rules.label}.jsonl"
    games = resumable(file, partial(_game, rules), numbers, jobs)
    fitted = json.loads(FILE.read_text())
    fitted[rules.label] = _fit(np.array([row for rows in games for row in rows]))
    lines = (f'  "{label}": {json.dumps(values)}' for label, values in fitted.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
