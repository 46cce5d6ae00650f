"""Trains the coach's networks from nothing, and calibrates them. The same command resumes."""

import numpy as np

from benchmarks.common import options
from holeinone.coach.limits import WEIGHTS
from holeinone.coach.network import NETWORK
from holeinone.rules.games import game_named
from scripts.train_coach.calibrating import calibrate
from scripts.train_coach.recipe import RECIPE
from scripts.train_coach.rounds import trained


def main() -> None:
    chosen = options(__doc__, games=tuple(RECIPE), scale=1.0, jobs=2)
    folder = chosen.results / "training"
    folder.mkdir(parents=True, exist_ok=True)
    for game in chosen.games:
        network = trained(game, folder, chosen.scale).network
        halved = {name: network[name].astype(np.float16) for name in NETWORK.names or ()}
        np.savez_compressed(WEIGHTS / game, allow_pickle=False, **halved)
        for strict in (False, True):
            calibrate(
                game_named(game, strict), RECIPE[game].deals // (1 + strict), folder, chosen.jobs
            )


if __name__ == "__main__":
    main()
