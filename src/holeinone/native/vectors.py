"""Vector registers as values in kernels, so that speed does not rest on the auto-vectoriser.

A vector of `int64` is `WORDS` numbers, and one of `float32` is 32. LLVM maps each onto whatever
registers the processor has. Nothing here checks bounds. `vector_code` defines each name.
"""

import os
from collections.abc import Callable
from typing import Any, cast

import numpy as np

from holeinone.native.compiling import intrinsics_in
from holeinone.native.loading import host_features

# Code for no processor in particular, such as the page's, has registers of 128 bits.
IS_NARROW = os.environ.get("NUMBA_CPU_NAME") == "generic"
WORDS = 2 if IS_NARROW else 8 if "+avx512f" in host_features() else 4
FLOATS = 32

# Numba compiles a helper anew for each constant, and for each width of number, that it is given.
word = cast(Callable[[Any], int], np.int64)

_intrinsic = intrinsics_in("holeinone.native.vector_code")

load = _intrinsic("load")
store = _intrinsic("store")
store_from = _intrinsic("store_from")
spread = _intrinsic("spread")
any_bit = _intrinsic("any_bit")
greater = _intrinsic("greater")
shifted = _intrinsic("shifted")
positive_part = _intrinsic("positive_part")
positive_places = _intrinsic("positive_places")
registers = _intrinsic("registers")
count_bits = _intrinsic("count_bits")
lowest_bit = _intrinsic("lowest_bit")
unrolled = _intrinsic("unrolled")
