"""A game as the solver reads it.

The slots are split into *chains*, whose cards can only go in order. A tableau is then how many
cards have gone from each chain, and its *code* holds those heights as bit fields.
"""

from functools import cache
from itertools import accumulate
from math import prod

import numpy as np

from holeinone.native.arrays import Record
from holeinone.native.entries import preset
from holeinone.native.memory import new_record
from holeinone.rules.cards import DECK, RANKS
from holeinone.rules.chains import chains_of
from holeinone.rules.errors import HoleInOneError
from holeinone.rules.games import Game

FEW_CHAINS, MOST_CHAINS = 7, 10  # a sweep is compiled for each, so empty chains fill up to one
CHAIN_ROOM = 8  # a card's *link* is its chain times this, plus its place in it, from 1
FREE_SHIFT, LEFT_SHIFT = 32, 48
CODE = (1 << FREE_SHIFT) - 1  # the bits of an entry that hold its code
SKEW = 10  # sets the chains' rings apart, so that they do not compete for cache sets
EMPTY_WASTE = len(RANKS)  # as a top rank
MOST_VECTORS, MOST_INDICES = 1_850_000, 4_700_000  # in the page, they fit under the coach's sweep

_COUNTS = ("key", "slot_count", "chain_count", "product", "ring_cells", "stock", "strict")
LAYOUT = np.dtype(
    [
        *((name, "i8") for name in _COUNTS),
        ("shifts", "i8", MOST_CHAINS + 1),  # where each chain's field starts, and the last ends
        ("lengths", "i8", MOST_CHAINS),
        ("follows", "i8", len(RANKS) + 1),
        ("covers", "i8", len(DECK)),  # by slot: the slots that lie on it
        ("crossing", "i8", len(DECK)),  # those of them that are of other chains
        *((name, "i1", len(DECK)) for name in ("links", "face_down")),  # by slot
        ("slots", "i1", MOST_CHAINS * CHAIN_ROOM),  # by link
    ]
)


@preset("layout")
@cache
def layout_of(game: Game) -> Record:
    # The shortest first, which keeps the rings small.
    chains = sorted(chains_of(game.covers, longest=CHAIN_ROOM - 1), key=len)
    _require(game, len(chains), MOST_CHAINS, f"chains of up to {CHAIN_ROOM - 1} cards")
    count = FEW_CHAINS if len(chains) <= FEW_CHAINS else MOST_CHAINS
    chains = [()] * (count - len(chains)) + chains
    lengths = [len(chain) for chain in chains]
    shifts = [0, *accumulate(length.bit_length() for length in lengths)]
    product = prod(length + 1 for length in lengths)
    ring_cells = (2 << shifts[-2]) + SKEW * count
    _require(game, product + ring_cells, MOST_VECTORS, "vectors to sweep")
    _require(game, product + (1 << shifts[-1]), MOST_INDICES, "tableaus and codes")

    layout = new_record(LAYOUT)
    key = hash(game.covers) % 2**52 + 1
    counts = (key, len(game.slots), count, product, ring_cells, game.stock_size, game.strict)
    for name, value in zip(_COUNTS, counts, strict=True):
        layout[name] = value
    layout["shifts"][: count + 1], layout["lengths"][:count] = shifts, lengths
    layout["follows"] = (*game.follows, (1 << len(RANKS)) - 1)
    layout["covers"][: len(game.slots)] = game.covers
    for number, chain in enumerate(chains):
        for link, slot in enumerate(chain, number * CHAIN_ROOM + 1):
            layout["links"][slot], layout["slots"][link] = link, slot
            layout["face_down"][slot] = game.slots[slot].face_down
            layout["crossing"][slot] = game.covers[slot] & ~sum(1 << each for each in chain)
    return layout


def _require(game: Game, count: int, most: int, what: str) -> None:
    if count > most:
        message = f"{game.name} has {count:,} {what}, and the solver takes at most {most:,}"
        raise HoleInOneError(message, "too-large")
