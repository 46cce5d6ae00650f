"""A reason as one entry: where two runs part, what to say of them, and which lesson teaches it."""

import numpy as np

from holeinone.coach.choosing import MIND, STOCK, Mind
from holeinone.coach.hint import QUESTION
from holeinone.coach.lines import LINE, Line, find_stop, has_stop, part
from holeinone.coach.packed_view import EMPTY_WASTE, RANK_COUNT, PackedView, fitting, free_among
from holeinone.coach.ranking import Question
from holeinone.coach.reasons.aftermath import ENDS, describe, ending_of
from holeinone.coach.reasons.facts import (
    CLEARING,
    GENERAL,
    HIDDEN,
    LENGTH,
    NEXT,
    PARTNERS,
    REASON,
    Reason,
    choose_fact,
)
from holeinone.coach.reasons.names import named
from holeinone.coach.search import noise, utility
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper, kernel
from holeinone.native.entries import entry
from holeinone.native.vectors import count_bits, lowest_bit, word

# Two whole runs, by their moves and figures. A rival of no moves means that there is no other run.
PAIR = np.dtype([("run", LINE), ("rival", LINE), ("keeps_rival", "i8")])

_FORCED, _EQUAL, _BETTER = named("forced"), named("equal"), named("better")
# Each names the message `reason.CHOICE`.
_STUCK, _ONLY, _ANY_ORDER = named("stuck"), named("only"), named("anyorder")
_SAME, _EITHER, _OPTIONAL = named("same"), named("either"), named("optional")
_OPEN, _TAKE, _PLAY, _STOP = named("open"), named("take"), named("play"), named("stop")

_OPENING, _HOLE, _STOCK = named("opening"), named("hole"), named("stock")
_RUNS, _BLOCKERS, _TWINS = named("runs"), named("blockers"), named("twins")
_GOLF, _TRIPEAKS, _NONE = named("golf"), named("tripeaks"), word(0)
_SET_UP, _LAST_PARTNER = (named("set"), named("up")), (named("last"), named("partner"))

_EQUAL_STROKES = 0.08
_QUEEN, _KING = RANK_COUNT - 2, RANK_COUNT - 1


@helper
def _copy(packed: PackedView, source: Line, line: Line) -> None:
    line.win, line.strokes, line.length = source.win, source.strokes, source.length
    for place in range(source.length):
        line.slots[place] = source.slots[place]
    find_stop(packed, line)


@helper
def _only_choice(packed: PackedView, line: Line) -> int:
    occupied, top = packed.occupied, packed.top
    for place in range(count_bits(packed.occupied ^ line.occupied)):
        if count_bits(free_among(packed, fitting(packed, top), occupied)) > 1:
            return _ANY_ORDER
        occupied, top = occupied ^ 1 << line.slots[place], packed.rank[line.slots[place]]
    return _STUCK if line.slots[0] == STOCK else _ONLY


@helper
def _has_hole(packed: PackedView) -> bool:
    """Whether a hole card is face down. It is dealt first, and the next card is not its like."""
    return bool(packed.hidden == 1 and count_bits(packed.covers[1]) < count_bits(packed.covers[0]))


@helper
def _are_equal(reason: Reason) -> bool:
    """Too close for the search to tell apart."""
    is_close = abs(reason.win) <= noise(reason.run.line.win) / 8
    is_ahead = utility(reason.win, -reason.strokes) >= 0
    return bool((is_close and abs(reason.strokes) <= _EQUAL_STROKES) or not is_ahead)


@helper
def _strategy(reason: Reason) -> int:
    topic = reason.fact.topic
    if reason.choice == _PLAY or (reason.choice == _STOP and topic == NEXT):
        return _STOCK
    if topic == LENGTH and reason.choice == _OPEN:
        return _OPENING
    if topic in (CLEARING, LENGTH, NEXT):
        return _RUNS
    return _HOLE if topic == HIDDEN else _NONE if topic == GENERAL else _BLOCKERS


@helper
def _lesson(packed: PackedView, reason: Reason, card: int, other: int) -> tuple[int, int]:
    fact = reason.fact
    if reason.strategy == _STOCK:
        return _STOCK, _NONE
    if fact.topic == PARTNERS:
        if packed.rank[lowest_bit(fact.needy)] == _QUEEN and not packed.follows[_KING]:
            return _GOLF, _NONE
        return (_BLOCKERS, _NONE) if reason.choice == _STOP else _LAST_PARTNER
    if fact.topic == HIDDEN:
        return _HOLE if reason.has_hole else _TRIPEAKS, _NONE
    is_as_long = reason.run.line.length == reason.rival.line.length
    if card != STOCK and packed.rank[card] == packed.rank[other] and is_as_long:
        return _TWINS, _NONE
    return _SET_UP if fact.topic == NEXT else (reason.strategy, _NONE)


@helper
def _nudge(reason: Reason) -> int:
    fact = reason.fact
    if reason.choice == _STOP:
        return _STOP
    if reason.choice == _PLAY and fact.topic != CLEARING:
        return LENGTH if reason.shared else _PLAY
    return int(fact.topic)


@kernel
def tell(packed: PackedView, reason: Reason) -> None:
    """Chooses what to say of two runs that differ, and have been described."""
    card, other = reason.run.line.slots[reason.shared], reason.rival.line.slots[reason.shared]
    if _are_equal(reason):
        reason.choice = _OPTIONAL if card == STOCK or other == STOCK else _EITHER
        reason.fact.subject = 1 << min(card, other) if reason.choice == _OPTIONAL else 0
        return
    reason.has_hole = _has_hole(packed)
    is_opening = packed.top == EMPTY_WASTE and not reason.shared
    taking = _OPEN if is_opening else _TAKE
    reason.verdict = _BETTER
    reason.choice = _STOP if card == STOCK else _PLAY if other == STOCK else taking
    choose_fact(packed, reason)
    reason.nudge, reason.strategy = _nudge(reason), _strategy(reason)
    reason.lesson[0], reason.lesson[1] = _lesson(packed, reason, card, other)


@helper
def _clear(reason: Reason) -> None:
    fact = reason.fact
    fact.name = fact.count = fact.subject = fact.needy = fact.coming = 0
    reason.shared = reason.has_rows = reason.is_general = reason.rival.line.length = 0
    reason.nudge = reason.strategy = reason.lesson[0] = reason.lesson[1] = 0
    reason.win = reason.strokes = 0.0


@entry(QUESTION, MIND, PAIR, REASON)
def explain(question: Question, mind: Mind, pair: Record, reason: Reason) -> None:
    """The mind must still hold its sweep of the view. One run is reordered, to part late."""
    packed, ours, theirs = question.packed, reason.run.line, reason.rival.line
    _clear(reason)
    _copy(packed, pair.run, ours)
    if not pair.rival.length:
        reason.verdict, reason.choice = _FORCED, _only_choice(packed, ours)
        reason.run.ending = reason.rival.ending = ending_of(ours)
        return
    _copy(packed, pair.rival, theirs)
    reason.verdict, reason.choice, reason.nudge = _EQUAL, _SAME, _EQUAL
    is_same = has_stop(ours, theirs.occupied, theirs.top)
    if not is_same:
        fixed, other = (theirs, ours) if pair.keeps_rival else (ours, theirs)
        reason.shared = part(packed, mind.memory.runs, fixed, other)
        reason.win, reason.strokes = ours.win - theirs.win, theirs.strokes - ours.strokes
    describe(question, mind, reason.run, reason.shared)
    describe(question, mind, reason.rival, reason.shared)
    goes_on = reason.run.ending != ENDS or reason.rival.ending != ENDS
    reason.has_rows = goes_on & reason.run.is_counted & reason.rival.is_counted
    if not is_same:
        tell(packed, reason)
