"""Fits `coach/weights/calibration.json` to the coach's own games. Run it after training."""

import json
from functools import partial
from typing import Any

import numpy as np

from benchmarks.running import options, resumable
from holeinone.coach.calibration import FILE, log_odds, terms
from holeinone.coach.thinking import Thinker
from holeinone.rules.cards import RANK_OF
from holeinone.rules.deals import deal
from holeinone.rules.games import GAMES, Game, game_named

_FIRST_DEAL = 3_000_001
_HINT_LIKE_EFFORT = 10_000
_SHRINKAGE = 2.0
# The coach is seldom in doubt in some games, and a loose last term would misjudge those who are.
_STROKE_SHRINKAGE = np.diag([2.0, 2.0, 60.0])


def _game(rules: Game, number: int) -> list[list[float]]:
    """Rows of: cards unseen, the search's figures, and what followed, with luck taken out.

    The game is played only until its value is known exactly.
    """
    position = deal(number, rules.name, strict=rules.strict).start()
    rows, luck = [], np.zeros(2)
    while position.status == "playing":
        view = position.view()
        thinker = Thinker(view)
        run = thinker.best()
        if thinker.is_exact:
            outcome = np.add(run.value, (0, view.strokes))
            break
        value = thinker.contest([run], _HINT_LIKE_EFFORT, keep=1)[0].value
        rows.append([thinker.unseen, *value, luck[0], luck[1] - view.draws - 1])
        position = position.replay(run.moves)
        if len(turned := set(view.unseen) - set(position.view().unseen)) == 1:
            mean, by_rank = thinker.outcomes(run.stop, 1)
            luck += np.subtract(by_rank[RANK_OF[turned.pop()]], mean)
    else:
        outcome = np.array([position.status == "won", position.strokes])
    return [[*row[:3], *(row[3:] + outcome - luck).tolist()] for row in rows]


def _fit(rows: Any) -> dict[str, list[float]]:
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


def main() -> None:
    chosen = options(__doc__, games=tuple(GAMES), deals=800, jobs=2)
    for rules in (game_named(name, strict) for name in chosen.games for strict in (False, True)):
        numbers = range(_FIRST_DEAL, _FIRST_DEAL + chosen.deals)
        file = chosen.results / f"fitting-{rules.label}.jsonl"
        games = resumable(file, partial(_game, rules), numbers, chosen.jobs)
        fitted = {
            **json.loads(FILE.read_text()),
            rules.label: _fit(np.array([r for g in games for r in g])),
        }
        lines = (f'  "{label}": {json.dumps(values)}' for label, values in fitted.items())
        FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
