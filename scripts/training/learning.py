"""Gradient descent on the value network, a batch at a time."""

from typing import Any, TypeAlias

import numpy as np

from holeinone.coach.features import mirrored_rows
from holeinone.coach.network import NETWORK, STROKE_UNIT, Network, network_from
from holeinone.native.compiling import kernel
from holeinone.native.memory import new_record
from holeinone.native.vectors import FLOATS
from scripts.training.gradients import TRAIL, add_gradients

Weights: TypeAlias = dict[str, Any]


def first_weights(random: np.random.Generator, wraps: bool) -> Weights:
    spreads = {"rows": 0.0, "mixing": 0.07, "bias": 0.0, "head": 0.1, "output": 0.03}
    weights = {
        name: random.normal(0, spread, NETWORK[name].shape).astype(np.float32)
        for name, spread in spreads.items()
    }
    # Rows that a game never uses stay equal, and so take no room in the file.
    weights["rows"] += 0.005
    weights["trust"] = np.zeros(NETWORK["trust"].shape, np.float32)
    weights["trust"][[0, 1], [0, 1]] = STROKE_UNIT, 1  # the rough values, as they are
    mirror = _mirrored(weights)
    return {name: (weights[name] + mirror[name]) * 0.7 for name in weights} if wraps else weights


def _mirrored(weights: Network | Weights) -> Weights:
    """Where ranks form a ring, up is as good as down. Holding to that doubles what a game teaches.

    The mirror image of a network swaps the directions, and the two halves of every vector.
    """
    swap = np.roll(np.arange(FLOATS), FLOATS // 2)
    return {
        "rows": weights["rows"][mirrored_rows()][:, swap],
        "mixing": weights["mixing"][:, swap, ::-1][..., swap],
        "bias": weights["bias"][:, swap],
        "head": weights["head"][swap][:, swap],
        "output": weights["output"][:, np.concatenate([swap, swap + FLOATS])],
        "trust": weights["trust"],
    }


def _flat(network: Network) -> Any:
    return network.base.view(np.float32)


@kernel
def _adam(values: Any, gradients: Any, mean: Any, square: Any, rate: np.float32) -> None:
    single = np.float32
    for index in range(len(values)):
        # The tiny terms keep unused rows out of the subnormal numbers, which are slow.
        slope = gradients[index]
        mean[index] = single(0.9) * mean[index] + single(0.1) * slope + single(1e-25)
        square[index] = single(0.998) * square[index] + single(0.002) * slope**2 + single(1e-12)
        values[index] -= rate * mean[index] / np.sqrt(square[index])


class Learner:
    def __init__(self, weights: Weights, wraps: bool, stroke_weight: float) -> None:
        self.network, self.gradients = network_from(weights), new_record(NETWORK)
        self._wraps, self._stroke_weight = wraps, stroke_weight
        self._trail, places = new_record(TRAIL), new_record(NETWORK)
        _flat(places)[:] = np.arange(_flat(places).size)
        self._mirror = _flat(network_from(_mirrored(places))).astype(np.intp)
        self._moments = np.zeros((2, self._mirror.size), np.float32)

    def step(self, samples: Any, chosen: Any, rate: float) -> Any:
        """Learns from the chosen samples, and returns the errors that they had."""
        gradients, loss = _flat(self.gradients), (self._wraps, self._stroke_weight)
        gradients[:] = 0
        errors = add_gradients(self.network, self.gradients, self._trail, samples, chosen, *loss)
        if self._wraps:
            gradients = gradients + gradients.take(self._mirror)
        mean, square = self._moments
        _adam(_flat(self.network), gradients, mean, square, np.float32(rate))
        return errors
