import math
import threading
from typing import NamedTuple

import numpy as np
import pytest

from holeinone.native.compiling import helper, kernel
from holeinone.native.memory import new_record

PAIR = np.dtype([("first", "i8"), ("second", "f4")])


class Scale(NamedTuple):
    factor: float
    negate: bool


@kernel
def _second(record):
    record.first += 1
    return record.second


@kernel
def _scaled_corner(given, scale):
    table, (row, column) = given
    return table[row, column] * scale.factor, table.shape[1], not scale.negate


@helper
def _is_even(number):
    if number == 0:
        return True
    return _is_odd(number - 1)


@kernel
def _is_odd(number):
    if number == 0:
        return False
    return _is_even(number - 1)


@kernel
def _waves(number):
    if number < 0:
        raise ValueError
    return math.exp(number), math.log(np.float32(number)), math.gamma(number)


@kernel
def _shake_hands(flags):
    flags[0] = 1
    for _ in range(2_000_000_000):
        flags[2 + flags[2]] = 0  # as far as LLVM knows, this may change any flag
        if flags[1]:
            break
    return flags[1]


def test_one_kernel_takes_records_of_several_types_and_changes_them_in_place():
    outer = new_record(np.dtype([("second", "i2"), ("pairs", PAIR, 3), ("first", "u1")]))
    outer["second"], outer["pairs"][2]["second"] = -7, 1.5
    assert (_second(outer), _second(outer["pairs"][2])) == (-7, 1.5)
    assert (outer["first"], outer["pairs"]["first"].tolist()) == (1, [0, 0, 1])


def test_tuples_and_strided_arrays_go_in_and_a_tuple_comes_out():
    table = np.arange(12, dtype=np.int16).reshape(3, 4)
    assert _scaled_corner((table, (2, np.int64(1))), Scale(0.5, False)) == (4.5, 4, True)
    assert _scaled_corner((table.T, (2, 1)), Scale(-1.0, True)) == (-6, 3, False)
    with pytest.raises(TypeError, match="list"):
        _second([])


def test_kernels_may_call_each_other_in_a_ring():
    assert [_is_odd(7), _is_odd(10), _is_even(10)] == [True, False, True]


def test_mathematical_functions_are_found_and_an_exception_is_not_lost():
    assert _waves(4.0) == pytest.approx((math.exp(4), math.log(4), 6))
    with pytest.raises(RuntimeError, match="_waves"):
        _waves(-1.0)


def test_python_runs_on_while_a_kernel_does():
    flags = np.zeros(3, np.int64)

    def answer():
        while not flags[0]:
            pass
        flags[1] = 1

    threading.Thread(target=answer, daemon=True).start()
    assert _shake_hands(flags)
