"""The solver's speed, as ratios to a peer in the same run. One thread each, compiling apart."""

import sys
from argparse import Namespace
from functools import partial
from statistics import fmean

from benchmarks.common import machine, options, resumable, seconds, table
from benchmarks.peer import GOLF_GAMES, name_of, run_peer
from holeinone import GAMES, Solution, deal, solve, solve_all

ROUND = 240  # deals: the two take turns, so that a busy moment hits both


def solve_round(game: str, numbers: range) -> list[Solution]:
    return solve_all([deal(number, game) for number in numbers])


def _race(chosen: Namespace, game: str, first: int) -> tuple[float, float]:
    """Seconds a deal for us, dealing and lines included, and for the peer at its nearest game."""
    numbers = range(first, min(first + ROUND, chosen.deals + 1))
    solve(deal(1, game))
    found = []
    ours = seconds(lambda: found.extend(solve_round(game, numbers)))
    if game not in GOLF_GAMES:
        return ours / len(numbers), 0.0
    theirs, verdicts = run_peer(chosen.peer, game, numbers)
    if verdicts != [best.winnable for best in found]:
        sys.exit(f"the verdicts differ for {game} in deals {numbers[0]} to {numbers[-1]}")
    return ours / len(numbers), theirs


def _alone(game: str, number: int) -> float:
    """An opening position, which is the slowest kind. One in four has the strict rule."""
    start = deal(number, game, strict=number % 4 == 0).start()
    return seconds(lambda: solve(start))


def main() -> None:
    chosen = options(__doc__, peer=None, deals=960, positions=1000, games=GAMES)
    folder = chosen.results / f"solver-{'peer' if chosen.peer else 'plain'}-{chosen.deals}"
    rounds, times = range(1, chosen.deals + 1, ROUND), {}
    for game in dict.fromkeys(("golf", *chosen.games)):
        raced = resumable(folder / f"{game}.jsonl", partial(_race, chosen, game), rounds)
        times[game] = [fmean(side) for side in zip(*raced, strict=True)]
    unit, rows = times["golf"][1], []
    for game in chosen.games:
        solve(deal(1, game))
        singles = range(1, chosen.positions + 1)
        slowest = max(resumable(folder / f"{game}-alone.jsonl", partial(_alone, game), singles))
        ours, theirs = times[game]
        against = f"{theirs * 1e3:.1f} ms" if theirs else "its `golf`"
        batch = (f"{ours * 1e3:.2f} ms", against, f"{(theirs or unit) / ours:.0f} times")
        rows.append((f"`{game}`", *batch, f"{slowest * 1e3:.0f} ms", f"{slowest / unit:.2f}"))
    print(f"Against {name_of(chosen.peer)}, on {machine()}. The verdicts agree.\n")
    head = (
        "game",
        "our mean time in a batch",
        "the peer's",
        "times as fast",
        "our slowest position",
        "that, as a share of the peer's `golf` deal",
    )
    print(table(head, rows))


if __name__ == "__main__":
    main()
