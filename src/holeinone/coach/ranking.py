"""After the search has chosen: the best few runs, and the best that begins with each legal move.

They were searched to different depths, whose values do not compare. So a run's figures are the
chosen run's, less how far it lies behind the leader at its own depth.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach import calibration
from holeinone.coach.choosing import Entry, Mind, shortlist_ends, unseen_count
from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.lines import LINE, Line, end_with, has_stop, part, top_if_stopped, trace
from holeinone.coach.packed_view import TO_BE_DRAWN, PackedView, fitting, free_among
from holeinone.coach.runs import PLAYS_ON, TURNS, Runs, list_runs
from holeinone.coach.search import GAME_OVER, MOST_DEPTH, NO_LIMIT, top_after, utility, weigh
from holeinone.coach.values import STROKE_COST
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper, share_with_kernels
from holeinone.native.vectors import count_bits, lowest_bit, word

Question: TypeAlias = Record
Ranking: TypeAlias = Record

_BEST_FEW = 6
_MOST_LINES = 2 + _BEST_FEW + MOST_SLOTS + 2
_SPARE = _MOST_LINES
_DIGGING, _GOING_ON = 0.6, 2.5  # how much these tempt, in cards

_FIGURES = np.dtype([("win", "f8"), ("strokes", "f8")])
RANKING = np.dtype(
    [
        ("lines", LINE, _MOST_LINES + 1),
        ("leaders", _FIGURES, MOST_DEPTH + 1),  # by depth
        ("behind", "f8", _MOST_LINES),  # the first line, in utility: the lines are in its order
        ("rival", "i8"),  # the place of the run that tempts most, or 0 if there is no other
        *((name, "i8") for name in ("count", "exact")),
    ]
)

share_with_kernels(calibration.log_odds, calibration.terms, calibration.dot, calibration.corrected)


@helper
def _worth(line: Line) -> float:
    return utility(line.win, line.strokes)


@helper
def _place_of(ranking: Ranking, occupied: int, top: int) -> int:
    """Of the first line with this stop, or -1."""
    for place in range(ranking.count):
        if has_stop(ranking.lines[place], occupied, top):
            return place
    return -1


@helper
def set_figures(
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
    set_figures(question, mind, line, value[0], value[1])


@helper
def _add_entry(question: Question, mind: Mind, ranking: Ranking, entry: Entry) -> None:
    if _place_of(ranking, entry.occupied, entry.top) >= 0:
        return
    line = ranking.lines[ranking.count]
    ranking.count += 1
    trace(question.packed, mind, entry, line)
    line.depth = entry.depth
    set_figures(question, mind, line, entry.win, entry.strokes)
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
            if line.depth == depth and _worth(line) > utility(leader.win, leader.strokes):
                leader.win, leader.strokes = line.win, line.strokes


@helper
def _level(ranking: Ranking, line: Line) -> None:
    best, leader = ranking.lines[0], ranking.leaders[line.depth]
    if line.top != GAME_OVER:
        line.win = min(1.0, max(0.0, best.win + line.win - leader.win))
        line.strokes = max(0.0, best.strokes + line.strokes - leader.strokes)
    if _worth(line) > _worth(best):  # by a shallower look
        line.win = min(line.win, best.win)
        line.strokes = max(line.strokes, best.strokes - (best.win - line.win) / STROKE_COST)


@helper
def _give_figures(question: Question, mind: Mind, ranking: Ranking, line: Line) -> None:
    """To any run, on the scale of the ranked ones."""
    place = _place_of(ranking, line.occupied, line.top)
    if place >= 0:
        line.win, line.strokes = ranking.lines[place].win, ranking.lines[place].strokes
    else:
        _weigh_line(question, mind, line, min(1, ranking.lines[0].depth))
        _level(ranking, line)


@helper
def _keep_next(ranking: Ranking) -> int:
    """Ranks the line after the last, in place of one that begins and ends as it does."""
    line = ranking.lines[ranking.count]
    for place in range(ranking.count):
        twin = ranking.lines[place]
        if has_stop(twin, line.occupied, line.top) and twin.slots[0] == line.slots[0]:
            if place:
                ranking.lines[place] = line
            return place
    ranking.count += 1
    return int(ranking.count - 1)


@helper
def _best_runs_after(
    question: Question, mind: Mind, ranking: Ranking, slot: int
) -> tuple[int, int]:
    """Lists the runs that go on from a first card.

    Returns the best of those with a ranked stop, or -1, and the best of all at a first look.
    """
    packed, runs = question.packed, mind.memory.runs
    ranked, fresh, most_ranked, most = -1, 0, -np.inf, -np.inf
    for run in range(list_runs(packed, runs, packed.occupied ^ 1 << slot, packed.rank[slot], True)):
        if runs.then[run] != PLAYS_ON:
            occupied, top = runs.occupied[run], top_after(runs, run)
            place = _place_of(ranking, occupied, top)
            if place >= 0 and _worth(ranking.lines[place]) > most_ranked:
                ranked, most_ranked = run, _worth(ranking.lines[place])
            win, strokes = weigh(packed, question.network, mind.memory, occupied, top, word(0))
            if utility(win, strokes) > most:
                fresh, most = run, utility(win, strokes)
    return ranked, fresh


@helper
def _add_from(question: Question, mind: Mind, ranking: Ranking, slot: int) -> None:
    ranked, fresh = _best_runs_after(question, mind, ranking, slot)
    line, other = ranking.lines[ranking.count], ranking.lines[_SPARE]
    line.slots[0] = other.slots[0] = slot
    end_with(question.packed, mind.memory.runs, fresh if ranked < 0 else ranked, line)
    end_with(question.packed, mind.memory.runs, fresh, other)
    _give_figures(question, mind, ranking, line)
    if ranked >= 0:
        _give_figures(question, mind, ranking, other)
        if _worth(other) > _worth(line):
            ranking.lines[ranking.count] = other
    _keep_next(ranking)


@helper
def _appeal(packed: PackedView, runs: Runs, run: int, best: Line) -> float:
    """A long run tempts, and so does digging, or going on where the coach stops."""
    played, hidden, over = packed.occupied ^ runs.occupied[run], packed.hidden, 0
    cards: int = count_bits(played)
    if not runs.stuck[run] and runs.then[run] != TURNS:
        return -1.0 - cards  # if nothing else does, drawing at once
    while hidden:
        over |= packed.above[lowest_bit(hidden)]
        hidden &= hidden - 1
    turns = count_bits(runs.free[run] & packed.hidden)
    goes_on = best.top == TO_BE_DRAWN and not runs.occupied[run] & ~best.occupied
    dug: int = count_bits(played & over)
    return float(cards + _DIGGING * dug + turns + _GOING_ON * goes_on)


@helper
def _add_rival(question: Question, mind: Mind, ranking: Ranking) -> int:
    packed, runs, best = question.packed, mind.memory.runs, ranking.lines[0]
    chosen, most = -1, -np.inf
    for run in range(list_runs(packed, runs, packed.occupied, packed.top, True)):
        is_stop = runs.stuck[run] or runs.then[run] != PLAYS_ON
        if is_stop and not has_stop(best, runs.occupied[run], top_if_stopped(runs, run)):
            appeal = _appeal(packed, runs, run, best)
            if appeal > most:
                chosen, most = run, appeal
    if chosen < 0:
        return 0
    line = ranking.lines[ranking.count]
    end_with(packed, runs, chosen, line)
    part(packed, runs, best, line)
    _give_figures(question, mind, ranking, line)
    return _keep_next(ranking)


@helper
def _sort(ranking: Ranking) -> None:
    """The chosen run stays first, and runs that tie keep their order."""
    lines = ranking.lines
    for last in range(2, ranking.count):
        lines[_SPARE], place = lines[last], last
        while place > 1 and _worth(lines[place - 1]) < _worth(lines[_SPARE]):
            lines[place], place = lines[place - 1], place - 1
        lines[place] = lines[_SPARE]
        if place <= ranking.rival <= last:
            ranking.rival = place if ranking.rival == last else ranking.rival + 1
    for place in range(ranking.count):
        ranking.behind[place] = max(0.0, _worth(lines[0]) - _worth(lines[place]))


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
    ranking.rival = _add_rival(question, mind, ranking)
    _sort(ranking)
