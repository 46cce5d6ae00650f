"""The vector environment against Gymnasium's `sync` mode, in steps a second on one thread."""

import time

import gymnasium
import numpy as np

from benchmarks.common import machine, options, table


def _rate(game: str, mode: str, games: int, steps: int) -> float:
    """Each game takes a random legal action. Choosing it is not timed."""
    envs = gymnasium.make_vec("holeinone.gym:HoleInOne-v0", games, mode, game=game)
    chance, spent, (seen, _) = np.random.default_rng(0), 0.0, envs.reset(seed=0)
    for step in range(steps + 1):
        mask = seen["action_mask"]
        actions, began = (mask * chance.random(mask.shape)).argmax(axis=1), time.process_time()
        seen, *_ = envs.step(actions)
        spent += (time.process_time() - began) * (step > 0)  # the first loads the kernel
    return games * steps / spent


def main() -> None:
    chosen = options(__doc__, games=("hole-in-one", "golf", "tripeaks"), envs=1024, steps=40)
    rows = []
    for game in chosen.games:
        slow = _rate(game, "sync", chosen.envs, chosen.steps)
        quick = _rate(game, "vector_entry_point", chosen.envs, 100 * chosen.steps)
        rows.append((f"`{game}`", f"{slow:,.0f}", f"{quick:,.0f}", f"{quick / slow:.0f}"))
    print(f"{chosen.envs:,} games at once, on {machine()}.\n")
    print(table(("game", "`sync`", "the vector entry point", "times"), rows))


if __name__ == "__main__":
    main()
