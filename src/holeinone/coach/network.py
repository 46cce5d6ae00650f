"""The value network: a position's chance of being won, and the strokes still to come.

Features fill one vector a rank. Each layer mixes a rank with its two neighbours. The sum over
ranks goes through one more layer to the two figures, as a correction to the rough values.
"""

import math
from collections.abc import Mapping
from functools import cache
from typing import TypeAlias

import numpy as np

from holeinone.coach.features import (
    BUCKETS,
    EVERY_RANK,
    HEAD,
    ROUGH_ROWS,
    ROWS,
    list_features,
)
from holeinone.coach.limits import MOST_FEATURES, WEIGHTS, require_coach
from holeinone.coach.packed_view import RANK_COUNT, PackedView
from holeinone.coach.rough import Rough, rough_value
from holeinone.native.arrays import Floats, Integers, Record
from holeinone.native.compiling import helper, inlined
from holeinone.native.memory import new_record
from holeinone.native.vectors import (
    FLOATS,
    IS_NARROW,
    load,
    lowest_bit,
    positive_part,
    positive_places,
    spread,
    store,
)

Network: TypeAlias = Record
Scratch: TypeAlias = Record

LAYERS = 3
POOLING = 0.25
STROKE_UNIT = 4.0

NETWORK = np.dtype(
    [
        ("rows", np.float32, (ROWS, FLOATS)),
        ("mixing", np.float32, (LAYERS, FLOATS, 3, FLOATS)),  # to the rank below, itself, above
        ("bias", np.float32, (LAYERS, FLOATS)),
        ("head", np.float32, (FLOATS, FLOATS)),
        ("output", np.float32, (2, 2 * FLOATS)),
        ("trust", np.float32, (2, FLOATS)),  # for each figure, the weights of the two rough ones
    ]
)
SCRATCH = np.dtype(
    [
        ("buckets", np.float32, BUCKETS * FLOATS),
        ("mixed", np.float32, (RANK_COUNT + 2) * FLOATS),
        ("summary", np.float32, 2 * FLOATS),
        ("features", np.int32, MOST_FEATURES),
        ("rough", np.float32, 2),
    ]
)


def network_from(weights: Mapping[str, Floats]) -> Network:
    network = new_record(NETWORK)
    for name in NETWORK.names or ():
        network[name] = weights[name]
    return network


@cache
def network_for(game: str) -> Network:
    require_coach(game)
    with np.load(WEIGHTS / f"{game}.npz") as weights:
        return network_from(weights)


@helper
def embed(network: Network, scratch: Scratch, features: Integers, count: int) -> None:
    buckets = scratch.buckets
    for bucket in range(BUCKETS):
        store(buckets, bucket, spread(0.0))
    for figure in range(2):
        scale, row = spread(scratch.rough[figure]), ROUGH_ROWS + 2 * figure
        store(buckets, EVERY_RANK, load(buckets, EVERY_RANK) + scale * load(network.rows, row))
        store(buckets, HEAD, load(buckets, HEAD) + scale * load(network.rows, row + 1))
    for index in range(count):
        feature = features[index]
        bucket = feature & BUCKETS - 1
        store(buckets, bucket, load(buckets, bucket) + load(network.rows, feature >> 4))
    for rank in range(RANK_COUNT):
        store(buckets, rank, positive_part(load(buckets, rank) + load(buckets, EVERY_RANK)))


@inlined
def _mix_together(network: Network, scratch: Scratch, layer: int, rank: int, active: int) -> None:
    mixed = scratch.mixed
    down, own, up = load(mixed, rank), load(mixed, rank + 1), spread(0.0)
    while active:
        channel, active = lowest_bit(active), active & active - 1
        value = spread(scratch.buckets[rank * FLOATS + channel])
        row = (layer * FLOATS + channel) * 3
        down = down + value * load(network.mixing, row)
        own = own + value * load(network.mixing, row + 1)
        up = up + value * load(network.mixing, row + 2)
    store(mixed, rank, down)
    store(mixed, rank + 1, own)
    store(mixed, rank + 2, up)


@inlined
def _mix_in_turn(network: Network, scratch: Scratch, layer: int, rank: int, active: int) -> None:
    """The same sums, for narrow registers, which cannot hold all three."""
    store(scratch.mixed, rank + 2, spread(0.0))
    for side in range(3):
        total, channels = load(scratch.mixed, rank + side), active
        while channels:
            channel, channels = lowest_bit(channels), channels & channels - 1
            value = spread(scratch.buckets[rank * FLOATS + channel])
            total = total + value * load(network.mixing, (layer * FLOATS + channel) * 3 + side)
        store(scratch.mixed, rank + side, total)


@helper
def mix(network: Network, scratch: Scratch, layer: int, wraps: int) -> None:
    buckets, mixed = scratch.buckets, scratch.mixed
    store(mixed, 0, spread(0.0))
    store(mixed, 1, spread(0.0))
    for rank in range(RANK_COUNT):
        active = positive_places(load(buckets, rank))  # many are zero, and add nothing
        if IS_NARROW:
            _mix_in_turn(network, scratch, layer, rank, active)
        else:
            _mix_together(network, scratch, layer, rank, active)
    if wraps:
        store(mixed, 1, load(mixed, 1) + load(mixed, RANK_COUNT + 1))
        store(mixed, RANK_COUNT, load(mixed, RANK_COUNT) + load(mixed, 0))
    for rank in range(RANK_COUNT):
        change = positive_part(load(mixed, rank + 1) + load(network.bias, layer))
        store(buckets, rank, load(buckets, rank) + change)


@helper
def conclude(network: Network, scratch: Scratch) -> tuple[float, float]:
    pooled, head, summary = spread(0.0), load(scratch.buckets, HEAD), scratch.summary
    for rank in range(RANK_COUNT):
        pooled = pooled + load(scratch.buckets, rank)
    store(summary, 0, pooled * spread(POOLING))
    for channel in range(FLOATS):
        head = head + spread(summary[channel]) * load(network.head, channel)
    store(summary, 1, positive_part(head))
    odds = strokes = np.float32(0)
    for channel in range(2 * FLOATS):
        odds += summary[channel] * network.output[0, channel]
        strokes += summary[channel] * network.output[1, channel]
    for figure in range(2):
        odds += scratch.rough[figure] * network.trust[0, figure]
        strokes += scratch.rough[figure] * network.trust[1, figure]
    return 1 / (1 + math.exp(-odds)), float(strokes) * STROKE_UNIT


@helper
def describe(packed: PackedView, rough: Rough, into: Record, occupied: int, top: int) -> int:
    """Fills a record's `rough` and `features`, and returns how many of those there are."""
    odds, strokes = rough_value(rough, occupied, packed.stock)
    into.rough[0], into.rough[1] = odds / STROKE_UNIT, strokes / STROKE_UNIT
    return list_features(packed, rough, occupied, top, into.features)


@helper
def estimate(
    packed: PackedView, network: Network, scratch: Scratch, rough: Rough, occupied: int, top: int
) -> tuple[float, float]:
    embed(network, scratch, scratch.features, describe(packed, rough, scratch, occupied, top))
    for layer in range(LAYERS):
        mix(network, scratch, layer, packed.wraps)
    return conclude(network, scratch)
