"""Training one game's network, a round at a time. It goes on from where it was stopped."""

from pathlib import Path

import numpy as np
import torch

from holeinone.coach.limits import require_room_for_a_network
from holeinone.coach.network import Network
from holeinone.native.arrays import Records
from holeinone.rules.games import GAMES
from scripts.train_coach.learning import Learner, first_weights
from scripts.train_coach.recipe import RECIPE, Course
from scripts.train_coach.samples import Sampler, Window

_BATCH, _WARM_UP_ROUNDS, _SAVED_EVERY = 1024, 5, 20
_MOST_SWEPT, _MOST_SEARCHED = 2_000_000, 500_000


def trained(game: str, folder: Path, scale: float = 1.0) -> Learner:
    """`folder` keeps the work. `scale` multiplies the number of rounds."""
    require_room_for_a_network(GAMES[game])
    torch.set_num_threads(1)
    torch.manual_seed(0)
    course, file = RECIPE[game], folder / f"{game}.pt"
    if file.exists():
        done, weights = torch.load(file)
    else:
        done = 0
        weights = trained(course.after, folder, scale).weights if course.after else first_weights()
    learner, last = Learner(weights, GAMES[game].wraps), max(1, round(scale * course.rounds))
    supply = _Supply(game, course, np.random.default_rng([GAMES[game].number, done]))
    for number in range(done + 1, last + 1):
        errors = supply.add_samples(learner.network)
        pace = min((number - done) / _WARM_UP_ROUNDS, (last + 1 - number) / last)
        for _ in range(course.steps):
            learner.step(supply.batch(), pace)
        if number == last:
            learner.drop_unused_rows()
        if number % _SAVED_EVERY == 0 or number == last:
            torch.save((number, learner.weights), file.with_suffix(".new"))
            file.with_suffix(".new").replace(file)
            print(f"{game}: round {number} of {last}, {errors}", flush=True)
    return learner


class _Supply:
    def __init__(self, game: str, course: Course, dice: np.random.Generator) -> None:
        self._course, self._dice, self._sampler = course, dice, Sampler(game, dice)
        self._swept, self._searched = Window(_MOST_SWEPT), Window(_MOST_SEARCHED)

    def add_samples(self, network: Network) -> str:
        """Returns how far the network is from its own search, in positions that it has not met."""
        self._sampler.add_swept(self._swept, self._course.swept, network)
        new = self._searched.room[: self._course.searched]
        self._sampler.add_searched(self._searched, len(new), network)
        win, strokes = (new["first_look"] - new["target"]).std(0)
        return f"off by {100 * win:.2f} points and {strokes:.3f} strokes"

    def batch(self) -> Records:
        """The search's early targets are poor, so they are soon dropped."""
        swept, searched = self._swept, self._searched
        exact = swept.pick(self._dice, _BATCH // 2 * bool(swept.made), swept.made)
        recent = self._course.searched + searched.made // 3
        return np.concatenate([exact, searched.pick(self._dice, _BATCH - len(exact), recent)])
