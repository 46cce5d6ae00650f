"""The LLVM code behind each name in `lanes`."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir

from holeinone.native.extension_types import Context, Definition, NumbaType, Values
from holeinone.native.lanes import BLOCK_BYTES, LOW_BITS, WHOLE
from holeinone.native.memory import CACHE_LINE

_numba: Any = numba
_types, _extending = _numba.types, _numba.extending
_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = _extending.intrinsic
_INDEX, _BYTES = ir.IntType(32), ir.IntType(8).as_pointer()
_SHORTS = ir.VectorType(ir.IntType(16), BLOCK_BYTES // 2)
_INTS, _FLOATS = (ir.VectorType(kind, BLOCK_BYTES // 4) for kind in (_INDEX, ir.FloatType()))
_COARSE = 6  # without these last bits, a deck's worth of short cells sum without overflow
_ROUNDING = 1.5 * 2**23  # added to a float, this leaves the nearest whole number in its last bits
_LOW = (1 << LOW_BITS) - 1


class Block(_types.Type):  # type: ignore[misc, name-defined]
    def __init__(self, element: NumbaType) -> None:
        self.element, self.count = element, BLOCK_BYTES * 8 // element.bitwidth
        super().__init__(f"Block({element})")


@_extending.register_model(Block)
class _Model(_extending.models.PrimitiveModel):  # type: ignore[misc, name-defined]
    def __init__(self, manager: Any, block: Block) -> None:
        element = manager.lookup(block.element).get_value_type()
        super().__init__(manager, block, ir.VectorType(element, block.count))


def _all(kind: ir.Type, number: float) -> ir.Constant:
    return kind([number] * kind.count)


def _address(
    context: Context, builder: ir.IRBuilder, kind: NumbaType, array: ir.Value, place: ir.Value
) -> ir.Value:
    first = builder.gep(context.make_array(kind)(context, builder, array).data, [place])
    return builder.bitcast(first, context.get_value_type(Block(kind.dtype)).as_pointer())


@_intrinsic
def lanes_in(_: Context, array: NumbaType) -> Definition:
    """How many of the array's items make a block."""
    return _types.int64(array), lambda *_: ir.IntType(64)(Block(array.dtype).count)


@_intrinsic
def read(_: Context, array: NumbaType, place: NumbaType) -> Definition:
    """The block that starts at this place, which may be any."""

    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        return builder.load(_address(context, builder, array, *values), align=2)

    return Block(array.dtype)(array, _types.int64), build


@_intrinsic
def prefetch(_: Context, array: NumbaType, place: NumbaType) -> Definition:
    """Has the processor fetch a block that will soon be read."""

    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> None:
        start = builder.bitcast(_address(context, builder, array, *values), _BYTES)
        kind = ir.FunctionType(ir.VoidType(), [_BYTES, _INDEX, _INDEX, _INDEX])
        function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        for line in range(0, BLOCK_BYTES, CACHE_LINE):
            to_read, near, as_data = _INDEX(0), _INDEX(2), _INDEX(1)
            builder.call(function, [builder.gep(start, [_INDEX(line)]), to_read, near, as_data])

    return _types.void(array, _types.int64), build


@_intrinsic
def write(_: Context, array: NumbaType, place: NumbaType, block: NumbaType) -> Definition:
    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> None:
        builder.store(values[2], _address(context, builder, array, *values[:2]), align=2)

    return _types.void(array, _types.int64, block), build


@_intrinsic
def filled(_: Context, array: NumbaType, number: NumbaType) -> Definition:
    """A block of the array's kind, with this number in every lane."""
    block = Block(array.dtype)

    def build(context: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        empty = context.get_value_type(block)(None)
        first = builder.insert_element(empty, values[1], _INDEX(0))
        return builder.shuffle_vector(first, empty, ir.VectorType(_INDEX, block.count)(None))

    return block(array, array.dtype), build


@_intrinsic
def better(_: Context, one: NumbaType, other: NumbaType) -> Definition:
    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        return builder.select(builder.icmp_signed(">", *values), *values)

    return one(one, other), build


@_intrinsic
def less(_: Context, one: NumbaType, other: NumbaType) -> Definition:
    return one(one, other), lambda _, builder, __, values: builder.sub(*values)


@_intrinsic
def where_above(
    _: Context, sizes: NumbaType, bound: NumbaType, one: NumbaType, other: NumbaType
) -> Definition:
    """`one` in the lanes where `sizes` is above `bound`, and `other` in the rest."""

    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        compare = builder.icmp_signed if values[0].type == _SHORTS else builder.fcmp_ordered
        return builder.select(compare(">", *values[:2]), *values[2:])

    return one(sizes, bound, one, other), build


@_intrinsic
def add_weighted(_: Context, sums: NumbaType, counts: NumbaType, cells: NumbaType) -> Definition:
    """Adds `counts` times `cells` to a pair of sums, which are of the same kind as the counts.

    For short cells, one sum overflows and the other leaves out their last bits: together they are
    exact. Unsigned counts promise that the first sum does not overflow, which spares the second.
    For long cells, the sums are floats: of the whole cells, and of their low figures.
    """

    def build(context: Context, builder: ir.IRBuilder, _: object, values: Values) -> ir.Value:
        pair, weights, whole = values
        is_short = whole.type == _SHORTS

        def added(place: int, term: ir.Value) -> ir.Value:
            total = builder.extract_value(pair, place)
            if is_short:
                return builder.add(total, builder.mul(weights, term))
            return _fused(builder, weights, builder.sitofp(term, _FLOATS), total)

        if is_short:
            part = builder.ashr(whole, _all(_SHORTS, _COARSE))
        else:
            part = builder.and_(whole, _all(_INTS, _LOW))
        return context.make_tuple(builder, sums, [added(0, whole), added(1, part)])

    return sums(sums, counts, cells), build


def _fused(builder: ir.IRBuilder, one: ir.Value, other: ir.Value, added: ir.Value) -> ir.Value:
    return builder.fadd(builder.fmul(one, other, flags=["contract"]), added, flags=["contract"])


@_intrinsic
def mean(_: Context, sums: NumbaType, sizes: NumbaType, shares: NumbaType) -> Definition:
    """The cells nearest to the sums divided by the sizes. A share is `WHOLE` over a size."""
    is_short = sizes.element != _types.float32

    def build(_: Context, builder: ir.IRBuilder, __: object, values: Values) -> ir.Value:
        whole, part = (builder.extract_value(values[0], place) for place in (0, 1))
        if sizes.element == _types.uint16:
            part = builder.lshr(whole, _all(_SHORTS, _COARSE))
        if is_short:
            return _short_mean(builder, whole, part, *values[1:])
        return _long_mean(builder, whole, part, values[2])

    return Block(_types.int16 if is_short else _types.int32)(sums, sizes, shares), build


def _short_mean(
    builder: ir.IRBuilder, overflowed: ir.Value, coarse: ir.Value, sizes: ir.Value, shares: ir.Value
) -> ir.Value:
    """A guess from the coarse sum, and then the mean of what that leaves, which cannot overflow."""
    wide, one = ir.VectorType(_INDEX, _SHORTS.count), _all(_SHORTS, 1)

    def half_of_mean(total: ir.Value) -> ir.Value:
        product = builder.mul(builder.sext(total, wide), builder.sext(shares, wide))
        return builder.trunc(builder.ashr(product, _all(wide, 16)), _SHORTS)

    guess = builder.shl(builder.add(half_of_mean(coarse), one), _all(_SHORTS, _COARSE + 1))
    rest = builder.sub(overflowed, builder.mul(guess, sizes))
    doubled = half_of_mean(builder.shl(rest, _all(_SHORTS, 2)))
    return builder.add(guess, builder.ashr(builder.add(doubled, one), one))


def _long_mean(builder: ir.IRBuilder, whole: ir.Value, low: ir.Value, shares: ir.Value) -> ir.Value:
    def rounded(total: ir.Value, scale: float) -> ir.Value:
        share = builder.fmul(shares, _all(_FLOATS, scale / WHOLE))
        return builder.bitcast(_fused(builder, total, share, _all(_FLOATS, _ROUNDING)), _INTS)

    high = builder.shl(rounded(builder.fsub(whole, low), 2.0**-LOW_BITS), _all(_INTS, LOW_BITS))
    return builder.or_(high, builder.and_(rounded(low, 1.0), _all(_INTS, _LOW)))
