"""The solver's entries, and the memory that they work in."""

import numpy as np

from holeinone.native.arrays import Integers, Record
from holeinone.native.compiling import helper, inlined
from holeinone.native.entries import entry
from holeinone.native.vectors import WORDS, count_bits, word
from holeinone.rules.cards import DECK
from holeinone.solver.layout import (
    EMPTY_WASTE,
    FEW_CHAINS,
    LAYOUT,
    MOST_INDICES,
    MOST_VECTORS,
)
from holeinone.solver.sweep import LANES, Field, fill_lanes, sweep
from holeinone.solver.tableaus import code_of, list_tableaus
from holeinone.solver.trace import PATH, Swept, best_end, trace

MOST_DECKS = 48
_CACHE_LINE = 64
UNSETTLED = -1  # as `left`: the lane holds no win, and is too narrow for the whole stock

SOLVER = np.dtype(
    [
        ("words", "i8", (WORDS + 1) * MOST_VECTORS),
        ("indices", "i4", MOST_INDICES),
        ("path", PATH),
        ("prepared", "i8"),  # the key of the layout that the rest is for, or 0
        ("count", "i8"),
        ("gap", "u1", -(PATH.itemsize + 16) % _CACHE_LINE),
        ("lanes", LANES),
    ]
)
_DECK = np.dtype(
    [
        ("ranks", "i1", len(DECK)),  # by place; only those on the tableau and in the stock count
        ("line", "i1", len(DECK)),
        ("top", "i8"),
        *((name, "i8") for name in ("draws", "left", "length")),  # of the best line, from here on
    ]
)
# Decks that stand alike. Each is followed for `width` - 1 draws, and `lanes_at` says how many fit.
BATCH = np.dtype(
    [
        ("decks", _DECK, MOST_DECKS),
        *((name, "i8") for name in ("count", "width", "occupied", "stock", "tableaus")),
    ]
)


def lanes_at(width: int) -> int:
    """How many decks one sweep takes."""
    return min(MOST_DECKS, WORDS * (64 // width))


lanes_in_kernel = helper(lanes_at)


@inlined
def _field(layout: Record, chain: int) -> Field:
    shift = layout.shifts[chain]
    return shift, (1 << layout.shifts[chain + 1] - shift) - 1


@helper
def _words(layout: Record, solver: Record) -> tuple[Integers, Integers, Integers]:
    """The rings, what is drawn at each tableau, and the entries."""
    first, second = WORDS * layout.ring_cells, WORDS * (layout.ring_cells + layout.product)
    return solver.words[:first], solver.words[first:second], solver.words[second:]


@helper
def _indices(layout: Record, solver: Record) -> tuple[Integers, Integers]:
    """Each tableau's index by its code, and what has been tried at each."""
    codes = 1 << layout.shifts[layout.chain_count]
    return solver.indices[:codes], solver.indices[codes : codes + layout.product]


@helper
def _prepare(layout: Record, solver: Record) -> None:
    rings, _, entries = _words(layout, solver)
    rings[:], solver.lanes.follows[:], solver.lanes.fits[:] = 0, 0, 0
    solver.count = list_tableaus(layout, entries, _indices(layout, solver)[0])
    solver.prepared, solver.path.searches = layout.key, 0


@helper
def _sweep(layout: Record, solver: Record, first: int, may_draw: bool, kept: int) -> None:
    rings, drawn_at, entries = _words(layout, solver)
    rest = (first, solver.lanes, rings, drawn_at, layout.strict == 1, may_draw, kept)
    a, b, c, d = _field(layout, 0), _field(layout, 1), _field(layout, 2), _field(layout, 3)
    e, f, g = _field(layout, 4), _field(layout, 5), _field(layout, 6)
    if layout.chain_count == FEW_CHAINS:
        sweep(entries[: solver.count], (a, b, c, d, e, f, g), *rest)
    else:
        h, i, j = _field(layout, 7), _field(layout, 8), _field(layout, 9)
        sweep(entries[: solver.count], (a, b, c, d, e, f, g, h, i, j), *rest)


@helper
def _score(layout: Record, solver: Record, batch: Record, kept: int) -> None:
    if solver.prepared != layout.key:
        _prepare(layout, solver)
    first = word(_indices(layout, solver)[0][code_of(layout, batch.occupied)])
    fill_lanes(layout, solver.lanes, batch)
    _sweep(layout, solver, first, batch.decks[0].top != EMPTY_WASTE, kept)
    batch.tableaus, left = solver.count - first, count_bits(batch.occupied)
    for lane in range(batch.count):
        deck = batch.decks[lane]
        deck.left, deck.draws = best_end(solver.lanes, left, lane, batch.width)
        if deck.left:
            deck.left = deck.left if batch.width > batch.stock else UNSETTLED
            deck.draws = batch.stock


@entry(LAYOUT, SOLVER, BATCH)
def score_decks(layout: Record, solver: Record, batch: Record) -> None:
    """Gives each deck the draws and the cards left of its best line."""
    _score(layout, solver, batch, word(0))


@entry(LAYOUT, SOLVER, BATCH)
def solve_decks(layout: Record, solver: Record, batch: Record) -> None:
    """The same, and the line itself."""
    kept = min(WORDS, batch.count)  # one deck needs one word, and so far less memory
    _score(layout, solver, batch, kept)
    (_, drawn_at, entries), (index_of, tried) = _words(layout, solver), _indices(layout, solver)
    shifts, first = layout.shifts[: layout.chain_count + 1], solver.count - batch.tableaus
    swept = Swept(
        entries, index_of, shifts, first, solver.lanes, drawn_at, kept, solver.path, tried
    )
    for lane in range(batch.count):
        if batch.decks[lane].left != UNSETTLED:
            trace(layout, swept, batch, lane)
