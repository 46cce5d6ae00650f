"""Names for what Numba's extension API passes, which has no annotations of its own."""

from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

from llvmlite import ir

Context: TypeAlias = Any  # for typing, or for the target
NumbaType: TypeAlias = Any  # an intrinsic is called with its arguments' types
Values: TypeAlias = Sequence[ir.Value]
Definition: TypeAlias = tuple[Any, Callable[..., object]] | None  # a signature, and its builder
