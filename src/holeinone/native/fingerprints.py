"""A digest of all that goes into a kernel: its bytecode, its helpers' and the constants they read.

Nothing else counts, so a comment or an edit to the Python around a kernel does not recompile it.
"""

import hashlib
import re
import sys
from collections.abc import Collection, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np

_IMPORT = re.compile(rb"^from (holeinone[\w.]*) import ", re.MULTILINE)
_PLAIN = (int, float, complex, str, bytes, type(None), type(...), slice, np.generic, np.dtype)
_VERSIONED = {*sys.stdlib_module_names, "numpy", "numba"}


class Defined:
    """Something in a kernel that says for itself what it is made of."""

    def definition(self) -> tuple[Any, ...]:
        raise NotImplementedError


def fingerprint(value: object, shared: Collection[object]) -> str:
    """`shared` has the plain functions that kernels may call."""
    return hashlib.sha256("\0".join(_Reader(shared).parts(value)).encode()).hexdigest()


@cache
def source_digest(module: str) -> str:
    """Of a module's file, and those of the package that it imports from, without importing any."""
    sources, waiting = {}, [module]
    while waiting:
        if (name := waiting.pop()) not in sources:
            sources[name] = source = _source(name)
            waiting += (found[1].decode() for found in _IMPORT.finditer(source))
    return hashlib.sha256(b"".join(sources.values())).hexdigest()


def _source(module: str) -> bytes:
    if module in sys.modules:
        file = getattr(sys.modules[module], "__file__", None)
    else:
        file = getattr(find_spec(module), "origin", None)
    return Path(file).read_bytes() if file else b""


class _Reader:
    def __init__(self, shared: Collection[object]) -> None:
        self.shared = shared
        self.seen: dict[object, int] = {}

    def parts(self, value: Any, names: Collection[str] = ()) -> Iterator[str]:
        """`names` are the attributes that the code in hand may read from a module."""
        if isinstance(value, np.ndarray | np.void):
            yield f"{value.dtype!r} {value.shape} {hashlib.sha256(value.tobytes()).hexdigest()}"
        elif isinstance(value, _PLAIN):
            yield repr(value)
        elif isinstance(value, tuple | frozenset):
            yield f"{type(value).__name__} {getattr(value, '_fields', len(value))}"
            for each in value if isinstance(value, tuple) else sorted(value, key=repr):
                yield from self.parts(each)
        elif isinstance(value, CodeType):
            yield from self.parts((value.co_code, value.co_consts))
            yield repr((value.co_names, value.co_varnames, value.co_freevars))
        elif isinstance(value, Defined):
            first, *rest = value.definition()
            yield from self._function(first) if callable(first) else self.parts(first)
            yield from self.parts(tuple(rest))
        elif isinstance(value, FunctionType) and value in self.shared:
            yield from self._function(value)
        elif isinstance(value, ModuleType):
            yield value.__name__
            if value.__name__.partition(".")[0] not in _VERSIONED:
                yield from self._named(vars(value), names)
        else:
            yield from self._opaque(value)

    def _function(self, function: Any) -> Iterator[str]:
        if function in self.seen:
            yield f"function {self.seen[function]}"
            return
        self.seen[function] = len(self.seen)
        names = list(dict.fromkeys(_names(function.__code__)))
        yield from self.parts((function.__code__, function.__defaults__))
        for cell in function.__closure__ or ():
            yield from self.parts(cell.cell_contents, names)
        yield from self._named(function.__globals__, names)

    def _named(self, space: dict[str, Any], names: Collection[str]) -> Iterator[str]:
        for name in names:
            if name in space:
                yield name
                yield from self.parts(space[name], [other for other in names if other != name])

    def _opaque(self, value: Any) -> Iterator[str]:
        """A class, a library's function, or an intrinsic with no stand-in."""
        module = getattr(value, "__module__", None) or type(value).__module__
        yield f"{module} {getattr(value, '__name__', type(value).__name__)}"
        if isinstance(value, type) and issubclass(value, tuple):
            yield repr(getattr(value, "_fields", ()))
        elif module.partition(".")[0] not in _VERSIONED:
            yield source_digest(module)


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _names(inner)
