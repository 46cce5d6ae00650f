"""The solver's plain functions. The kernels load on first use."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from holeinone.rules.errors import require_type
from holeinone.rules.games import Game
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Deal, Position
from holeinone.rules.strokes import strokes_for


@dataclass(frozen=True)
class Solution:
    """A best line: `moves` go on from the position, and the figures count from the deal's start."""

    moves: tuple[Move, ...]
    draws: int
    left: int

    @property
    def winnable(self) -> bool:
        return self.left == 0

    @property
    def strokes(self) -> int:
        return strokes_for(self.draws, self.left)


def solve(position: Position | Deal) -> Solution:
    """The line with the fewest strokes, played to the game's end, when every card is known."""
    return solve_all([position])[0]


def solve_all(positions: Iterable[Position | Deal]) -> list[Solution]:
    """As `solve` for each, and many times faster than one by one."""
    from holeinone.solver.lines import best_lines

    require_type(positions, Iterable, "solve_all takes a list of deals or positions")
    starts = list(map(_start, positions))
    alike: dict[tuple[Game, int, int], list[int]] = defaultdict(list)
    for place, start in enumerate(starts):
        alike[start.deal.game, start.view().occupied, start.draws].append(place)
    lines: dict[int, tuple[Move, ...]] = {}
    for places in alike.values():
        lines.update(zip(places, best_lines([starts[p] for p in places]), strict=True))
    return [outcome_of(start, lines[place]) for place, start in enumerate(starts)]


def _start(given: Position | Deal) -> Position:
    require_type(given, Position | Deal, "the solver takes a Deal or a Position, such as deal(1)")
    start = given.start() if isinstance(given, Deal) else given
    start.deal.require_every_card("the solver")
    return start


def outcome_of(start: Position, line: tuple[Move, ...]) -> Solution:
    draws = line.count(DRAW)
    return Solution(line, start.draws + draws, start.left - (len(line) - draws))


def last_winnable(position: Position) -> int | None:
    """How many of the moves made so far still left a win; None if the deal never had one."""
    history = list(position.history())
    low, high = -1, len(history)  # a win is left at `low`, and none at `high`
    while high - low > 1:
        # Late positions are quick to solve and the likeliest, so look there first.
        middle = high - 1 if high == len(history) else high - max(1, (high - low) // 3)
        if solve(history[middle]).winnable:
            low = middle
        else:
            high = middle
    return None if low < 0 else low


def count_tableaus(start: Position) -> int:
    """How many the solver passes over, from this position."""
    from holeinone.solver.lines import tableaus_from

    return tableaus_from(start)
