"""The one judge of a run, for reviews, practice and the tutor.

A verdict follows from the view and the run's stop alone, whatever was judged before it. That is
why the tutor, which judges many runs from one view, never disagrees with a review.
"""

from typing import TypeAlias

import numpy as np

from holeinone.coach.choosing import ENTRY, MIND, STOCK, Entry, Mind, contest
from holeinone.coach.hint import QUESTION, first_choice, second_look
from holeinone.coach.lines import LINE, Line, end_with, find_stop, has_stop, trace
from holeinone.coach.packed_view import EMPTY_WASTE, PackedView, fitting, free_among
from holeinone.coach.ranking import Question, set_figures
from holeinone.coach.runs import PLAYS_ON, list_runs
from holeinone.coach.search import noise, utility, weigh
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.entries import entry
from holeinone.native.vectors import count_bits, word
from holeinone.odds.allowance import ALLOWANCE, allowed

Trial: TypeAlias = Record
Verdict: TypeAlias = Record

_FINE, _INACCURACY, _MISTAKE, _BLUNDER = range(4)
# The least that each label costs: in chance of winning, or in strokes.
_LEAST_WIN, _LEAST_STROKES = (0.0, 0.03, 0.08, 0.2), (0.0, 0.5, 1.0, 2.0)
_EFFORT, _PLAIN_EFFORT = 12_000, 1_600  # for each run that is weighed
_WAYS = 3  # to finish a run that are tried, before it is called a blunder
_SPARE = _WAYS + 1
_ABOVE_ANY = 10.0  # as a utility

# Both lines have figures from one depth, and chances that allow for a winnable deal.
_VERDICT = np.dtype(
    [
        *((name, LINE) for name in ("played", "best")),
        *((name, "f8") for name in ("promise", "cost", "win_cost")),
        *((name, "i8") for name in ("label", "is_as_good", "is_coachs", "is_forced")),
    ]
)
# The caller gives the slots and length of `given`, and `is_thorough`.
TRIAL = np.dtype(
    [
        ("given", LINE),  # a run, or the start of one
        ("is_thorough", "i8"),  # the coach chooses as in a hint, whatever was played
        *((name, ENTRY) for name in ("first", "chosen")),  # before its second look, and after
        *((name, "f8") for name in ("win", "strokes")),  # of the chosen run
        ("verdicts", _VERDICT, _SPARE + 1),  # the first is the answer
    ]
)


@helper
def _effort(packed: PackedView) -> int:
    """A game with no rough values is one where many cards turn up, each after a short run."""
    return _EFFORT if packed.rough_figures else _PLAIN_EFFORT


@helper
def _stops_as(line: Line, other: Entry) -> bool:
    return has_stop(line, other.occupied, other.top)


@helper
def _is_coachs(trial: Trial, line: Line) -> bool:
    """Its players stop at the first choice, and hints take the second look. Neither errs."""
    return _stops_as(line, trial.first) or _stops_as(line, trial.chosen)


@entry(QUESTION, MIND, TRIAL)
def choose_run(question: Question, mind: Mind, trial: Trial) -> None:
    """Finds the coach's run. Unless thorough, it must be given the whole run that was played."""
    first_choice(question, mind)
    trial.first = mind.field.entries[0]
    find_stop(question.packed, trial.given)
    if trial.is_thorough or not _stops_as(trial.given, trial.first):
        second_look(question, mind)
    else:  # only its figures are wanted
        mind.field.count = 1
        contest(question.packed, question.network, mind, _effort(question.packed), word(1))
    trial.chosen = mind.field.entries[0]


@helper
def _rank(verdict: Verdict) -> tuple[float, int, int]:
    """A total order, so that a way that is tried stays so while the player follows it."""
    return verdict.promise, verdict.played.occupied, verdict.played.top


@helper
def _list_ways(question: Question, mind: Mind, trial: Trial) -> int:
    """Puts the most promising ways to finish the given run in the verdicts, and says how many."""
    packed, memory, given, ways = question.packed, mind.memory, trial.given, trial.verdicts
    find_stop(packed, given)
    last = given.slots[given.length - 1]
    if given.length and last == STOCK:
        ways[0].played = given
        return 1
    runs, count = memory.runs, 0
    top = packed.rank[last] if given.length else packed.top
    for run in range(list_runs(packed, runs, given.occupied, top, True)):
        if runs.then[run] == PLAYS_ON:
            continue
        way, line = ways[count], ways[count].played
        way.played = given
        end_with(packed, runs, run, line)
        win, strokes = weigh(packed, question.network, memory, line.occupied, line.top, word(0))
        way.promise = utility(win, strokes) + _ABOVE_ANY * _is_coachs(trial, line)
        _raise_last(trial, count)
        count = min(count + 1, _WAYS)
    return count


@helper
def _raise_last(trial: Trial, last: int) -> None:
    ways = trial.verdicts
    ways[_SPARE], place = ways[last], last
    while place and _rank(ways[_SPARE]) > _rank(ways[place - 1]):
        ways[place], place = ways[place - 1], place - 1
    ways[place] = ways[_SPARE]


@helper
def _weigh_both(question: Question, mind: Mind, verdict: Verdict) -> None:
    packed, network, field = question.packed, question.network, mind.field
    mind.memory.search += 1  # what is remembered would let the effort reach deeper
    for place, line in enumerate((verdict.best, verdict.played)):
        rival = field.entries[place]
        rival.run, rival.occupied, rival.top, rival.depth = place, line.occupied, line.top, 0
        value = weigh(packed, network, mind.memory, line.occupied, line.top, word(0))
        rival.win, rival.strokes = value
    field.count = 2
    contest(packed, network, mind, 2 * _effort(packed), word(2))
    for place in range(2):
        rival = field.entries[place]
        line = verdict.played if rival.run else verdict.best
        line.depth = rival.depth
        set_figures(question, mind, line, rival.win, rival.strokes)


@helper
def _label(cost: float, win_cost: float) -> int:
    label = _BLUNDER
    while label and win_cost < _LEAST_WIN[label] and cost < _LEAST_STROKES[label]:
        label -= 1
    return label


@helper
def _price(mind: Mind, allowance: Record, verdict: Verdict) -> None:
    best, played = verdict.best, verdict.played
    is_worse = utility(played.win, played.strokes) < utility(best.win, best.strokes)
    is_beyond_doubt = mind.memory.is_exact or best.win - played.win > noise(best.win)
    best.win = allowed(allowance, best.win, best.strokes)[0]
    played.win = allowed(allowance, played.win, played.strokes)[0]
    cost, win_cost = played.strokes - best.strokes, best.win - played.win
    verdict.cost, verdict.win_cost = cost, win_cost
    verdict.label = _label(cost, win_cost if is_beyond_doubt else 0.0) if is_worse else _FINE
    # Stricter than `fine`: it costs at most half of an inaccuracy.
    most_win, most_strokes = _LEAST_WIN[_INACCURACY] / 2, _LEAST_STROKES[_INACCURACY] / 2
    is_close = win_cost < -most_win or (cost <= most_strokes and win_cost <= most_win)
    verdict.is_as_good = not is_worse or (is_close and verdict.label == _FINE)


@helper
def _is_forced(packed: PackedView, line: Line) -> bool:
    occupied, top = packed.occupied, packed.top
    for place in range(line.length):
        cards = count_bits(free_among(packed, occupied, occupied) & fitting(packed, top))
        may_draw = packed.stock > 0 and top != EMPTY_WASTE and not (packed.strict and cards > 0)
        if cards + may_draw > 1:
            return False
        occupied, top = occupied & ~(1 << line.slots[place]), packed.rank[line.slots[place]]
    return True


@helper
def _judge(
    question: Question, mind: Mind, allowance: Record, trial: Trial, verdict: Verdict
) -> None:
    played, chosen = verdict.played, trial.chosen
    verdict.is_coachs = _is_coachs(trial, played)
    verdict.is_forced = _is_forced(question.packed, played)
    if verdict.is_coachs:
        played.depth = chosen.depth
        set_figures(question, mind, played, chosen.win, chosen.strokes)
        verdict.best = played
    else:
        trace(question.packed, mind, chosen, verdict.best)
        _weigh_both(question, mind, verdict)
    _price(mind, allowance, verdict)


@entry(QUESTION, MIND, ALLOWANCE, TRIAL)
def judge_run(question: Question, mind: Mind, allowance: Record, trial: Trial) -> None:
    """After `choose_run`, any number of times. A run that is only begun is finished for the player.

    It is a blunder only if no way is found to finish it without one. The way that is found is
    found again after its next move, so a player who heeds this always has a move left.
    """
    verdicts, chosen = trial.verdicts, trial.chosen
    for place in range(_list_ways(question, mind, trial)):
        _judge(question, mind, allowance, trial, verdicts[place])
        if verdicts[place].label != _BLUNDER:
            verdicts[0] = verdicts[place]
            break
    set_figures(question, mind, trial, chosen.win, chosen.strokes)
    trial.win, trial.strokes = allowed(allowance, trial.win, trial.strokes)
