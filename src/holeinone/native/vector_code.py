"""The intrinsics that `vectors` names. Only a compile imports this."""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils

from holeinone.native.extension_types import Context, Definition, NumbaType, Values
from holeinone.native.vectors import FLOATS, WORDS

# Numba's extension API has no annotations.
_numba: Any = numba
_cgutils: Any = cgutils
_types, _extending = _numba.types, _numba.extending
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _extending.intrinsic
_INDEX = ir.IntType(32)
_MOST_HELD = 16


class Vector(_types.Type):  # type: ignore[misc, name-defined]
    def __init__(self, element: NumbaType) -> None:
        self.element = element
        self.count = FLOATS if element == _types.float32 else WORDS
        super().__init__(f"Vector({element})")


@_extending.register_model(Vector)
class _Model(_extending.models.PrimitiveModel):  # type: ignore[misc, name-defined]
    def __init__(self, manager: Any, vector: Vector) -> None:
        element = manager.lookup(vector.element).get_value_type()
        super().__init__(manager, vector, ir.VectorType(element, vector.count))


def _address(
    context: Context, builder: ir.IRBuilder, kind: NumbaType, array: ir.Value, index: ir.Value
) -> ir.Value:
    is_pointer = isinstance(kind, _types.CPointer)
    data = array if is_pointer else context.make_array(kind)(context, builder, array).data
    vector = context.get_value_type(Vector(kind.dtype))
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [index])


@_intrinsic
def load(_: Context, array: NumbaType, index: NumbaType) -> Definition:
    """The vector with this index, counting whole vectors from the start of the array."""

    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        return builder.load(_address(context, builder, array, *values), align=4)

    return Vector(array.dtype)(array, _types.int64), build


@_intrinsic
def store(_: Context, array: NumbaType, index: NumbaType, vector: NumbaType) -> Definition:
    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=4)

    return _types.void(array, _types.int64, vector), build


@_intrinsic
def store_from(_: Context, array: NumbaType, place: NumbaType, vector: NumbaType) -> Definition:
    """The same from any place, counting single numbers."""

    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> None:
        first = builder.gep(
            context.make_array(array)(context, builder, values[0]).data, values[1:2]
        )
        builder.store(values[2], builder.bitcast(first, values[2].type.as_pointer()), align=4)

    return _types.void(array, _types.int64, vector), build


@_intrinsic
def spread(_: Context, number: NumbaType) -> Definition:
    """A vector with this number in every place."""
    vector = Vector(_types.float32 if isinstance(number, _types.Float) else _types.int64)

    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        empty = context.get_value_type(vector)(None)
        first = builder.insert_element(empty, values[0], _INDEX(0))
        return builder.shuffle_vector(first, empty, ir.VectorType(_INDEX, vector.count)(None))

    return vector(vector.element), build


@_intrinsic
def any_bit(_: Context, vector: NumbaType) -> Definition:
    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        whole = ir.IntType(64 * WORDS)
        return builder.icmp_unsigned("!=", builder.bitcast(values[0], whole), whole(0))

    return _types.boolean(vector), build


@_intrinsic
def greater(_: Context, one: NumbaType, other: NumbaType) -> Definition:
    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        return builder.select(builder.fcmp_ordered(">", *values), *values)

    return one(one, other), build


@_extending.intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def shifted(_: Any, vector: Any, places: Any) -> Any:
    """Each number moved up by a constant number of places, with zeros coming in."""

    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        start = FLOATS - places.literal_value
        picks = ir.VectorType(_INDEX, FLOATS)(list(range(start, start + FLOATS)))
        return builder.shuffle_vector(values[0].type(None), values[0], picks)

    return vector(vector, places), build


@_intrinsic
def positive_part(_: Context, vector: NumbaType) -> Definition:
    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        zero = values[0].type(None)
        return builder.select(builder.fcmp_ordered(">", values[0], zero), values[0], zero)

    return vector(vector), build


@_intrinsic
def positive_places(_: Context, vector: NumbaType) -> Definition:
    """A bit for each number above zero."""

    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        above = builder.fcmp_ordered(">", values[0], values[0].type(None))
        return builder.zext(builder.bitcast(above, ir.IntType(FLOATS)), ir.IntType(64))

    return _types.int64(vector), build


@_intrinsic
def registers(_: Context) -> Definition:
    """Room for a few vectors of words on the caller's stack, which LLVM keeps in registers."""

    def build(_: Context, builder: ir.IRBuilder, __: object, ___: Values) -> ir.Value:
        room = _cgutils.alloca_once(builder, ir.ArrayType(ir.IntType(64), WORDS * _MOST_HELD))
        room.align = 8 * WORDS
        return builder.bitcast(room, ir.IntType(64).as_pointer())

    return _types.CPointer(_types.int64)(), build


@_intrinsic
def count_bits(_: Context, bits: NumbaType) -> Definition:
    return _types.int64(_types.int64), lambda _, builder, __, values: builder.ctpop(values[0])


@_intrinsic
def lowest_bit(_: Context, bits: NumbaType) -> Definition:
    """The place of the lowest bit that is set."""

    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        return builder.cttz(values[0], ir.IntType(1)(0))

    return _types.int64(_types.int64), build


@_intrinsic
def unrolled(
    typing: Context, step: NumbaType, items: NumbaType, value: NumbaType, arguments: NumbaType
) -> Definition:
    """`value = step(place, item, value, *arguments)` for each item of a tuple, with no loop."""
    call = typing.resolve_function_type(step, (_types.int64, items.dtype, value, *arguments), {})

    def build(context: Context, builder: ir.IRBuilder, _: object, values: Values) -> ir.Value:
        result, rest = values[2], _cgutils.unpack_tuple(builder, values[3])
        for place, item in enumerate(_cgutils.unpack_tuple(builder, values[1])):
            given = (ir.IntType(64)(place), item, result, *rest)
            result = context.get_function(step, call)(builder, given)
        return result

    return value(step, items, value, arguments), build


def _define(operation: Any, for_words: str, for_floats: str = "") -> None:
    @_intrinsic
    def apply(_: Context, left: NumbaType, right: NumbaType) -> Definition:
        def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
            if left.element == _types.float32:
                return getattr(builder, for_floats)(*values, flags=["contract"])
            return getattr(builder, for_words)(*values)

        return left(left, right), build

    def choose(left, right):  # type: ignore[no-untyped-def]  # must match the lambda's signature
        if isinstance(left, Vector) and left == right:
            return lambda left, right: apply(left, right)
        return None

    _extending.overload(operation, jit_options={"forceinline": True})(choose)


_define(operator.and_, "and_")
_define(operator.or_, "or_")
_define(operator.xor, "xor")
_define(operator.add, "add", "fadd")
_define(operator.mul, "mul", "fmul")
