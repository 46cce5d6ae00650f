"""Every tableau that a layout can come to, in an order that play only moves forward in.

The slots are split into *chains*, whose cards can only go in order. A tableau is then how many
cards have gone from each chain, and its *code* holds those heights as bit fields.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, pairwise

import numpy as np
from numpy.typing import NDArray

from holeinone.rules.chains import Chains, chains_of
from holeinone.rules.errors import HoleInOneError
from holeinone.rules.games import Game

MOST_CHAINS, _MOST_BITS, _MOST_TABLEAUS = 10, 24, 1 << 22
_CHAIN_COUNTS = (7, MOST_CHAINS)
CHAIN_ROOM = 8  # a card's *link* is its chain times this, plus its place in it, from 1
FREE_SHIFT, LEFT_SHIFT = 32, 48
CODE = (1 << FREE_SHIFT) - 1  # the bits of an entry that hold its code


@dataclass(frozen=True, eq=False)
class Tableaus:
    chains: Chains  # slots, the first to go first
    shifts: tuple[int, ...]  # where each chain's field starts, and where the last one ends
    entries: NDArray[np.int64]  # in order: a code, its chains with a free card, its cards left
    index_of: NDArray[np.int32]  # by code; -1 where a covered card would have gone

    @property
    def fields(self) -> tuple[tuple[int, int], ...]:
        """Each chain's shift and mask."""
        return tuple((start, (1 << end - start) - 1) for start, end in pairwise(self.shifts))

    def index(self, occupied: int) -> int:
        heights = (sum(not occupied >> slot & 1 for slot in chain) for chain in self.chains)
        return int(self.index_of[sum(h << s for h, s in zip(heights, self.shifts, strict=False))])


def tableaus_of(game: Game) -> Tableaus:
    chains = chains_of(game.covers, longest=CHAIN_ROOM - 1)
    bits = sum(len(chain).bit_length() for chain in chains)
    _require(game.name, len(chains), MOST_CHAINS, f"chains of up to {CHAIN_ROOM - 1} cards")
    _require(game.name, bits, _MOST_BITS, "bits in the code of a tableau")
    # A sweep is compiled for each number of chains, so empty ones fill up to a usual number.
    count = next(count for count in _CHAIN_COUNTS if count >= len(chains))
    tableaus = _tableaus(game.covers, ((),) * (count - len(chains)) + chains)
    _require(game.name, len(tableaus.entries), _MOST_TABLEAUS, "tableaus")
    return tableaus


def _require(game: str, count: int, most: int, what: str) -> None:
    if count > most:
        message = f"{game} has {count:,} {what}, and the solver takes at most {most:,}"
        raise HoleInOneError(message, "too-large")


@lru_cache(maxsize=8)
def _tableaus(covers: tuple[int, ...], chains: Chains) -> Tableaus:
    shifts = (0, *accumulate(len(chain).bit_length() for chain in chains))
    entries = _sums(
        [_part(place, shift, height, len(chain)) for height in range(len(chain) + 1)]
        for place, (chain, shift) in enumerate(zip(chains, shifts, strict=False))
    )
    if any(covers[slot] & ~_bits(chain) for chain in chains for slot in chain):
        entries = _heeding_covers(covers, chains, entries)
    index_of = np.full(1 << shifts[-1], -1, np.int32)
    index_of[entries & CODE] = np.arange(len(entries), dtype=np.int32)
    return Tableaus(chains, shifts, entries, index_of)


def _part(place: int, shift: int, height: int, length: int) -> int:
    """What a chain adds to an entry, if no other chain covers it."""
    return height << shift | (height < length) << FREE_SHIFT + place | length - height << LEFT_SHIFT


def _sums(choices: Iterable[list[int]]) -> NDArray[np.int64]:
    """Every sum of one number from each list. The first list's choice changes fastest."""
    sums = np.zeros(1, np.int64)
    for numbers in choices:
        sums = np.add.outer(numbers, sums).ravel()
    return sums


def _bits(slots: Iterable[int]) -> int:
    return sum(1 << slot for slot in slots)


def _heeding_covers(
    by_slot: tuple[int, ...], chains: Chains, entries: NDArray[np.int64]
) -> NDArray[np.int64]:
    """Without the tableaus where a covered card has gone, and with no covered card free."""
    gone = _sums([0, *accumulate(1 << slot for slot in chain)] for chain in chains)
    for place, chain in enumerate(chains):
        for height, slot in enumerate(chain):
            if (covers := by_slot[slot]) & ~_bits(chain):
                possible = (gone & 1 << slot == 0) | (gone & covers == covers)
                entries, gone = entries[possible], gone[possible]
                before = _bits(chain[:height])
                is_waiting = (gone & before == before) & (gone & covers != covers)
                entries[is_waiting] &= ~(1 << FREE_SHIFT + place)
    return entries
