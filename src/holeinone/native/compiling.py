"""Declaring kernels. Numba is slow to import, so it is imported only when one must be compiled.

A declaration is a stand-in. Python calls it through cached machine code, and Numba, when it meets
one inside a kernel, asks for its `_numba_type_`.
"""

import os
import sys
import threading
from collections.abc import Callable
from functools import cache, partial, update_wrapper
from importlib import import_module
from typing import Any, TypeVar, cast

from holeinone.native import caching
from holeinone.native.arguments import Kinds, kinds_of
from holeinone.native.fingerprints import Defined, fingerprint, source_digest

Function = TypeVar("Function", bound=Callable[..., Any])

_EMITTING = "holeinone.native.emitting"
_shared: list[Callable[..., Any]] = []
_lock = threading.RLock()
if hasattr(os, "register_at_fork"):  # a fork waits, or its child would find the lock held for ever
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def kernel(function: Function) -> Function:
    """A compiled function that Python calls, without the GIL. It allocates nothing.

    It takes records, arrays, numbers and tuples of those, by position. It returns nothing, a
    number or a tuple of numbers.
    """
    return cast(Function, Compiled(function))


def helper(function: Function) -> Function:
    """A compiled function that only kernels call, so it may take and return vectors too."""
    return cast(Function, Compiled(function))


def inlined(function: Function) -> Function:
    """A helper that is always copied into its caller."""
    return cast(Function, Compiled(function, inline=True))


def share_with_kernels(*functions: Callable[..., Any]) -> None:
    """Lets kernels call plain functions, which Python goes on running without Numba."""
    _shared.extend(functions)


def digest_of(*kernels: Callable[..., Any]) -> str:
    """It changes with whatever goes into them, and with Python's bytecode."""
    return fingerprint(kernels, _shared)


def intrinsics_in(module: str) -> Callable[[str], Callable[..., Any]]:
    """Gives stand-ins, by name, for the intrinsics of a module that imports Numba."""
    return partial(_Intrinsic, module)


class Compiled(Defined):
    def __init__(self, function: Callable[..., Any], inline: bool = False) -> None:
        update_wrapper(self, function)
        self.py_func, self.inline = function, inline
        self._entries: dict[Kinds, Callable[..., Any]] = {}

    def __call__(self, *arguments: Any) -> Any:
        kinds = kinds_of(arguments)
        return (self._entries.get(kinds) or self._load(kinds))(arguments)

    def __reduce__(self) -> str:
        return self.py_func.__qualname__

    def definition(self) -> tuple[Any, ...]:
        return self.py_func, self.inline

    @property
    def dispatcher(self) -> Any:
        """The function as Numba knows it."""
        from holeinone.native import emitting

        return emitting.dispatcher(self.py_func, self.inline, _shared)

    @property
    def _numba_type_(self) -> Any:
        return self.dispatcher._numba_type_

    def _load(self, kinds: Kinds) -> Callable[..., Any]:
        from holeinone.native import loading

        with _lock:
            if kinds not in self._entries:
                compiler = source_digest(_EMITTING)
                key = fingerprint((self, kinds, compiler, loading.platform()), _shared)
                code = caching.read(self.py_func, key) or self._compile(kinds, key)
                if loading.missing_symbols(code):
                    import_module(_EMITTING).offer_numbas_functions()
                self._entries[kinds] = loading.entry(self.py_func.__name__, code, kinds)
            return self._entries[kinds]

    def _compile(self, kinds: Kinds, key: str) -> caching.MachineCode:
        _say_why_it_waits()
        from holeinone.native import emitting

        code, may_be_kept = emitting.machine_code(self.dispatcher, kinds)
        if may_be_kept:
            caching.write(self.py_func, key, code)
        return code


@cache
def _say_why_it_waits() -> None:
    if sys.stderr and sys.stderr.isatty():
        print(
            "Compiling for this computer. It takes up to a minute, and only once.", file=sys.stderr
        )


class _Intrinsic(Defined):
    def __init__(self, module: str, name: str) -> None:
        self.module, self.name = module, name

    def __call__(self, *_: Any) -> Any:
        raise TypeError(f"only a kernel can call {self.name}")

    def definition(self) -> tuple[Any, ...]:
        return self.name, source_digest(self.module)

    @property
    def _numba_type_(self) -> Any:
        from holeinone.native import emitting

        return emitting.type_of(getattr(import_module(self.module), self.name))
