"""The ranks of millions of numbered decks, many times faster than `rules.deals.deck`.

Above 32,000, a deck is a Fisher-Yates shuffle by Python's Mersenne Twister seeded with its number.
This computes only the part of the generator's first block that the shuffle reads.
"""

import numpy as np

from holeinone.native.arrays import Integers
from holeinone.native.compiling import helper, kernel
from holeinone.rules.cards import RANK_OF
from holeinone.rules.deals import LAST_OLD_DEAL, NEW_DECK, deck

_SIZE, _LAG, _WORD = 624, 397, 0xFFFFFFFF


def ranks_of(deals: range) -> Integers:
    decks = np.empty((len(deals), len(NEW_DECK)), np.int8)
    decks[:] = [RANK_OF[card] for card in NEW_DECK]
    base = [19650218]
    for place in range(1, _SIZE):
        base.append(1812433253 * (base[-1] ^ base[-1] >> 30) + place & _WORD)
    _shuffle(decks, deals.start, np.array(base), np.empty(_SIZE, np.int64))
    decks = np.ascontiguousarray(decks[:, ::-1])
    for number in range(deals.start, min(deals.stop, LAST_OLD_DEAL + 1)):
        decks[number - deals.start] = [RANK_OF[card] for card in deck(number)]
    return decks


@helper
def _seed(state: Integers, base: Integers, number: int) -> None:
    keys = (number & _WORD, (number >> 32) + 1 if number >> 32 else number)
    last = base[0]
    for at in range(1, _SIZE):
        last = state[at] = (base[at] ^ (last ^ last >> 30) * 1664525) + keys[~at & 1] & _WORD
    last = state[1] = (state[1] ^ (last ^ last >> 30) * 1664525) + keys[1] & _WORD
    for at in range(2, _SIZE):
        last = state[at] = (state[at] ^ (last ^ last >> 30) * 1566083941) - at & _WORD
    state[1] = (state[1] ^ (last ^ last >> 30) * 1566083941) - 1 & _WORD
    state[0] = 0x80000000


@helper
def _output(state: Integers, at: int) -> int:
    joined = state[at] & 0x80000000 | state[at + 1] & 0x7FFFFFFF
    word: int = state[at + _LAG] ^ joined >> 1 ^ 0x9908B0DF * (joined & 1)
    word ^= word >> 11
    word ^= word << 7 & 0x9D2C5680
    word ^= word << 15 & 0xEFC60000
    return word ^ word >> 18


@kernel
def _shuffle(decks: Integers, first: int, base: Integers, state: Integers) -> None:
    for row in range(len(decks)):
        _seed(state, base, first + row)
        for step in range(51):
            bits = _output(state, 2 * step) >> 5 << 26 | _output(state, 2 * step + 1) >> 6
            last, other = 51 - step, int(bits / 2.0**53 * (52 - step))
            decks[row, last], decks[row, other] = decks[row, other], decks[row, last]
