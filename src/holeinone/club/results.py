"""What an attempt at a game comes to, and the customary scores."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from holeinone.club.record import Record
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Position
from holeinone.rules.strokes import strokes_for

Outcome = Literal["won", "lost", "abandoned", "playing"]
_PEAK_POINTS, _DRAW_COST = 15, 5


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    strokes: int | None  # only of a game played to its end
    left: int
    longest_run: int
    assisted: bool
    elapsed_ms: int


def result_of(record: Record, attempt: int = 0) -> Result:
    """By counting the moves, which were checked when they were stored."""
    line = record.attempts[attempt] if attempt else record.ending or record.line
    runs = run_lengths(line.moves)
    left = len(record.rules.slots) - sum(runs)
    strokes = strokes_for(line.moves.count(DRAW), left)
    details = (left, max(runs, default=0), attempt > 0 or record.assisted, line.elapsed_ms)
    if stop := _stop(record, attempt):
        return Result(stop, None, *details)
    is_won = strokes == 1 if record.terms.puzzle else left == 0
    return Result("won" if is_won else "lost", strokes, *details)


def _stop(record: Record, attempt: int) -> Outcome | None:
    """Why an attempt has not been played to its end."""
    if attempt:
        return "abandoned" if record.so_far(attempt).status == "playing" else None
    if not record.ending:
        return "playing"
    return "abandoned" if record.ending.abandoned else None


def run_lengths(moves: Sequence[Move]) -> list[int]:
    return [len(list(run)) for is_draw, run in groupby(moves, DRAW.__eq__) if not is_draw]


def customary_score(position: Position) -> int:
    """TriPeaks' points for runs, peaks and draws, or Golf's cards left or minus the stock left."""
    view = position.view()
    if not view.game.scores_runs:
        return view.left or -view.stock_left
    slots = zip(view.game.slots, view.tableau, strict=True)
    peaks = sum(slot.row == 0 and card is None for slot, card in slots)
    for_runs = sum(length * (length + 1) // 2 for length in run_lengths(position.moves))
    return for_runs + _PEAK_POINTS * (peaks + (view.left == 0)) - _DRAW_COST * position.draws
