"""The engine's entries: kernels that take only records, so that the page can call them too.

`scripts/build_engine.py` makes the page's modules and offsets from these two lists.
"""

import threading
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

import numpy as np

from holeinone.native.arrays import Record
from holeinone.native.compiling import Function, kernel
from holeinone.native.memory import new_record
from holeinone.rules.games import Game

Preset = TypeVar("Preset", bound=Callable[[Game], Record])


class Entry(NamedTuple):
    kernel: Any
    records: dict[str, np.dtype[Any]]  # by parameter: in the page, one name is one record


ENTRIES: dict[str, Entry] = {}
PRESETS: dict[str, Callable[[Game], Record]] = {}
_of_thread = threading.local()


def entry(*kinds: np.dtype[Any]) -> Callable[[Function], Function]:
    """A kernel that takes one record of each kind, and answers in them."""

    def declare(function: Function) -> Function:
        compiled, names = kernel(function), function.__code__.co_varnames[: len(kinds)]
        ENTRIES[function.__name__] = Entry(compiled, dict(zip(names, kinds, strict=True)))
        return compiled

    return declare


def preset(name: str) -> Callable[[Preset], Preset]:
    """In the page, the record of this name holds what the function gives for the game in hand."""

    def declare(function: Preset) -> Preset:
        PRESETS[name] = function
        return function

    return declare


def thread_record(kind: np.dtype[Any]) -> Record:
    """This thread's own, which holds whatever it was last left with."""
    records = vars(_of_thread)
    if (key := str(id(kind))) not in records:
        records[key] = new_record(kind), kind  # held, so that its id is never another's
    return records[key][0]
