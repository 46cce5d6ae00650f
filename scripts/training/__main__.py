import argparse
import math
import time
from pathlib import Path

import numpy as np

from holeinone.coach.limits import WEIGHTS, require_room_for_a_network
from holeinone.coach.network import NETWORK, Network
from holeinone.rules.games import GAMES
from scripts.training.learning import Learner, Weights, first_weights
from scripts.training.samples import Sampler

_ROUND, _BATCH = 4096, 256
_WARM_UP_ROUNDS, _REPORTS = 10, 20


def train(options: argparse.Namespace) -> Network:
    require_room_for_a_network(GAMES[options.game])
    random, wraps = np.random.default_rng(options.seed), GAMES[options.game].wraps
    weights = first_weights(random, wraps)
    if options.start:
        weights = dict(np.load(options.start))
    learner = Learner(weights, wraps, options.stroke_weight)
    games = Sampler(options.game, options.seed, options.window, options.playing_on)
    rounds, began = options.samples // _ROUND, time.process_time()
    for turn in range(1, rounds + 1):
        games.sample_until(turn * _ROUND, learner.network)
        if turn % max(1, rounds // _REPORTS) == 0:
            _report(games, time.process_time() - began)
        fading = 0.01 + math.cos(turn / rounds * math.pi / 2) ** 2
        rate = options.rate * min(1, turn / _WARM_UP_ROUNDS) * fading
        # A new network's early targets are poor, so they are soon dropped.
        trusted = games.made if options.start else _ROUND + games.made // 5
        window = min(games.capacity, games.made, trusted)
        for _ in range(options.steps):
            chosen = (games.made - 1 - random.integers(window, size=_BATCH)) % games.capacity
            learner.step(games.samples, chosen, rate)
    return learner.network


def _report(games: Sampler, seconds: float) -> None:
    """The errors are those of each position before anything was learnt from it."""
    kept = games.samples[: min(games.made, games.capacity)]
    win, strokes = np.sqrt(((kept["first_look"] - kept["target"]) ** 2).mean(0))
    print(
        f"{games.game}: {games.made:,} samples, {seconds:.0f} s,"
        f" errors {win:.4f} and {strokes:.3f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Train one game's value network.")
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--samples", type=int, default=4_000_000)
    parser.add_argument("--steps", type=int, default=40, help=f"for every {_ROUND} samples")
    parser.add_argument("--window", type=int, default=1 << 17, help="samples kept to learn from")
    parser.add_argument("--playing-on", type=float, default=0.0, help="see samples.Sampler")
    parser.add_argument("--rate", type=float, default=2e-3)
    parser.add_argument("--stroke-weight", type=float, default=0.3, help="in the loss")
    parser.add_argument("--seed", type=int, default=18)
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    network = train(options)
    halved: Weights = {name: network[name].astype(np.float16) for name in NETWORK.names or ()}
    np.savez_compressed(options.out / options.game, **halved)


if __name__ == "__main__":
    main()
