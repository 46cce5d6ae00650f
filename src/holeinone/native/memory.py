"""Memory for kernels, aligned so that no vector straddles two cache lines."""

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

CACHE_LINE = 64


def aligned_zeros(count: int, dtype: DTypeLike) -> NDArray[Any]:
    size = count * np.dtype(dtype).itemsize
    raw = np.zeros(size + CACHE_LINE, np.uint8)
    start = -raw.ctypes.data % CACHE_LINE
    return raw[start : start + size].view(dtype)


def new_record(dtype: np.dtype[Any]) -> Any:
    """A zeroed structure. A kernel gets it as one pointer, however many arrays it holds."""
    return aligned_zeros(1, dtype)[0]
