"""Following `plan` from the face-up cards alone: restarts, verdicts, and a step's time."""

import time
from functools import partial
from statistics import fmean, median

from benchmarks.running import machine, options, resumable, seconds, table
from holeinone import Deal, advise, deal, plan, solve
from holeinone.dealing.puzzles import as_seen

_MOST_STEPS, _TIMED_ONE_IN = 1000, 10


def followed(real: Deal, is_timed: bool = False) -> tuple[bool, int, list[tuple[float, float]]]:
    """Whether it was won, the restarts, and the time of each step and of a hint there."""
    position, restarts, times = as_seen(real.start()).start(), 0, []
    for _ in range(_MOST_STEPS):
        began = time.process_time()
        step, took = plan(position), time.process_time() - began
        if is_timed and position.status == "playing":
            times.append((took, seconds(partial(advise, position.view()), time.process_time)))
        if step.winnable is False:
            return False, restarts, times
        if step.restart:
            position, restarts = position.deal.start(), restarts + 1
        turned: tuple[str, ...] = ()
        for move in step.moves:
            turned = real.turned_up(position.view(), move)
            position = position.play("=".join((move, *turned)))
        assert step.certain == (position.status == "won")
        assert step.certain or turned, "a step wins, or turns up a card"
        if step.certain:
            return True, restarts, times
    raise AssertionError(f"no end to the plan for deal {real.number}")


def _measure(game: str, number: int) -> tuple[bool, bool, int, list[tuple[float, float]]]:
    dealt = deal(number, game)
    return solve(dealt).winnable, *followed(dealt, is_timed=number % _TIMED_ONE_IN == 1)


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
