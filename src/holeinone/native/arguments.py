"""What a kernel is called with. It is compiled once for each set of *kinds* of arguments."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np

# An argument's kind is its class, then a number's or a record's dtype, or an array's dtype,
# dimensions and flags, or the kinds in a tuple. These are plain tuples, as each call makes them.
Kind: TypeAlias = tuple[Any, ...]
Kinds: TypeAlias = tuple[Kind, ...]

ENTRY = "run_kernel"  # it takes room for the results and then the `leaves`; 0 means success

_NUMBERS: dict[type, Kind] = {
    each: (np.number, np.dtype(each)) for each in (bool, int, float, np.bool_)
} | {np.dtype(code).type: (np.number, np.dtype(code)) for code in "bhilqBHILQfd"}


def kinds_of(arguments: tuple[Any, ...]) -> Kinds:
    return tuple([_NUMBERS.get(type(each)) or _kind_of(each) for each in arguments])


def _kind_of(value: Any) -> Kind:
    if isinstance(value, np.void):
        return np.void, value.dtype
    if isinstance(value, np.ndarray):
        flags = value.flags
        return np.ndarray, value.dtype, value.ndim, flags.c_contiguous, flags.writeable
    if isinstance(value, tuple):
        return type(value), kinds_of(value)
    if isinstance(value, int):  # such as a member of an IntEnum
        return _NUMBERS[int]
    raise TypeError(f"a kernel takes records, arrays, numbers and tuples, not {type(value)}")


def leaves(kinds: Kinds) -> Iterator[Kind]:
    """The kinds with every tuple opened."""
    for kind in kinds:
        yield from leaves(kind[1]) if issubclass(kind[0], tuple) else (kind,)


def opened(arguments: tuple[Any, ...]) -> list[Any]:
    """The arguments in the order of `leaves`."""
    found = []
    for each in arguments:
        if isinstance(each, tuple):
            found += opened(each)
        else:
            found.append(each)
    return found
