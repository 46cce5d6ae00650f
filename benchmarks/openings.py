"""What the hint gives away in Hole in One before a sweep is in reach, by playing out its rivals.

Each of the best few runs is played out on the same shuffles, with luck taken out. To pick the best
of them by those games and to score it by the same ones overstates its gain. To pick by one half
and score by the other understates it. So the loss among those runs lies between the two.
"""

from functools import partial
from random import Random

import numpy as np

from benchmarks.common import options, resumable, table
from holeinone import Deal, Position, advise, deal
from holeinone.coach.exact.size import pairs
from holeinone.coach.values import STROKE_COST, Value
from holeinone.rules.runs import Run, effect_of
from holeinone.study.tally import mean
from holeinone.study.without_luck import coachs_strides, result_of, until_exact

_RUNS, _CLOSE = 3, 1.0  # a rival is at most so many strokes behind
_SHARE_OF_EFFORT = 0.1


def _played_out(position: Position, run: Run, shuffle: int) -> Value:
    unseen = position.view().unseen
    order = iter(Random(f"{position.deal.number} {shuffle}").sample(unseen, len(unseen)))
    cards = tuple(next(order) if card in unseen else card for card in position.deal.cards)
    start = Deal(position.deal.game, cards).start().replay(position.moves)
    strides = coachs_strides(start, share_of_effort=_SHARE_OF_EFFORT, first=run)
    return result_of(until_exact(strides))


def _choices(most_pairs: float, shuffles: int, number: int) -> list[list[list[Value]]]:
    """For each choice, run and shuffle. The hint's run comes first."""
    position, found = deal(number).start(), []
    while position.status == "playing" and pairs(view := position.view()) >= most_pairs:
        ranked = advise(view).runs
        close = [each.moves for each in ranked if each.behind <= _CLOSE * STROKE_COST]
        runs = list({effect_of(view, run): run for run in close}.values())[:_RUNS]
        if len(runs) > 1:
            found.append([[_played_out(position, r, s) for s in range(shuffles)] for r in runs])
        position = position.replay(ranked[0].moves)
    return found


def _gains(prize: float, choices: list[list[list[Value]]]) -> tuple[float, float]:
    low = high = 0.0
    for results in choices:
        worth = np.array(results) @ (prize, -1)
        gains = worth - worth[0]
        one, other = gains[:, ::2].mean(1), gains[:, 1::2].mean(1)
        low += (one[other.argmax()] + other[one.argmax()]) / 2
        high += gains.mean(1).max()
    return low, high


def main() -> None:
    chosen = options(__doc__, deals=40, shuffles=8, most_pairs=6e9, jobs=2)
    file = chosen.results / f"openings-{chosen.most_pairs:g}-{chosen.shuffles}.jsonl"
    work, rows = partial(_choices, chosen.most_pairs, chosen.shuffles), []
    games = resumable(file, work, range(1, chosen.deals + 1), chosen.jobs)
    for name, prize in (("strokes alone", 0), ("with a win worth 500", 1 / STROKE_COST)):
        bounds = map(mean, zip(*(_gains(prize, choices) for choices in games), strict=True))
        rows.append((name, *(f"{e.value:z.2f} ± {e.high - e.value:.2f}" for e in bounds)))
    print(table(("strokes lost in a game", "at least", "at most"), rows))


if __name__ == "__main__":
    main()
