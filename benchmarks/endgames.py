"""What the coach gives away in Hole in One, once the hole card is up and a sweep is in reach."""

from functools import partial

import numpy as np

from benchmarks.coach_games import coachs_lines
from benchmarks.running import options, resumable
from holeinone import deal
from holeinone.coach.exact import goals
from holeinone.coach.exact.size import pairs
from holeinone.coach.exact.sweeping import Sweep
from holeinone.coach.values import STROKE_COST, utility
from holeinone.rules.cards import UNSEEN
from holeinone.rules.games import DEFAULT_GAME, GAMES
from holeinone.study.tally import mean

_UTILITY = goals.Goal(
    np.int32,
    np.float32,
    lambda view: goals.utility_scale(goals.most_strokes(view)),
    lambda cell, view: utility(*goals.utility_worth(cell, goals.most_strokes(view))) / STROKE_COST,
)


def _loss(lines: dict[int, str], most_pairs: float, number: int) -> float:
    end = deal(number).start().replay(lines[number])
    made = [
        (view, move)
        for before, move in zip(end.history(), end.moves, strict=False)
        if UNSEEN not in (view := before.view()).tableau and pairs(view) < most_pairs
    ]
    views = [view for view, _ in made]
    worth = Sweep(views[0]).moves_at(views, _UTILITY) if views else []
    return sum(max(each.values()) - each[move] for each, (_, move) in zip(worth, made, strict=True))


def main() -> None:
    chosen = options(__doc__, deals=200, most_pairs=6e8, jobs=2)
    lines = coachs_lines(chosen.results, GAMES[DEFAULT_GAME], chosen.deals, chosen.jobs)
    file = chosen.results / f"endgames-{chosen.most_pairs:g}.jsonl"
    work, numbers = partial(_loss, lines, chosen.most_pairs), range(1, chosen.deals + 1)
    loss = mean(resumable(file, work, numbers, chosen.jobs))
    print(
        f"Under {chosen.most_pairs:g} pairs, on deals 1 to {chosen.deals:,}, the coach loses"
        f" {loss.value:.3f} ± {loss.high - loss.value:.3f} strokes a game,"
        f" with a win worth {1 / STROKE_COST:g}."
    )


if __name__ == "__main__":
    main()
