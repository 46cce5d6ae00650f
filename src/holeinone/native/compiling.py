"""Compiling a kernel: without the GIL, and cached where there is a folder to write to."""

import hashlib
import inspect
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

_PACKAGE = Path(__file__).parent.parent
_OPTIONS = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_njit: Any = partial(numba.njit, nogil=True, **_OPTIONS)
_jitable: Any = cast(Any, register_jitable)(**_OPTIONS)


def kernel(function: Function) -> Function:
    """A compiled function that Python calls. It allocates nothing: callers bring the arrays."""
    # Numba notices a change only in the function's own file. The name covers its helpers too.
    folder = Path(inspect.getfile(function)).parent
    function.__qualname__ += f"_{_digest(folder)}"
    compiled = _njit(function)
    with suppress(RuntimeError):  # no cache folder is writable, so every start compiles
        compiled.enable_caching()
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """A compiled function that only kernels call."""
    return cast(Function, _njit(function, no_cpython_wrapper=True))


def inlined(function: Function) -> Function:
    """A helper that is always copied into its caller."""
    return cast(Function, _njit(function, no_cpython_wrapper=True, forceinline=True))


def share_with_kernels(*functions: Callable[..., Any]) -> None:
    """Lets kernels call plain functions, which Python goes on running without Numba."""
    for function in functions:
        _jitable(function)


@cache
def _digest(folder: Path) -> str:
    is_a_room = folder.parent == _PACKAGE
    folders = (folder, _PACKAGE / "native", _PACKAGE / "rules") if is_a_room else (folder, _PACKAGE)
    sources = [path.read_bytes() for place in folders for path in sorted(place.rglob("*.py"))]
    return hashlib.sha256(b"".join(sources)).hexdigest()[:10]
