"""Best lines for positions that share a game, a tableau's shape and a number of draws.

A batch narrows its lanes to the draws that its deals have needed, so that more fit in a vector. The
few that need more are solved again in wider lanes.
"""

from collections import Counter, deque
from collections.abc import Sequence

from holeinone.native.entries import thread_record
from holeinone.rules.cards import RANK_OF
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Position
from holeinone.solver.entries import BATCH, SOLVER, UNSETTLED, lanes_at, solve_decks
from holeinone.solver.layout import EMPTY_WASTE, layout_of
from holeinone.solver.trace import DRAWN


def _lines(positions: Sequence[Position], width: int) -> list[tuple[Move, ...] | None]:
    """A line for each position, or None where `width` is too narrow to tell."""
    view, batch = positions[0].view(), thread_record(BATCH)
    batch["count"], batch["width"] = len(positions), width
    batch["occupied"], batch["stock"] = view.occupied, view.stock_left
    decks = batch["decks"][: len(positions)]
    decks["ranks"] = [[RANK_OF[card] for card in each.deal.cards] for each in positions]
    decks["top"] = [RANK_OF.get(each.view().top or "", EMPTY_WASTE) for each in positions]
    solve_decks(layout_of(view.game), thread_record(SOLVER), batch)
    found = zip(
        positions, *(decks[name].tolist() for name in ("line", "length", "left")), strict=True
    )
    return [
        None if left == UNSETTLED else _moves(position.deal.cards, line[:length])
        for position, line, length, left in found
    ]


def _moves(cards: Sequence[str], slots: list[int]) -> tuple[Move, ...]:
    return tuple([DRAW if slot == DRAWN else cards[slot] for slot in slots])


def tableaus_from(position: Position) -> int:
    _lines([position], 1)
    return int(thread_record(BATCH)["tableaus"])


def best_lines(positions: Sequence[Position]) -> list[tuple[Move, ...]]:
    """Narrow lanes take more deals, and a win found in one is the best. The rest go again, wide."""
    full = positions[0].view().stock_left + 1
    lines: dict[int, tuple[Move, ...]] = {}
    needs: Counter[int] = Counter()  # how many settled deals needed each width
    untried, unsettled = deque(range(len(positions))), deque[int]()
    while untried or unsettled:
        # Settling misses at once shows what they needed, which corrects too narrow a choice.
        is_wide = len(unsettled) >= lanes_at(full) or len(untried) <= lanes_at(full) or not needs
        width = full if is_wide else _cheapest_width(needs + Counter({full: len(unsettled)}), full)
        batch = _take(unsettled, lanes_at(full)) if width == full else []
        batch += _take(untried, lanes_at(width) - len(batch))
        found = _lines([positions[place] for place in batch], width)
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
