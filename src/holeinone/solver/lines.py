"""Best lines for positions that share a game, a tableau's shape and a number of draws."""

import os
import threading
from collections import Counter, deque
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from holeinone.native.memory import aligned_zeros, new_record
from holeinone.native.vectors import WORDS
from holeinone.rules.cards import DECK, RANK_OF, RANKS
from holeinone.rules.games import Game
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Position
from holeinone.solver.sweep import LANES, SKEW, fill_lanes, sweep
from holeinone.solver.tableaus import CHAIN_ROOM, Tableaus, tableaus_of
from holeinone.solver.trace import DRAWN, STEP, Swept, trace

_EMPTY_WASTE = len(RANKS)


def lanes_at(width: int) -> int:
    """How many deals one sweep takes, if each is followed for `width` - 1 draws."""
    return WORDS * (64 // width)


class Sweeper:
    """The memory for one layout, kept between sweeps since clearing it would cost more."""

    def __init__(self, tableaus: Tableaus) -> None:
        self.tableaus = tableaus
        self.slot_of = {
            chain * CHAIN_ROOM + height: slot
            for chain, slots in enumerate(tableaus.chains)
            for height, slot in enumerate(slots, 1)
        }
        count = len(tableaus.entries)
        self.links = np.array(sorted(self.slot_of, key=self.slot_of.__getitem__))
        cells = (2 << tableaus.shifts[-2]) + SKEW * len(tableaus.chains)
        self.lanes = new_record(LANES)
        self.rings = aligned_zeros(WORDS * cells, np.int64)
        self.drawn_at = aligned_zeros(WORDS * count, np.int64)
        # Room for the worst case. Only the pages in use take memory.
        self.steps = np.empty(count * len(tableaus.chains) + 1, STEP)
        self.tried = np.zeros(count, np.int16)
        self.shifts = np.array(tableaus.shifts)
        self.lock = threading.Lock()

    def lines(self, positions: Sequence[Position], width: int) -> list[tuple[Move, ...] | None]:
        """A line for each position, or None where `width` is too narrow to tell."""
        view, tableaus = positions[0].view(), self.tableaus
        game, first = view.game, tableaus.index(view.occupied)
        ranks = np.array([[RANK_OF[card] for card in each.deal.cards] for each in positions])
        tops = np.empty((len(positions), view.stock_left + 1), np.int64)
        tops[:, 0] = [RANK_OF.get(each.view().top or "", _EMPTY_WASTE) for each in positions]
        tops[:, 1:] = ranks[:, len(DECK) - view.stock_left :]
        follows = np.array([*game.follows, (1 << len(RANKS)) - 1])
        lanes, drawn_at, entries = self.lanes, self.drawn_at, tableaus.entries
        scratch = self.steps, self.tried
        swept = Swept(entries, tableaus.index_of, self.shifts, first, lanes, drawn_at, *scratch)
        lines = np.zeros((len(positions), len(DECK)), np.int64)
        starts = np.empty(len(positions), np.int64)
        with self.lock:
            fill_lanes(lanes, self.links, ranks, tops, follows, width)
            rules = (game.strict, view.top is not None)
            sweep(entries, tableaus.fields, first, lanes, self.rings, drawn_at, *rules)
            trace(swept, width, view.stock_left, game.strict, lines, starts)
        return [
            None if start < 0 else self._moves(position, line[start:])
            for position, line, start in zip(
                positions, lines.tolist(), starts.tolist(), strict=True
            )
        ]

    def _moves(self, position: Position, links: list[int]) -> tuple[Move, ...]:
        cards = position.deal.cards
        return tuple([DRAW if link == DRAWN else cards[self.slot_of[link]] for link in links])


@lru_cache(maxsize=4)
def _sweeper(tableaus: Tableaus) -> Sweeper:
    return Sweeper(tableaus)


# A fork may come while another thread is in a sweep, which holds its lock and has filled its rings.
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_sweeper.cache_clear)


def best_lines(game: Game, positions: Sequence[Position]) -> list[tuple[Move, ...]]:
    """Narrow lanes take more deals, and a win found in one is the best. The rest go again, wide."""
    sweeper, full = _sweeper(tableaus_of(game)), positions[0].view().stock_left + 1
    lines: dict[int, tuple[Move, ...]] = {}
    needs: Counter[int] = Counter()  # how many settled deals needed each width
    untried, unsettled = deque(range(len(positions))), deque[int]()
    while untried or unsettled:
        # Settling misses at once shows what they needed, which corrects too narrow a choice.
        is_wide = len(unsettled) >= lanes_at(full) or len(untried) <= lanes_at(full) or not needs
        width = full if is_wide else _cheapest_width(needs + Counter({full: len(unsettled)}), full)
        batch = _take(unsettled, lanes_at(full)) if width == full else []
        batch += _take(untried, lanes_at(width) - len(batch))
        found = sweeper.lines([positions[place] for place in batch], width)
        for place, line in zip(batch, found, strict=True):
            if line is None:
                unsettled.append(place)
            else:
                lines[place] = line
                needs[line.count(DRAW) + 1] += 1
    return [lines[place] for place in range(len(positions))]


def _take(queue: deque[int], most: int) -> list[int]:
    return [queue.popleft() for _ in range(min(most, len(queue)))]


def _cheapest_width(needs: Counter[int], full: int) -> int:
    def sweeps_a_deal(width: int) -> float:
        missed = sum(count for need, count in needs.items() if need > width) / needs.total()
        return 1 / lanes_at(width) + missed / lanes_at(full)

    return min({min(full, 64 // share) for share in range(1, 11)}, key=sweeps_a_deal)
