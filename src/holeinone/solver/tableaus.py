"""Every tableau that a layout can come to, in an order that play only moves forward in.

The slots are split into *chains*, whose cards can only go in order. A tableau is then how many
cards have gone from each chain, and its *code* holds those heights as bit fields.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holeinone.rules.games import GAMES, Game

CHAIN_ROOM = 8  # a card's *link* is its chain times this, plus its place in it, from 1
FREE_SHIFT, LEFT_SHIFT = 32, 48
CODE = (1 << FREE_SHIFT) - 1  # the bits of an entry that hold its code


@dataclass(frozen=True, eq=False)
class Tableaus:
    chains: tuple[tuple[int, ...], ...]  # slots, the first to go first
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
    return _tableaus(next(name for name, like in GAMES.items() if like.covers == game.covers))


@cache
def _tableaus(name: str) -> Tableaus:
    game = GAMES[name]
    chains = _chains(game)
    shifts = (0, *accumulate(len(chain).bit_length() for chain in chains))
    entries = _sums(
        [_part(place, shift, height, len(chain)) for height in range(len(chain) + 1)]
        for place, (chain, shift) in enumerate(zip(chains, shifts, strict=False))
    )
    if any(covers.bit_count() > 1 for covers in game.covers):  # a lone cover is in the same chain
        entries = _heeding_covers(game, chains, entries)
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


def _heeding_covers(game: Game, chains: tuple[tuple[int, ...], ...], entries: Any) -> Any:
    """Without the tableaus where a covered card has gone, and with no covered card free."""
    gone = _sums([0, *accumulate(1 << slot for slot in chain)] for chain in chains)
    for place, chain in enumerate(chains):
        for height, slot in enumerate(chain):
            if (covers := game.covers[slot]).bit_count() > 1:
                possible = (gone & 1 << slot == 0) | (gone & covers == covers)
                entries, gone = entries[possible], gone[possible]
                before = sum(1 << earlier for earlier in chain[:height])
                is_waiting = (gone & before == before) & (gone & covers != covers)
                entries[is_waiting] &= ~(1 << FREE_SHIFT + place)
    return entries


def _chains(game: Game) -> tuple[tuple[int, ...], ...]:
    chains: list[list[int]] = []
    for slot in reversed(range(len(game.slots))):
        covers = game.slots[slot].covered_by
        if chain := next((chain for chain in chains if chain[-1] in covers), None):
            chain.append(slot)
        else:
            chains.append([slot])
    return tuple(tuple(chain) for chain in chains)
