"""The gradient of the loss for each weight: `coach.network`, followed backwards."""

import math
from typing import Any, TypeAlias

import numpy as np

from holeinone.coach.features import BUCKETS, EVERY_RANK, HEAD, ROUGH_ROWS
from holeinone.coach.network import LAYERS, POOLING, SCRATCH, Network, conclude, embed, mix
from holeinone.coach.packed_view import RANK_COUNT
from holeinone.native.compiling import helper, inlined, kernel
from holeinone.native.vectors import FLOATS, load, lowest_bit, positive_places, spread, store

Trail: TypeAlias = Any

TRAIL = np.dtype(
    [
        ("turned_mixing", np.float32, (LAYERS, FLOATS, 3, FLOATS)),  # with in and out swapped
        ("turned_head", np.float32, (FLOATS, FLOATS)),
        ("layers", np.float32, (LAYERS + 1) * BUCKETS * FLOATS),  # the buckets before each
        ("by_bucket", np.float32, BUCKETS * FLOATS),
        ("by_mixed", np.float32, (RANK_COUNT + 2) * FLOATS),
        ("passed_back", np.float32, (RANK_COUNT + 2) * FLOATS),
        ("scratch", SCRATCH),
    ]
)


@inlined
def _add(array: Any, index: int, vector: Any) -> None:
    store(array, index, load(array, index) + vector)


@inlined
def _keep(array: Any, index: int, places: int) -> None:
    """No slope passes through a unit that was cut off at zero."""
    for channel in range(FLOATS):
        array[index * FLOATS + channel] *= np.float32(places >> channel & 1)


@helper
def _back_through_head(network: Network, gradients: Network, trail: Trail, by_output: Any) -> None:
    summary, by_pooled, by_head = trail.scratch.summary, spread(0.0), spread(0.0)
    for figure in range(2):
        slope = spread(by_output[figure])
        _add(gradients.output, 2 * figure, slope * load(summary, 0))
        _add(gradients.output, 2 * figure + 1, slope * load(summary, 1))
        for rough in range(2):
            gradients.trust[figure, rough] += by_output[figure] * trail.scratch.rough[rough]
        by_pooled = by_pooled + slope * load(network.output, 2 * figure)
        by_head = by_head + slope * load(network.output, 2 * figure + 1)
    store(trail.by_bucket, HEAD, by_head)
    _keep(trail.by_bucket, HEAD, positive_places(load(summary, 1)))
    for channel in range(FLOATS):
        _add(gradients.head, channel, spread(summary[channel]) * load(trail.by_bucket, HEAD))
        slope = spread(trail.by_bucket[HEAD * FLOATS + channel])
        by_pooled = by_pooled + slope * load(trail.turned_head, channel)
    for rank in range(RANK_COUNT):
        store(trail.by_bucket, rank, by_pooled * spread(POOLING))


@helper
def _back_through_layer(gradients: Network, trail: Trail, layer: int, wraps: bool) -> None:
    by_mixed, passed_back, layers = trail.by_mixed, trail.passed_back, trail.layers
    for place in range(RANK_COUNT + 2):
        store(passed_back, place, spread(0.0))
    for rank in range(RANK_COUNT):
        before = layer * BUCKETS + rank
        active = positive_places(
            load(layers, before + BUCKETS) + load(layers, before) * spread(-1.0)
        )
        store(by_mixed, rank + 1, load(trail.by_bucket, rank))
        _keep(by_mixed, rank + 1, active)
        _add(gradients.bias, layer, load(by_mixed, rank + 1))
        down = own = up = spread(0.0)
        while active:
            channel, active = lowest_bit(active), active & active - 1
            slope = spread(by_mixed[(rank + 1) * FLOATS + channel])
            row = (layer * FLOATS + channel) * 3
            up = up + slope * load(trail.turned_mixing, row)
            own = own + slope * load(trail.turned_mixing, row + 1)
            down = down + slope * load(trail.turned_mixing, row + 2)
        _add(passed_back, rank, down)
        _add(passed_back, rank + 1, own)
        _add(passed_back, rank + 2, up)
    joined = spread(1.0 * wraps)
    store(by_mixed, 0, joined * load(by_mixed, RANK_COUNT))
    store(by_mixed, RANK_COUNT + 1, joined * load(by_mixed, 1))
    _add(passed_back, 1, joined * load(passed_back, RANK_COUNT + 1))
    _add(passed_back, RANK_COUNT, joined * load(passed_back, 0))
    for rank in range(RANK_COUNT):
        _add(trail.by_bucket, rank, load(passed_back, rank + 1))
        before = layer * BUCKETS + rank
        active = positive_places(load(layers, before))
        down, own, up = load(by_mixed, rank), load(by_mixed, rank + 1), load(by_mixed, rank + 2)
        while active:
            channel, active = lowest_bit(active), active & active - 1
            value, row = spread(layers[before * FLOATS + channel]), (layer * FLOATS + channel) * 3
            _add(gradients.mixing, row, value * down)
            _add(gradients.mixing, row + 1, value * own)
            _add(gradients.mixing, row + 2, value * up)


@helper
def _back_through_rows(gradients: Network, trail: Trail, sample: Any) -> None:
    by_bucket = trail.by_bucket
    store(by_bucket, EVERY_RANK, spread(0.0))
    for rank in range(RANK_COUNT):
        _keep(by_bucket, rank, positive_places(load(trail.layers, rank)))
        _add(by_bucket, EVERY_RANK, load(by_bucket, rank))
    for figure in range(2):
        scale, row = spread(sample.rough[figure]), ROUGH_ROWS + 2 * figure
        _add(gradients.rows, row, scale * load(by_bucket, EVERY_RANK))
        _add(gradients.rows, row + 1, scale * load(by_bucket, HEAD))
    for index in range(sample.count):
        feature = sample.features[index]
        _add(gradients.rows, feature >> 4, load(by_bucket, feature & BUCKETS - 1))


@helper
def _forward(network: Network, trail: Trail, sample: Any, wraps: bool) -> tuple[float, float]:
    trail.scratch.rough[0], trail.scratch.rough[1] = sample.rough[0], sample.rough[1]
    embed(network, trail.scratch, sample.features, sample.count)
    for layer in range(LAYERS + 1):
        for rank in range(RANK_COUNT):
            store(trail.layers, layer * BUCKETS + rank, load(trail.scratch.buckets, rank))
        if layer < LAYERS:
            mix(network, trail.scratch, layer, wraps)
    return conclude(network, trail.scratch)


@kernel
def _add_gradients(
    network: Network,
    gradients: Network,
    trail: Trail,
    batch: Any,
    wraps: bool,
    stroke_weight: float,
) -> None:
    samples, chosen, errors = batch
    for place in range(len(chosen)):
        sample = samples[chosen[place]]
        win, strokes = _forward(network, trail, sample, wraps)
        errors[place, 0], errors[place, 1] = win - sample.target[0], strokes - sample.target[1]
        # Near a sure win or a sure loss, small differences decide moves, so they weigh more.
        by_win = errors[place, 0] * 0.5 / math.sqrt(win * (1 - win) + 0.01)
        by_strokes = min(2.0, max(-2.0, errors[place, 1])) * stroke_weight
        _back_through_head(network, gradients, trail, (by_win, by_strokes))
        for layer in range(LAYERS - 1, -1, -1):
            _back_through_layer(gradients, trail, layer, wraps)
        _back_through_rows(gradients, trail, sample)


def add_gradients(
    network: Network, gradients: Network, trail: Trail, samples: Any, chosen: Any, *loss: Any
) -> Any:
    """Returns each chosen sample's errors in the two figures."""
    trail["turned_mixing"] = network["mixing"].swapaxes(1, 3)
    trail["turned_head"] = network["head"].T
    errors = np.empty((len(chosen), 2))
    _add_gradients(network, gradients, trail, (samples, chosen, errors), *loss)
    return errors
