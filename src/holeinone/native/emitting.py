"""Numba's part: from a kernel to an object file that runs without Numba."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import llvmlite.binding as llvm
import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, compiler_lock, registry
from numba.extending import register_jitable

from holeinone.native.arguments import ENTRY, Kind, Kinds, leaves
from holeinone.native.caching import MachineCode
from holeinone.native.extension_types import Context, NumbaType
from holeinone.native.loading import target_machine
from holeinone.native.unoptimised import Unoptimised

# Numba's extension API has no annotations.
_numba: Any = numba
_cgutils: Any = cgutils
_types, _target = _numba.types, registry.cpu_target
_lock: Any = compiler_lock.global_compiler_lock

_OPTIONS = {
    "error_model": "numpy",
    "_nrt": False,
    "no_cfunc_wrapper": True,
    "pipeline_class": Unoptimised,
}
_jitable: Any = register_jitable
_BYTE, _STATUS, _WORD = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_POINTER = _BYTE.as_pointer()
_PASSED_AS = {"b": _types.uint8, "i": _types.int64, "u": _types.uint64, "f": _types.float64}
# Places in NumPy's C structures, in pointers after the object's header. They are part of its ABI.
_ARRAY_DATA, _ARRAY_SHAPE, _ARRAY_STRIDES, _RECORD_DATA = 0, 2, 3, 1
_ADDRESS = "numba.dynamic.globals"  # begins the name of an address in this process
_LATE_CALL = re.compile(r'^(@"?\.numba\.unresolved\$([^" ]+)"?) = external .*$', re.MULTILINE)

_dispatchers: dict[tuple[Callable[..., Any], bool], Any] = {}
_registered: set[Callable[..., Any]] = set()


@contextmanager
def _compiling() -> Iterator[None]:
    """A kernel cannot run as plain Python, so NUMBA_DISABLE_JIT holds only for other code."""
    with _lock:
        was_disabled, _numba.config.DISABLE_JIT = _numba.config.DISABLE_JIT, 0
        try:
            yield
        finally:
            _numba.config.DISABLE_JIT = was_disabled


def dispatcher(
    function: Callable[..., Any], inline: bool, shared: Iterable[Callable[..., Any]]
) -> Any:
    with _compiling():
        for each in set(shared) - _registered:
            _jitable(**_OPTIONS)(each)
            _registered.add(each)
        if (function, inline) not in _dispatchers:
            options = {**_OPTIONS, "no_cpython_wrapper": True, "forceinline": inline}
            _dispatchers[function, inline] = _numba.njit(function, **options)
        return _dispatchers[function, inline]


def type_of(intrinsic: object) -> NumbaType:
    _target.typing_context.refresh()  # its module may have been imported during this compile
    return _target.typing_context.resolve_value_type(intrinsic)


def offer_numbas_functions() -> None:
    """Some of `math`, such as `gamma`, compiles to calls into Numba's own library."""
    with _compiling():
        _target.target_context.refresh()


def machine_code(kernel: Any, kinds: Kinds) -> tuple[MachineCode, bool]:
    """The code, and whether another process could run it: a large constant is only pointed at."""
    with _compiling():
        signature = tuple(map(_numba_type, kinds))
        kernel.compile(signature)
        compiled = kernel.overloads[signature]
        entry, results = _entry(compiled, kinds)
        module = llvm.parse_assembly(str(entry))
        module.link_in(llvm.parse_assembly(_with_late_calls(compiled.library.get_llvm_str())))
        machine = target_machine(*compiled.library.codegen.magic_tuple()[1:])
        _optimise_entry(module, machine)
        symbols = [*module.functions, *module.global_variables]
        imports = [s.name for s in symbols if s.is_declaration and not s.name.startswith("llvm.")]
        may_be_kept = not any(s.name.startswith(_ADDRESS) for s in symbols)
        returns_tuple = isinstance(compiled.signature.return_type, _types.BaseTuple)
        code = MachineCode(machine.emit_object(module), results, returns_tuple, imports)
        return code, may_be_kept


def _numba_type(kind: Kind) -> NumbaType:
    if kind[0] is np.ndarray:
        _, dtype, dimensions, contiguous, writeable = kind
        layout = "C" if contiguous else "A"
        return _types.Array(_numba.from_dtype(dtype), dimensions, layout, readonly=not writeable)
    if issubclass(kind[0], tuple):
        return _types.BaseTuple.from_types(list(map(_numba_type, kind[1])), kind[0])
    return _numba.from_dtype(kind[1])


def _entry(compiled: Any, kinds: Kinds) -> tuple[ir.Module, str]:
    """A module with a C function that calls the kernel, and the format of what that writes."""
    context, signature = compiled.target_context, compiled.signature
    module = context.create_module(ENTRY)
    passed = [
        context.get_value_type(_PASSED_AS[kind[1].kind]) if kind[0] is np.number else _POINTER
        for kind in leaves(kinds)
    ]
    function = ir.Function(module, ir.FunctionType(_STATUS, [_POINTER, *passed]), ENTRY)
    builder = ir.IRBuilder(function.append_basic_block())
    room, given = function.args[0], iter(function.args[1:])
    arguments = [_argument(context, builder, kind, given) for kind in kinds]
    callee = context.declare_function(module, compiled.fndesc)
    status, result = context.call_conv.call_function(
        builder, callee, signature.return_type, signature.args, arguments
    )
    with builder.if_then(status.is_error):
        builder.ret(_STATUS(1))
    results = _store_results(context, builder, signature.return_type, result, room)
    builder.ret(_STATUS(0))
    return module, results


def _argument(
    context: Context, builder: ir.IRBuilder, kind: Kind, given: Iterator[ir.Value]
) -> ir.Value:
    wanted = _numba_type(kind)
    if issubclass(kind[0], tuple):
        items = [_argument(context, builder, each, given) for each in kind[1]]
        return context.make_tuple(builder, wanted, items)
    value = next(given)
    if wanted == _types.boolean:
        return builder.trunc(value, ir.IntType(1))
    if kind[0] is np.number:
        return context.cast(builder, value, _PASSED_AS[kind[1].kind], wanted)
    # Reading the object here spares Python some microseconds for each address.
    fields = builder.gep(value, [_WORD(object.__basicsize__)])
    if kind[0] is np.void:
        return _item(builder, fields, _RECORD_DATA, context.get_value_type(wanted))
    array, size = context.make_array(wanted)(context, builder), context.get_value_type(_types.intp)
    shape, strides = (
        [_item(builder, _item(builder, fields, place), axis, size) for axis in range(wanted.ndim)]
        for place in (_ARRAY_SHAPE, _ARRAY_STRIDES)
    )
    data = _item(builder, fields, _ARRAY_DATA, array.data.type)
    layout = {"shape": shape, "strides": strides, "itemsize": size(kind[1].itemsize)}
    context.populate_array(array, data=data, meminfo=None, **layout)
    return array._getvalue()


def _item(
    builder: ir.IRBuilder, address: ir.Value, place: int, kind: ir.Type = _POINTER
) -> ir.Value:
    return builder.load(builder.gep(builder.bitcast(address, kind.as_pointer()), [_WORD(place)]))


def _store_results(
    context: Context, builder: ir.IRBuilder, returned: NumbaType, result: ir.Value, room: ir.Value
) -> str:
    if isinstance(returned, _types.BaseTuple):
        results = list(zip(returned, _cgutils.unpack_tuple(builder, result), strict=True))
    else:
        results = [] if returned == _types.none else [(returned, result)]
    formats = "="
    for place, (kind, value) in enumerate(results):
        wide, letters = _widened(kind)
        value = context.cast(builder, value, kind, wide)
        address = builder.bitcast(builder.gep(room, [_WORD(8 * place)]), value.type.as_pointer())
        builder.store(value, address, align=1)
        formats += letters
    return formats


def _widened(kind: NumbaType) -> tuple[NumbaType, str]:
    """The type that a result is stored as, and its format, which is eight bytes long."""
    if isinstance(kind, _types.Boolean):
        return _types.uint8, "?7x"
    if isinstance(kind, _types.Integer):
        return (_types.int64, "q") if kind.signed else (_types.uint64, "Q")
    if isinstance(kind, _types.Float):
        return _types.float64, "d"
    raise TypeError(f"a kernel returns nothing, a number or a tuple of numbers, not {kind}")


def _with_late_calls(code: str) -> str:
    """Numba recurses through pointers that it fills in as it loads. This fills them in for good."""
    return _LATE_CALL.sub(r'\1 = constant ptr @"\2"', code)


def _optimise_entry(module: llvm.ModuleRef, machine: llvm.TargetMachine) -> None:
    """An address stays as it is: if it were internal, it would be folded in, and go unnoticed."""
    for symbol in (*module.functions, *module.global_variables):
        if not (symbol.is_declaration or symbol.name == ENTRY or symbol.name.startswith(_ADDRESS)):
            symbol.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    passes = llvm.create_pass_builder(machine, tuning)
    passes.getModulePassManager().run(module, passes)
