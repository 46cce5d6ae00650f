"""One pass over every tableau, for several deals at once.

A vector is cut into *lanes*, one for each deal. Bit d of a lane says "this can be reached with d
draws". Each tableau has such a vector for "the top card came from the stock" (`drawn`), and one
for each chain that the last card played may have come from (`last`).
"""

from typing import TypeAlias

import numpy as np

from holeinone.native.arrays import Integers, Record, Vector
from holeinone.native.compiling import helper, inlined
from holeinone.native.vectors import (
    WORDS,
    any_bit,
    load,
    lowest_bit,
    registers,
    spread,
    store,
    store_from,
    unrolled,
)
from holeinone.rules.cards import DECK
from holeinone.solver.layout import CHAIN_ROOM, FREE_SHIFT, LEFT_SHIFT, SKEW

Field: TypeAlias = tuple[int, int]  # the shift and the mask of a chain's height in an entry
Fields: TypeAlias = tuple[Field, ...]
Held: TypeAlias = tuple[Integers, Integers, Integers]  # in registers; see `_LAST`

LINKS = 83  # room for ten chains, and odd, so that rows do not compete for cache sets
NO_CARD = 0
_LAST, _ROW, _FREE = range(3)  # by chain: its `last`, that card's row, and its free card
_PLACES = len(DECK)
_LEVELS = 1 + _PLACES

LANES = np.dtype(
    [
        ("follows", np.int64, (LINKS, LINKS, WORDS)),  # whole lanes: this card may go on that
        ("fits", np.int64, (LINKS, WORDS)),  # the draws whose card this one may go on
        ("start", np.int64, WORDS),  # each lane's first bit
        ("room", np.int64, WORDS),  # each lane but its last bit
        ("reached", np.int64, (_LEVELS, WORDS)),  # by cards left: where a run can end
        ("witness", np.int32, (_LEVELS, WORDS * 64)),  # for each of those bits, such a tableau
        ("fresh", np.int64, WORDS),
    ]
)


@helper
def fill_lanes(layout: Record, lanes: Record, batch: Record) -> None:
    links, width = layout.links, batch.width
    for slot in range(layout.slot_count):
        store(lanes.fits, links[slot], spread(0))
        for other in range(layout.slot_count):
            store(lanes.follows, links[slot] * LINKS + links[other], spread(0))
    store(lanes.start, 0, spread(0))
    store(lanes.room, 0, spread(0))
    for level in range(_LEVELS):
        store(lanes.reached, level, spread(0))
    for lane in range(batch.count):
        deck, word, first = batch.decks[lane], lane % WORDS, lane // WORDS * width
        whole = (1 << width) - 1
        lanes.start[word] |= 1 << first
        lanes.room[word] |= whole >> 1 << first
        for slot in range(layout.slot_count):
            link, rank = links[slot], deck.ranks[slot]
            for draws in range(width):
                top = deck.ranks[_PLACES - batch.stock + draws - 1] if draws else deck.top
                lanes.fits[link, word] |= (layout.follows[top] >> rank & 1) << first + draws
            for other in range(layout.slot_count):
                fits = layout.follows[rank] >> deck.ranks[other] & 1
                lanes.follows[link, links[other], word] |= whole * fits << first


@helper
def _note_firsts(lanes: Record, level: int, index: int) -> None:
    for word in range(WORDS):
        bits = lanes.fresh[word]
        lanes.reached[level, word] |= bits
        while bits:
            lanes.witness[level, word * 64 + lowest_bit(bits)] = index
            bits &= bits - 1


@inlined
def _cell(chain: int, field: Field, entry: int) -> int:
    """Where this tableau meets its neighbours along a chain.

    What a tableau passes on through a chain waits in that chain's ring, in the cell that the lower
    chains' heights name. The next tableau to use the cell is the one it is meant for. Every cell
    is overwritten as it is read, so the rings end as they began: empty.
    """
    size = 1 << field[0]
    cell: int = size + chain * SKEW + (entry & size - 1)
    return cell


@inlined
def _collect(
    chain: int, field: Field, arrived: Vector, entry: int, rings: Integers, held: Held
) -> Vector:
    last = load(rings, _cell(chain, field, entry))
    store(held[_LAST], chain, last)
    return arrived | last


@inlined
def _locate(chain: int, field: Field, entry: int, held: Held) -> int:
    link = chain * CHAIN_ROOM + (entry >> field[0] & field[1])
    held[_ROW][chain] = link * LINKS
    held[_FREE][chain] = link + 1 if entry >> FREE_SHIFT + chain & 1 else NO_CARD
    return entry


@inlined
def _add_fitting(
    chain: int, _: Field, playable: Vector, table: Integers, row: int, held: Held
) -> Vector:
    return playable | load(table, row + held[_FREE][chain])


@inlined
def _add_stuck(
    chain: int, _: Field, stuck: Vector, fields: Fields, lanes: Record, held: Held
) -> Vector:
    row = held[_ROW][chain]
    playable = unrolled(_add_fitting, fields, spread(0), (lanes.follows, row, held))
    last = load(held[_LAST], chain)
    return stuck | last & (last ^ playable)


@inlined
def _add_follower(
    chain: int, _: Field, played: Vector, lanes: Record, link: int, held: Held
) -> Vector:
    return played | load(held[_LAST], chain) & load(lanes.follows, held[_ROW][chain] + link)


@inlined
def _pass_on(
    chain: int,
    field: Field,
    drawn: Vector,
    entry: int,
    where: tuple[Fields, Record, Integers],
    held: Held,
) -> Vector:
    fields, lanes, rings = where
    link = held[_FREE][chain]
    played = unrolled(_add_follower, fields, drawn & load(lanes.fits, link), (lanes, link, held))
    store(rings, _cell(chain, field, entry), played)
    return drawn


@helper
def sweep(
    entries: Integers,
    fields: Fields,
    first: int,
    lanes: Record,
    rings: Integers,
    drawn_at: Integers,
    strict: bool,
    may_draw_first: bool,
    kept: int,
) -> None:
    """From tableau `first` on. `drawn_at` gets the first `kept` words of each tableau's vector."""
    none, held = spread(0), (registers(), registers(), registers())
    room, given = load(lanes.room, 0), load(lanes.start, 0)
    may_draw = room if may_draw_first else none
    for index in range(first, len(entries)):
        entry = entries[index & 0x7FFFFFFF]  # the mask spares Numba's check for a negative
        arrived = unrolled(_collect, fields, none, (entry, rings, held))
        if not any_bit(arrived | given):
            store_from(drawn_at, index * kept, none)
            continue
        level = entry >> LEFT_SHIFT
        fresh = arrived & (load(lanes.reached, level) ^ arrived)
        if any_bit(fresh):
            store(lanes.fresh, 0, fresh)
            _note_firsts(lanes, level, index)
        unrolled(_locate, fields, entry, (held,))
        if strict:
            arrived = unrolled(_add_stuck, fields, none, (fields, lanes, held))
            playable = unrolled(_add_fitting, fields, none, (lanes.fits, 0, held))
            may_draw = may_draw & (may_draw ^ playable)
        seeds = arrived & room
        seeds = seeds + seeds | given
        # The carry of an addition runs up through the draws that may follow one another.
        drawn = seeds | ((seeds & may_draw) + may_draw) ^ may_draw
        store_from(drawn_at, index * kept, drawn)  # the next tableau overwrites the rest
        unrolled(_pass_on, fields, drawn, (entry, (fields, lanes, rings), held))
        given, may_draw = none, room
