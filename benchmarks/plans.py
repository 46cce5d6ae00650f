"""Following `plan` from the face-up cards alone: restarts, verdicts, and a step's time."""

from functools import partial
from statistics import fmean, median

from benchmarks.common import machine, options, resumable, table
from holeinone import deal, solve
from tests.planning.following import followed

_TIMED_ONE_IN = 10


def _measure(game: str, number: int) -> tuple[bool, bool, int, list[tuple[float, float]]]:
    dealt = deal(number, game)
    won, restarts, times = followed(dealt, is_timed=number % _TIMED_ONE_IN == 1)
    return solve(dealt).winnable, won, restarts, times


def main() -> None:
    chosen, rows = options(__doc__, games=("tripeaks",), deals=500, jobs=1), []
    for game in chosen.games:
        file, deals = chosen.results / f"plans-{game}.jsonl", range(1, chosen.deals + 1)
        found = resumable(file, partial(_measure, game), deals, chosen.jobs)
        wrong = sum(winnable != won for winnable, won, _, _ in found)
        restarts = [count for _, won, count, _ in found if won]
        steps, hints = zip(*(pair for *_, times in found for pair in times), strict=True)
        figures = f"{fmean(restarts or [0]):.2f}", f"{median(steps) / median(hints):.1f}"
        rows.append((f"`{game}`", len(found), len(restarts), wrong, *figures))
    print(f"On {machine()}.\n")
    head = ("game", "deals", "won", "wrong verdicts", "restarts a win", "median step, in hints")
    print(table(head, rows))


if __name__ == "__main__":
    main()
