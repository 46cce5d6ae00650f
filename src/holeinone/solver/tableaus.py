"""Every tableau that a layout can come to, in an order that play only moves forward in.

An *entry* holds a tableau's code, its chains with a free card, and how many cards it has left.
"""

from holeinone.native.arrays import Integers, Record
from holeinone.native.compiling import helper
from holeinone.native.vectors import lowest_bit
from holeinone.solver.layout import CHAIN_ROOM, CODE, FREE_SHIFT, LEFT_SHIFT


@helper
def _list_heights(layout: Record, entries: Integers) -> None:
    """As if no chain covered another. The first chain's height changes fastest."""
    entries[0], count = layout.slot_count << LEFT_SHIFT, 1
    for chain in range(layout.chain_count):
        length = layout.lengths[chain]
        for height in range(length, -1, -1):
            part = height << layout.shifts[chain] | (height < length) << FREE_SHIFT + chain
            part -= height << LEFT_SHIFT
            for index in range(count):
                entries[height * count + index] = entries[index] + part
        count *= length + 1


@helper
def _heed_cover(layout: Record, entries: Integers, count: int, slot: int, cover: int) -> int:
    """Drops the tableaus where the card has gone before its cover, and returns how many stay."""
    chain, place = divmod(layout.links[slot], CHAIN_ROOM)
    other, covers_place = divmod(layout.links[cover], CHAIN_ROOM)
    shift, mask = layout.shifts[chain], (1 << layout.shifts[chain + 1]) - 1
    other_shift, other_mask = layout.shifts[other], (1 << layout.shifts[other + 1]) - 1
    kept = 0
    for index in range(count):
        entry = entries[index]
        height, is_covered = (
            (entry & mask) >> shift,
            (entry & other_mask) >> other_shift < covers_place,
        )
        entries[kept] = entry & ~((is_covered & (height == place - 1)) << FREE_SHIFT + chain)
        kept += not is_covered or height < place
    return kept


@helper
def list_tableaus(layout: Record, entries: Integers, index_of: Integers) -> int:
    """Returns how many. `index_of` is by code, and -1 where a covered card would have gone."""
    _list_heights(layout, entries)
    count: int = layout.product
    for slot in range(layout.slot_count):
        covers = layout.crossing[slot]
        while covers:
            count = _heed_cover(layout, entries, count, slot, lowest_bit(covers))
            covers &= covers - 1
    index_of[:] = -1
    for index in range(count):
        index_of[entries[index] & CODE] = index
    return count


@helper
def code_of(layout: Record, occupied: int) -> int:
    code = 0
    for slot in range(layout.slot_count):
        code += (~occupied >> slot & 1) << layout.shifts[layout.links[slot] // CHAIN_ROOM]
    return code
