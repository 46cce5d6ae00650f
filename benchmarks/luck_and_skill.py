"""Reviews of each player's games on unfiltered deals: is luck fair, and does skill rank them?"""

from functools import partial
from statistics import fmean

from benchmarks.common import options, resumable, table
from holeinone import deal, review, simulate
from holeinone.coach.players import PLAYERS
from holeinone.study.tally import mean


def _account(game: str, player: str, number: int) -> tuple[float, ...]:
    found = review(simulate(deal(number, game), player))
    return found.strokes, found.skill, found.luck, found.residual


def main() -> None:
    chosen = options(__doc__, games=("hole-in-one",), deals=500, jobs=2)
    rows = []
    for game in chosen.games:
        for player in PLAYERS:
            file, work = (
                chosen.results / f"accounts-{game}-{player}.jsonl",
                partial(_account, game, player),
            )
            found = resumable(file, work, range(1, chosen.deals + 1), chosen.jobs)
            strokes, skill, luck, residual = zip(*found, strict=True)
            spans = (f"{e.value:+z.2f} ± {e.high - e.value:.2f}" for e in map(mean, (skill, luck)))
            size = f"{fmean(map(abs, residual)):.2f}"
            rows.append((f"`{game}`", f"`{player}`", f"{fmean(strokes):.2f}", *spans, size))
    print(table(("game", "player", "strokes", "skill", "luck", "size of residual"), rows))


if __name__ == "__main__":
    main()
