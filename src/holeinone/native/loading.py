"""From a kernel's machine code to a function that Python can call, with llvmlite alone."""

import ctypes
import os
import struct
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import llvmlite
import llvmlite.binding as llvm
import numpy as np

from holeinone.native.arguments import ENTRY, Kind, Kinds, leaves, opened
from holeinone.native.caching import MachineCode

_C_NUMBERS = {"b": ctypes.c_bool, "i": ctypes.c_int64, "u": ctypes.c_uint64, "f": ctypes.c_double}

_engines: list[Any] = []  # each owns a kernel's code


def host_features() -> str:
    try:
        return str(llvm.get_host_cpu_features().flatten())
    except RuntimeError:  # LLVM cannot tell on every system
        return ""


@cache
def platform() -> tuple[str, ...]:
    """What machine code depends on, apart from the kernel."""
    settings = (f"{name}={value}" for name, value in os.environ.items() if _is_setting(name))
    processor = llvm.get_process_triple(), llvm.get_host_cpu_name(), host_features()
    return *processor, sys.version, np.__version__, llvmlite.__version__, *sorted(settings)


def _is_setting(name: str) -> bool:
    return name.startswith("NUMBA_") and name not in ("NUMBA_CACHE_DIR", "NUMBA_DISABLE_JIT")


def target_machine(cpu: str = "", features: str = "") -> Any:
    """As Numba's own. For code that is loaded in memory, llvmlite chooses ELF on Windows."""
    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    placing = {"x86": "static", "ppc": "pic"}.get(target.name[:3], "default")
    return target.create_target_machine(cpu, features, opt=3, reloc=placing, jit=True)


def entry(name: str, code: MachineCode, kinds: Kinds) -> Callable[[tuple[Any, ...]], Any]:
    """A function of the tuple of arguments. ctypes releases the GIL for the call."""
    flat = tuple(leaves(kinds))
    prototype = ctypes.CFUNCTYPE(ctypes.c_int32, ctypes.c_char_p, *map(_c_type, flat))
    run, results = prototype(_address(name, code)), struct.Struct(code.results)
    new_room, has_tuples = ctypes.c_char * results.size, flat != kinds

    def call(arguments: tuple[Any, ...]) -> Any:
        room = new_room()
        if run(room, *(opened(arguments) if has_tuples else arguments)):
            raise RuntimeError(f"the kernel {name} raised an exception")
        found = results.unpack(room)
        return found if code.returns_tuple else found[0] if found else None

    return call


def _c_type(kind: Kind) -> Any:
    return _C_NUMBERS[kind[1].kind] if kind[0] is np.number else ctypes.py_object


def _engine() -> Any:
    return llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())


def missing_symbols(code: MachineCode) -> list[str]:
    if not _engines:  # an engine makes the C library's functions, such as `exp`, known
        _engines.append(_engine())
    return [symbol for symbol in code.imports if not llvm.address_of_symbol(symbol)]


def _address(name: str, code: MachineCode) -> int:
    engine = _engine()
    if missing := missing_symbols(code):
        raise RuntimeError(f"the kernel {name} calls {', '.join(missing)}, which cannot be found")
    engine.add_object_file(llvm.ObjectFileRef.from_data(code.object_file))
    engine.finalize_object()
    _engines.append(engine)
    return int(engine.get_function_address(ENTRY))
