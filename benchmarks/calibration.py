"""The coach's figures against what then happened in its own games, with luck taken out."""

import random
from collections import defaultdict
from functools import partial
from statistics import fmean

from benchmarks.common import options, resumable, table
from holeinone import GAMES, advise, deal
from holeinone.study.without_luck import coachs_strides, result_of, until_exact

_ENOUGH = 30  # positions, for a tenth of the range to be judged


def _predictions(game: str, one_in: int, number: int) -> list[tuple[float, float, float]]:
    """At a few positions before it is exact: the chance given, and the error of each figure."""
    strides, found = until_exact(coachs_strides(deal(number, game).start())), []
    # A fixed number from each game would favour the short games, which are the lucky ones.
    chance = random.Random(number)
    for place, stride in enumerate(strides):
        if not stride.is_exact and chance.randrange(one_in) == 0:
            hint, (win, strokes) = advise(stride.before.view()), result_of(strides[place:])
            found.append((hint.win_chance, hint.win_chance - win, hint.expected_strokes - strokes))
    return found


def main() -> None:
    chosen = options(__doc__, games=GAMES, deals=200, one_position_in=3, jobs=2)
    rows = []
    for game in chosen.games:
        file = chosen.results / f"calibration-{game}-{chosen.one_position_in}.jsonl"
        work = partial(_predictions, game, chosen.one_position_in)
        games = resumable(file, work, range(1, chosen.deals + 1), chosen.jobs)
        found, tenths = [each for one in games for each in one], defaultdict(list)
        for chance, error, _ in found:
            tenths[min(9, int(chance * 10))].append(error)
        gaps = [fmean(errors) for errors in tenths.values() if len(errors) >= _ENOUGH]
        worst = f"{max(gaps, key=abs) * 100:+.1f} points" if gaps else "too few positions"
        bias = f"{fmean(error for _, _, error in found):+.2f}"
        rows.append((f"`{game}`", f"{len(found):,}", len(gaps), worst, bias))
    bands = ("bands with enough positions", "largest error in a band")
    head = ("game", "positions", *bands, "mean error in strokes")
    print(table(head, rows))


if __name__ == "__main__":
    main()
