"""Blocks of cells as values in kernels: the better of two, and a weighted mean, lane by lane.

A cell is an `int16`, which holds one figure, or an `int32`, which holds two: one to compare by,
and below it `LOW_BITS` of another that is carried along. Nothing here checks bounds.
`lane_code` defines each name.
"""

from holeinone.native.compiling import intrinsics_in

BLOCK_BYTES = 128
WHOLE = 2**15 - 1  # as a share: the most that a short cell holds
LOW_BITS = 14

_intrinsic = intrinsics_in("holeinone.native.lane_code")

lanes_in = _intrinsic("lanes_in")
read = _intrinsic("read")
prefetch = _intrinsic("prefetch")
write = _intrinsic("write")
filled = _intrinsic("filled")
better = _intrinsic("better")
less = _intrinsic("less")
where_above = _intrinsic("where_above")
add_weighted = _intrinsic("add_weighted")
mean = _intrinsic("mean")
