"""What the coach gives away in Hole in One, from where an exact sweep is in reach."""

from functools import partial

import numpy as np

from benchmarks.coach_games import coachs_lines
from benchmarks.common import options, resumable, table
from holeinone import View, advise, deal
from holeinone.coach.exact.goals import Goal, most_strokes
from holeinone.coach.exact.size import pairs
from holeinone.coach.exact.sweeping import Sweep
from holeinone.coach.values import STROKE_COST
from holeinone.rules.games import DEFAULT_GAME, GAMES
from holeinone.study.tally import mean

_WIN, _TOP = round(1 / STROKE_COST), 2**15 - 1


def _stroke(view: View) -> int:
    return 2 * _TOP // (_WIN + most_strokes(view))


# In strokes, to about a hundredth.
_UTILITY = Goal(
    np.int16,
    np.int16,
    lambda view: (_TOP, _TOP - _WIN * _stroke(view), _stroke(view)),
    lambda cell, view: cell / _stroke(view),
)


def _losses(lines: dict[int, str], most_pairs: float, number: int) -> tuple[float, float]:
    """Of the moves that were played, and of the hint's moves in the same positions."""
    end = deal(number).start().replay(lines[number])
    made = [
        (view, move)
        for before, move in zip(end.history(), end.moves, strict=False)
        if len((view := before.view()).legal) > 1 and pairs(view) < most_pairs
    ]
    views, played, hinted = [view for view, _ in made], 0.0, 0.0
    worths = Sweep(views[0]).moves_at(views, _UTILITY) if views else []
    for (view, move), worth in zip(made, worths, strict=True):
        best = max(worth.values())
        played, hinted = played + best - worth[move], hinted + best - worth[advise(view).move]
    return played, hinted


def main() -> None:
    chosen = options(__doc__, deals=100, most_pairs=6e9, jobs=2)
    lines = coachs_lines(chosen.results, GAMES[DEFAULT_GAME], chosen.deals, chosen.jobs)
    file = chosen.results / f"endgames-{chosen.most_pairs:g}.jsonl"
    work, numbers = partial(_losses, lines, chosen.most_pairs), range(1, chosen.deals + 1)
    found, rows = zip(*resumable(file, work, numbers, chosen.jobs), strict=True), []
    for name, losses in zip(("`simulate`", "the hint's moves"), found, strict=True):
        loss = mean(losses)
        rows.append(
            (name, f"{loss.value:.3f} ± {loss.high - loss.value:.3f}", f"{max(losses):.1f}")
        )
    print(f"Strokes lost under {chosen.most_pairs:g} pairs, with a win worth {_WIN}.\n")
    print(table(("player", "in a game", "in the worst game"), rows))


if __name__ == "__main__":
    main()
