"""Rough values of every table: those of a simpler game, which a quick sweep solves.

In that game a drawn card is shuffled back, so each draw has the same odds, and only their number
counts. It knows every run that the columns hold, which a network cannot; the network then corrects
it for the real stock. Face-down cards are left out, and a card that fits a drawn one is played.

A vector has a lane for each number of draws left: in turn the chance of winning and the strokes,
negated, or just the strokes where the game's stock is too long for both.
"""

import math
from typing import TypeAlias

import numpy as np

from holeinone.coach.limits import MOST_FREE, MOST_SLOTS, MOST_TABLES
from holeinone.coach.packed_view import RANK_COUNT, RANK_MASK, PackedView
from holeinone.native.arrays import Record, Vector
from holeinone.native.compiling import helper, inlined
from holeinone.native.vectors import (
    FLOATS,
    count_bits,
    greater,
    load,
    lowest_bit,
    shifted,
    spread,
    store,
)

Rough: TypeAlias = Record

MOST_DRAWS = 3  # values are kept for up to this many draws after the view's own position
_KEPT = 2 * (MOST_DRAWS + 1)
_NO_TOP, _DRAWING = RANK_COUNT, RANK_COUNT + 1  # lines of `by_top`, after those of the ranks
_A_STROKE, _A_CARD_LEFT, _A_WIN, _FIRST, _AHEAD = range(5)  # lines of `lanes`
_HEIGHT_MASK = 0b11111  # spares a check for a negative index, as `RANK_MASK` does

_COLUMN = np.dtype(
    [
        ("ranks", "i8", MOST_SLOTS + 1),  # by height
        *((name, "i8") for name in ("height", "full", "stride", "ring")),
    ]
)
ROUGH = np.dtype(
    [
        ("by_top", "f4", (RANK_COUNT + 2) * FLOATS),
        ("lanes", "f4", 5 * FLOATS),
        # For each column, the worth of arriving by it at the tables that are a card shorter there.
        ("rings", "f4", (MOST_TABLES // 3 + 1) * FLOATS),
        ("values", "f4", (MOST_TABLES, _KEPT)),
        ("columns", _COLUMN, MOST_FREE),
        ("strides", "i8", MOST_SLOTS),
        ("tops", "i8", (RANK_COUNT, 2)),  # the ranks that each goes on
        ("unseen", "i8", RANK_COUNT),
        ("odds", "f4", RANK_COUNT + 1),
        *((name, "i8") for name in ("slots", "stock", "column_count", "figures")),
    ],
    align=True,
)


@helper
def list_columns(packed: PackedView, rough: Rough) -> int:
    """Shortest first, which keeps the rings small. Returns how many tables they make."""
    rough.slots, rough.column_count = packed.occupied & ~packed.hidden, 0
    tables, ring = 1, 0
    for height in range(1, count_bits(rough.slots) + 1):
        for free in range(MOST_SLOTS):
            slots = (packed.below[free] | 1 << free) & rough.slots
            is_free = rough.slots & (packed.above[free] | 1 << free) == 1 << free
            if is_free and count_bits(slots) == height:
                column = rough.columns[rough.column_count]
                column.height, column.full, column.stride, column.ring = 0, height, tables, ring
                for level in range(1, height + 1):  # a cover is dealt after what it covers
                    slot, slots = lowest_bit(slots), slots & slots - 1
                    column.ranks[level], rough.strides[slot] = packed.rank[slot], tables
                rough.column_count += 1
                tables, ring = tables * (height + 1), ring + tables
    return tables


@helper
def _note_rules(packed: PackedView, rough: Rough) -> None:
    rough.stock, unseen = packed.stock, packed.stock + count_bits(packed.hidden)
    for rank in range(RANK_COUNT):
        rough.unseen[rank], rough.odds[rank] = packed.unseen[rank], packed.unseen[rank] / unseen
        rough.tops[rank, 0] = rough.tops[rank, 1] = _NO_TOP
        for top in range(RANK_COUNT):
            if packed.follows[top] >> rank & 1:
                rough.tops[rank, 0], rough.tops[rank, 1] = top, rough.tops[rank, 0]
    rough.odds[_NO_TOP] = 0
    for lane in range(FLOATS):
        is_strokes, is_first = lane % rough.figures == rough.figures - 1, lane < rough.figures
        rough.lanes[_A_STROKE * FLOATS + lane] = -1.0 * is_strokes
        rough.lanes[_A_CARD_LEFT * FLOATS + lane] = -1.0 * (is_strokes and is_first)
        rough.lanes[_A_WIN * FLOATS + lane] = 1.0 * (not is_strokes)


@inlined
def _note_plays(rough: Rough) -> tuple[int, int]:
    """Fills `by_top` for the ranks that a free card fits. Returns those, and the cards left."""
    fitted = left = cell = 0
    for number in range(rough.column_count):
        column = rough.columns[number]
        if column.height:
            played = load(rough.rings, column.ring + cell)
            for side in range(2):
                top = rough.tops[column.ranks[column.height & _HEIGHT_MASK] & RANK_MASK, side]
                other = load(rough.by_top, top) if fitted >> top & 1 else played
                store(rough.by_top, top, greater(played, other))
                fitted |= 1 << top
        left, cell = left + column.height, cell + column.height * column.stride
    return fitted, left


@inlined
def _drawing(rough: Rough, fitted: int, left: int) -> Vector:
    """The worth of drawing, with 1, 2, 3 … draws left."""
    worth, hits = load(rough.lanes, _A_STROKE), np.float32(0)
    while fitted:
        top, fitted = lowest_bit(fitted) & RANK_MASK, fitted & fitted - 1
        worth, hits = (
            worth + spread(rough.odds[top]) * load(rough.by_top, top),
            hits + rough.odds[top],
        )
    # A miss leads to the lane before. Doubling the reach each time sums all of them in five steps.
    miss = spread(np.float32(1) - hits)
    worth = worth + miss * spread(np.float32(left)) * load(rough.lanes, _A_CARD_LEFT)
    if rough.figures == 1:
        worth, miss = worth + miss * shifted(worth, 1), miss * miss
    worth, miss = worth + miss * shifted(worth, 2), miss * miss
    worth, miss = worth + miss * shifted(worth, 4), miss * miss
    worth, miss = worth + miss * shifted(worth, 8), miss * miss
    return worth + miss * shifted(worth, 16)


@inlined
def _pass_on(packed: PackedView, rough: Rough, fitted: int) -> None:
    """Fills the rings for the tables that hold one card more, and moves on to the next table."""
    cell, carries = 0, True
    for number in range(rough.column_count):
        column = rough.columns[number]
        height = column.height
        if height < column.full:
            top = column.ranks[height + 1 & _HEIGHT_MASK]
            playing = top if fitted >> top & 1 else _DRAWING
            other = load(rough.by_top, playing if packed.strict else _DRAWING)
            store(rough.rings, column.ring + cell, greater(load(rough.by_top, playing), other))
        if carries:
            carries = height == column.full
            column.height = 0 if carries else height + 1
        cell += height * column.stride


@helper
def sweep_roughly(packed: PackedView, rough: Rough) -> None:
    """Does nothing in a game whose face-up cards do not lie in columns."""
    rough.figures, rough.slots = packed.rough_figures, 0
    if not rough.figures:
        return
    _note_rules(packed, rough)
    figures = rough.figures
    for table in range(list_columns(packed, rough)):
        fitted, left = _note_plays(rough)
        ahead = drawing = load(rough.lanes, _A_WIN)
        if left:
            ahead = _drawing(rough, fitted, left)
            ended = spread(np.float32(left)) * load(rough.lanes, _A_CARD_LEFT)
            drawing = ended + (shifted(ahead, 1) if figures == 1 else shifted(ahead, 2))
        store(rough.by_top, _DRAWING, drawing)
        store(rough.lanes, _AHEAD, ahead)
        first = _AHEAD * FLOATS + rough.stock * figures - _KEPT
        for place in range(_KEPT):
            rough.values[table & MOST_TABLES - 1, place] = rough.lanes[first + place & 0xFF]
        _pass_on(packed, rough, fitted)


@helper
def rough_value(rough: Rough, occupied: int, stock: int) -> tuple[float, float]:
    """The log odds of winning and the strokes to come, on drawing. A figure not swept is 0."""
    slots, table = occupied & rough.slots, 0
    if not stock:
        return 0.0, 1.0 * count_bits(slots)
    if not rough.figures:
        return 0.0, 0.0
    while slots:
        table, slots = table + rough.strides[lowest_bit(slots)], slots & slots - 1
    place = _KEPT - 1 - (rough.stock - stock) * rough.figures
    win = rough.values[table, place - 1]
    odds = math.log((win + 1e-4) / (1.001 - win)) if rough.figures == 2 else 0.0
    return odds, -rough.values[table, place]
