"""How long a hint and a review take, against the solver's peer in the same run."""

import time
from functools import partial
from statistics import fmean

from benchmarks.common import machine, options, percentile, resumable, seconds, table
from benchmarks.peer import name_of, run_peer
from holeinone import GAMES, advise, deal, review, simulate


def _times(game: str, number: int) -> tuple[list[float], float]:
    """A hint at every third position of a good player's game, and that game's review."""
    end = simulate(deal(number, game), "strategies")
    views = [position.view() for position in end.history()][:-1][number % 3 :: 3]
    timed = partial(seconds, clock=time.process_time)
    return [timed(partial(advise, view)) for view in views], timed(partial(review, end))


def main() -> None:
    chosen = options(__doc__, peer=None, games=GAMES, deals=20, peer_deals=240)
    unit, rows = run_peer(chosen.peer, "golf", range(1, chosen.peer_deals + 1))[0], []
    for game in chosen.games:
        review(simulate(deal(1, game), "strategies"))  # compiles
        file = chosen.results / f"waiting-{game}.jsonl"
        found = resumable(file, partial(_times, game), range(1, chosen.deals + 1))
        hints = [hint for each, _ in found for hint in each]
        usual, slow, whole = fmean(hints), percentile(hints, 0.95), fmean(t for _, t in found)
        times = (f"{usual * 1e3:.0f} ms", f"{slow * 1e3:.0f} ms", f"{slow / unit:.1f}")
        rows.append((f"`{game}`", *times, f"{whole:.2f} s", f"{whole / usual:.1f}"))
    print(f"A `golf` deal takes {name_of(chosen.peer)} {unit * 1e3:.0f} ms, on {machine()}.\n")
    head = (
        "game",
        "mean hint",
        "95% take at most",
        "in the peer's deals",
        "mean review",
        "in mean hints",
    )
    print(table(head, rows))


if __name__ == "__main__":
    main()
