"""An allowance, from the solver's verdicts on shuffles of the unseen cards.

First each shuffle is solved from the deal's start, which gives the share that can be won. Then
some of either kind are solved from the position: the strokes are shifted by what its best line
gains in the winnable ones.
"""

import math
from functools import cache

import numpy as np

from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.entries import entry, preset
from holeinone.native.memory import new_record
from holeinone.odds.allowance import ALLOWANCE
from holeinone.odds.shuffles import FEW_ORDERS, few_orders, fill_deck
from holeinone.rules.cards import DECK
from holeinone.rules.games import Game
from holeinone.solver.entries import BATCH, lanes_in_kernel
from holeinone.solver.layout import EMPTY_WASTE, LAYOUT

PRECISION = 1 / 12  # the standard error that is sought, as a share of the chance
NO_CARD = -1  # as the place of the waste's top card
_PLACES, _KEPT = len(DECK), FEW_ORDERS
_LOST, _WON = range(2)

# Nearly every deal of these can be won, and each takes long to solve.
_LEAST_SHUFFLES = {"hole-in-one": 0, "hole-in-one-deep": 8}
LIMITS = np.dtype([("least", "i8"), ("most", "i8")])  # of shuffles

# The caller gives `seen` and zero for the rest, or a tally that was left for the same ranks.
TALLY = np.dtype(
    [
        ("counts", "i8", 2),  # each pair is for the shuffles that cannot be won, and that can
        ("strokes", "i8", 2),
        ("kept", "i2", (2, _KEPT)),  # their first numbers
        ("seen", "i1", _PLACES + 4),
    ]
)
# The caller gives the position, whose `top` is a place in the deal, and zero for the rest.
SAMPLE = np.dtype(
    [*((name, "i8") for name in ("occupied", "stock", "top", "solved")), ("strokes", "i8", 2)]
)


@preset("limits")
@cache
def limits_of(game: Game) -> Record:
    """The strict rule leaves fewer deals winnable, and they are quicker to solve."""
    limits = new_record(LIMITS)
    limits["least"] = _LEAST_SHUFFLES.get(game.name, 96)
    limits["most"] = 2400 if game.strict else 960
    return limits


@helper
def _error(tally: Record) -> float:
    lost, won = tally.counts[_LOST], tally.counts[_WON]
    return math.sqrt((lost + 1) / ((lost + won + 1) * (won + 1)))


@helper
def _is_complete(limits: Record, tally: Record) -> bool:
    count: int = tally.counts[_LOST] + tally.counts[_WON]
    if not limits.least:
        return True
    orders = few_orders(tally.seen)
    if orders:
        return count == orders
    is_precise = count >= limits.least and _error(tally) <= PRECISION
    return bool(is_precise or count == limits.most)


@helper
def _kept(tally: Record, kind: int) -> int:
    return min(_KEPT, int(tally.counts[kind]))


@helper
def _take_in(limits: Record, tally: Record, sample: Record, batch: Record) -> None:
    """A deck at a time, so that the result does not depend on how many a sweep takes."""
    was_complete = _is_complete(limits, tally)
    for lane in range(batch.count):
        deck = batch.decks[lane]
        if was_complete:
            kind = _LOST if sample.solved < _kept(tally, _LOST) else _WON
            sample.strokes[kind] += deck.draws + deck.left
            sample.solved += 1
        elif not _is_complete(limits, tally):
            kind = _LOST if deck.left else _WON
            if tally.counts[kind] < _KEPT:
                tally.kept[kind, tally.counts[kind]] = tally.counts[_LOST] + tally.counts[_WON]
            tally.counts[kind] += 1
            tally.strokes[kind] += deck.draws + deck.left


@helper
def _ask(layout: Record, tally: Record, batch: Record, number: int, top: int) -> None:
    deck = batch.decks[batch.count]
    fill_deck(tally.seen, layout.slot_count, number, deck.ranks)
    deck.top = EMPTY_WASTE if top == NO_CARD else deck.ranks[top]
    batch.count += 1


@helper
def _ask_from_start(layout: Record, tally: Record, batch: Record) -> None:
    slots, first = layout.slot_count, tally.counts[_LOST] + tally.counts[_WON]
    batch.occupied, batch.stock, batch.width = (1 << slots) - 1, layout.stock, layout.stock + 1
    end = first + lanes_in_kernel(batch.width)
    for number in range(first, min(end, few_orders(tally.seen) or end)):
        _ask(layout, tally, batch, number, slots if slots + layout.stock < _PLACES else NO_CARD)


@helper
def _ask_from_here(layout: Record, tally: Record, sample: Record, batch: Record) -> None:
    batch.occupied, batch.stock, batch.width = sample.occupied, sample.stock, sample.stock + 1
    lost, won = _kept(tally, _LOST), _kept(tally, _WON)
    for at in range(sample.solved, min(lost + won, sample.solved + lanes_in_kernel(batch.width))):
        number = tally.kept[_LOST, at] if at < lost else tally.kept[_WON, at - lost]
        _ask(layout, tally, batch, int(number), sample.top)


@helper
def _conclude(limits: Record, tally: Record, sample: Record, allowance: Record) -> None:
    lost, won = tally.counts[_LOST], tally.counts[_WON]
    allowance.stock = sample.stock
    allowance.is_sampled = limits.least > 0 and not few_orders(tally.seen)
    allowance.unwinnable = allowance.error = allowance.shift = 0.0
    if allowance.is_sampled:
        # The real deal is one more winnable order. Counting it takes the bias out of dividing.
        allowance.unwinnable, allowance.error = lost / (lost + won + 1), _error(tally)
    elif won:
        allowance.unwinnable = lost / (lost + won)
    if sample.solved:
        gain = sample.strokes[_WON] / _kept(tally, _WON)
        gain -= sample.strokes[_LOST] / _kept(tally, _LOST)
        allowance.shift = allowance.unwinnable * gain
    elif lost and won:
        gain = tally.strokes[_WON] / won - tally.strokes[_LOST] / lost
        allowance.shift = allowance.unwinnable * gain


@entry(LAYOUT, LIMITS, TALLY, SAMPLE, BATCH, ALLOWANCE)
def sample_on(
    layout: Record, limits: Record, tally: Record, sample: Record, batch: Record, allowance: Record
) -> None:
    """Takes in the batch's scores, and fills it anew. Once it is left empty, there is an answer.

    Begin with an empty batch, and call `score_decks` between one call and the next.
    """
    _take_in(limits, tally, sample, batch)
    batch.count = 0
    is_start = sample.stock == layout.stock and sample.occupied == (1 << layout.slot_count) - 1
    if not _is_complete(limits, tally):
        _ask_from_start(layout, tally, batch)
    elif tally.counts[_LOST] and tally.counts[_WON] and not is_start:
        _ask_from_here(layout, tally, sample, batch)
    if not batch.count:
        _conclude(limits, tally, sample, allowance)
