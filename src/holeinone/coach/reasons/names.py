"""A kernel has no text, so it writes a name as a number in base 36. The page reads it so too."""

import numpy as np

from holeinone.native.vectors import word

_LONGEST = 10  # what a number in the page can hold


def named(name: str) -> int:
    assert len(name) <= _LONGEST
    return word(int(name, 36))


def name_of(*words: int) -> str | None:
    return "-".join(np.base_repr(each, 36).lower() for each in words if each) or None
