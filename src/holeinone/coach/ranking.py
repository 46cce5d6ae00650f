"""After the search has chosen: the best few runs, and the best that begins with each legal move.

They were searched to different depths, whose values do not compare. So a run's figures are the
chosen run's, less how far it lies behind the leader at its own depth.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach import calibration
from holeinone.coach.contest import STOCK, Entry, Mind, shortlist_ends, unseen_count
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.packed_view import TO_BE_DRAWN, fitting, free_among
from holeinone.coach.runs import PLAYS_ON, list_runs
from holeinone.coach.search import GAME_OVER, MOST_DEPTH, NO_LIMIT, top_after, utility, weigh
from holeinone.coach.values import STROKE_COST
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper, kernel, share_with_kernels
from holeinone.native.vectors import count_bits, lowest_bit, word

Question: TypeAlias = Record
Ranking: TypeAlias = Record
Line: TypeAlias = Record

_BEST_FEW = 6
_MOST_LINES = 2 + _BEST_FEW + MOST_SLOTS + 1
_SPARE = _MOST_LINES
_ABOVE_ANY = 10.0  # as a utility

# The run is the first `length` of `slots`, where STOCK is a draw. Strokes are those to come.
LINE = np.dtype(
    [
        *((name, "f8") for name in ("win", "strokes")),
        *((name, "i8") for name in ("occupied", "top", "depth", "length")),
        ("slots", "i8", MOST_SLOTS + 1),
    ]
)
_FIGURES = np.dtype([("win", "f8"), ("strokes", "f8")])
RANKING = np.dtype(
    [
        ("lines", LINE, _MOST_LINES + 1),
        ("leaders", _FIGURES, MOST_DEPTH + 1),  # by depth
        *((name, "i8") for name in ("count", "exact")),
    ]
)

share_with_kernels(calibration.log_odds, calibration.terms, calibration.dot, calibration.corrected)


@helper
def _place_of(ranking: Ranking, occupied: int, top: int) -> int:
    """Of the first line with this stop, or -1."""
    for place in range(ranking.count):
        if ranking.lines[place].occupied == occupied and ranking.lines[place].top == top:
            return place
    return -1


@helper
def _set_figures(
    question: Question, mind: Mind, figures: Record, win: float, strokes: float
) -> None:
    if not mind.memory.is_exact:
        unseen = unseen_count(question.packed)
        win, strokes = calibration.corrected(question.corrections, unseen, win, strokes)
    figures.win, figures.strokes = win, strokes


@helper
def _weigh_line(question: Question, mind: Mind, line: Line, depth: int) -> None:
    value = weigh(question.packed, question.network, mind.memory, line.occupied, line.top, depth)
    line.depth = depth
    _set_figures(question, mind, line, value[0], value[1])


@helper
def _begin_line(question: Question, line: Line, occupied: int, top: int) -> int:
    """Returns how many cards it plays, whose slots are still to be filled in."""
    cards: int = count_bits(question.packed.occupied ^ occupied)
    line.occupied, line.top = occupied, top
    line.slots[cards], line.length = STOCK, cards + (top == TO_BE_DRAWN)
    return cards


@helper
def _add_entry(question: Question, mind: Mind, ranking: Ranking, entry: Entry) -> None:
    if _place_of(ranking, entry.occupied, entry.top) >= 0:
        return
    line, run = ranking.lines[ranking.count], entry.run
    ranking.count += 1
    for place in range(_begin_line(question, line, entry.occupied, entry.top) - 1, -1, -1):
        line.slots[place], run = mind.tree[run].slot, mind.tree[run].parent
    line.depth = entry.depth
    _set_figures(question, mind, line, entry.win, entry.strokes)
    most = ranking.lines[0].depth
    if not min(1, most) <= line.depth <= most:
        _weigh_line(question, mind, line, max(min(1, most), min(line.depth, most)))


@helper
def _add_best_few(question: Question, mind: Mind, ranking: Ranking) -> None:
    for place in range(mind.field.count):
        _add_entry(question, mind, ranking, mind.field.entries[place])
    shortlist_ends(mind)
    for place in range(min(_BEST_FEW, mind.field.count)):
        entry = mind.field.entries[place]
        for at in range(mind.deepest.count):
            if mind.deepest.entries[at].run == entry.run:
                entry = mind.deepest.entries[at]
        _add_entry(question, mind, ranking, entry)
    for place in range(mind.end_count):
        if mind.ends[place].run == 0:  # drawing at once
            _add_entry(question, mind, ranking, mind.ends[place])


@helper
def _note_leaders(question: Question, mind: Mind, ranking: Ranking) -> None:
    best, spare = ranking.lines[0], ranking.lines[_SPARE]
    for depth in range(best.depth + 1):
        ranking.lines[_SPARE] = best
        if 0 < depth < best.depth:
            _weigh_line(question, mind, spare, depth)
        leader = ranking.leaders[depth]
        leader.win, leader.strokes = spare.win, spare.strokes
        for place in range(ranking.count):
            line = ranking.lines[place]
            is_ahead = utility(line.win, line.strokes) > utility(leader.win, leader.strokes)
            if line.depth == depth and is_ahead:
                leader.win, leader.strokes = line.win, line.strokes


@helper
def _level(ranking: Ranking, line: Line) -> None:
    best, leader = ranking.lines[0], ranking.leaders[line.depth]
    if line.top != GAME_OVER:
        line.win = min(1.0, max(0.0, best.win + line.win - leader.win))
        line.strokes = max(0.0, best.strokes + line.strokes - leader.strokes)
    if utility(line.win, line.strokes) > utility(best.win, best.strokes):  # by a shallower look
        line.win = min(line.win, best.win)
        line.strokes = max(line.strokes, best.strokes - (best.win - line.win) / STROKE_COST)


@kernel
def figures_of(
    question: Question, mind: Mind, ranking: Ranking, occupied: int, top: int
) -> tuple[float, float]:
    """Of any run's stop, on the scale of the ranked ones."""
    place, line = _place_of(ranking, occupied, top), ranking.lines[_SPARE]
    if place >= 0:
        return ranking.lines[place].win, ranking.lines[place].strokes
    line.occupied, line.top = occupied, top
    _weigh_line(question, mind, line, min(1, ranking.lines[0].depth))
    _level(ranking, line)
    return line.win, line.strokes


@helper
def _best_run_after(question: Question, mind: Mind, ranking: Ranking, slot: int) -> int:
    """Lists the runs that go on from a first card, and returns the best. A ranked stop wins."""
    packed, runs, chosen, most = question.packed, mind.memory.runs, 0, -np.inf
    for run in range(list_runs(packed, runs, packed.occupied ^ 1 << slot, packed.rank[slot], True)):
        if runs.then[run] != PLAYS_ON:
            occupied, top = runs.occupied[run], top_after(runs, run)
            place = _place_of(ranking, occupied, top)
            if place >= 0:
                worth = _ABOVE_ANY + utility(ranking.lines[place].win, ranking.lines[place].strokes)
            else:
                value = weigh(packed, question.network, mind.memory, occupied, top, word(0))
                worth = utility(value[0], value[1])
            if worth > most:
                chosen, most = run, worth
    return chosen


@helper
def _add_from(question: Question, mind: Mind, ranking: Ranking, slot: int) -> None:
    runs, run = mind.memory.runs, _best_run_after(question, mind, ranking, slot)
    occupied, top = runs.occupied[run], top_after(runs, run)
    twin, line = _place_of(ranking, occupied, top), ranking.lines[ranking.count]
    if twin >= 0 and ranking.lines[twin].slots[0] == slot:
        return
    for place in range(_begin_line(question, line, occupied, top) - 1, 0, -1):
        line.slots[place], run = runs.slot[run], runs.parent[run]
    line.slots[0] = slot
    line.win, line.strokes = figures_of(question, mind, ranking, occupied, top)
    ranking.count += 1


@helper
def _sort(ranking: Ranking) -> None:
    """The chosen run stays first, and runs that tie keep their order."""
    lines = ranking.lines
    for last in range(2, ranking.count):
        lines[_SPARE], place = lines[last], last
        worth = utility(lines[last].win, lines[last].strokes)
        while place > 1 and utility(lines[place - 1].win, lines[place - 1].strokes) < worth:
            lines[place], place = lines[place - 1], place - 1
        lines[place] = lines[_SPARE]


@helper
def rank_runs(question: Question, mind: Mind, ranking: Ranking) -> None:
    """`mind.field` must have the chosen run first. The figures are calibrated."""
    packed, mind.memory.limit = question.packed, NO_LIMIT
    ranking.count, ranking.exact = 0, mind.memory.is_exact
    _add_best_few(question, mind, ranking)
    _note_leaders(question, mind, ranking)
    for place in range(1, ranking.count):
        _level(ranking, ranking.lines[place])
    playable = free_among(packed, packed.occupied, packed.occupied) & fitting(packed, packed.top)
    while playable:
        _add_from(question, mind, ranking, lowest_bit(playable))
        playable &= playable - 1
    _sort(ranking)
