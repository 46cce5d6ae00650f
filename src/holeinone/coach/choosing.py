"""Choosing a run: the search, taken deeper for as long as the choice is open and time allows."""

from typing import TypeAlias

import numpy as np

from holeinone.coach.limits import MOST_SLOTS
from holeinone.coach.network import Network
from holeinone.coach.packed_view import RANK_COUNT, PackedView
from holeinone.coach.runs import PLAYS_ON, ROOM
from holeinone.coach.search import MEMORY, most_depth, noise, top_after, utility, weigh
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper, kernel

Mind: TypeAlias = Record
Entry: TypeAlias = Record
Field: TypeAlias = Record

# In positions judged by the network, not in seconds, so that advice is the same on every machine.
_CHOICE_EFFORT, _PLAIN_CHOICE_EFFORT = 22_000, 9_500
HINT_EFFORT = 12_000  # for the figures, and for the next best run
_GROWTH = 5  # one more card of depth costs at least about this many times as much
_WIDEST, _WIDE, _NARROW = 12, 5, 3  # how many runs go on to depths 1, 2 and beyond
STOCK = MOST_SLOTS  # as a run's first slot: it begins with a draw

# `run` is a place in `Mind.tree`; `occupied` and `top` are its stop.
ENTRY = np.dtype(
    [
        *((name, "i8") for name in ("run", "occupied", "top", "depth")),
        *((name, "f8") for name in ("win", "strokes")),
    ]
)
_FIELD = np.dtype([("entries", ENTRY, _WIDEST + 1), ("count", "i8")])
_BRANCH = np.dtype([(name, "i8") for name in ("parent", "slot", "first")])
MIND = np.dtype(
    [
        ("memory", MEMORY),
        ("tree", _BRANCH, ROOM),  # the surveyed runs, which a deeper search overwrites in `memory`
        ("ends", ENTRY, ROOM),  # those that can be chosen, with their first looks
        ("end_count", "i8"),
        ("field", _FIELD),  # the runs in contention, best first
        ("deeper", _FIELD),  # the same, while a round is unfinished
        ("deepest", _FIELD),  # each stop that has been searched, at its greatest depth
    ]
)
# The order in which runs that tie are preferred. With a count of 0, it is as they were listed.
SHUFFLE = np.dtype([("places", "i8", ROOM), ("count", "i8")])


@helper
def _worth(entry: Entry) -> float:
    return utility(entry.win, entry.strokes)


@kernel
def choice_effort(packed: PackedView) -> int:
    """Without rough values, a deeper search gains nothing that can be measured."""
    return _CHOICE_EFFORT if packed.rough_figures else _PLAIN_CHOICE_EFFORT


@helper
def unseen_count(packed: PackedView) -> int:
    count = 0
    for rank in range(RANK_COUNT):
        count += packed.unseen[rank]
    return count


@helper
def _enter(field: Field, entry: Entry) -> None:
    """Adds a run after those that are as good. In a full field, the worst drops out."""
    place = field.count
    while place and _worth(field.entries[place - 1]) < _worth(entry):
        field.entries[place] = field.entries[place - 1]
        place -= 1
    field.entries[place] = entry
    field.count = min(field.count + 1, _WIDEST)


@helper
def shortlist_ends(mind: Mind) -> None:
    """Makes a field of the surveyed runs that look best."""
    mind.field.count = 0
    for place in range(mind.end_count):
        _enter(mind.field, mind.ends[place])


@kernel
def line_up(mind: Mind, shuffle: Record, count: int) -> None:
    """After a survey of `count` runs: keeps them, and makes a field of the best."""
    runs, values = mind.memory.runs, mind.memory.values
    mind.end_count = mind.deepest.count = 0
    for run in range(count):
        branch, parent = mind.tree[run], runs.parent[run]
        branch.parent, branch.slot = parent, runs.slot[run] if run else STOCK
        branch.first = mind.tree[parent].first if parent > 0 else branch.slot
        if runs.then[run] != PLAYS_ON:
            end = mind.ends[shuffle.places[mind.end_count] if shuffle.count else mind.end_count]
            end.run, end.occupied, end.top = run, runs.occupied[run], top_after(runs, run)
            end.depth, end.win, end.strokes = 0, values[run, 0], values[run, 1]
            mind.end_count += 1
    shortlist_ends(mind)


@helper
def _contenders(field: Field, depth: int, keep: int) -> int:
    best = field.entries[0]
    least = _worth(best) - 2 * noise(best.win) / depth
    count: int = min(field.count, _WIDEST if depth == 1 else _WIDE if depth == 2 else _NARROW)
    while count > keep and _worth(field.entries[count - 1]) < least:
        count -= 1
    return count


@helper
def _finish_round(mind: Mind, count: int) -> None:
    field, deepest = mind.field, mind.deepest
    field.count = 0
    for place in range(count):
        _enter(field, mind.deeper.entries[place])
    for place in range(count):
        entry, at = field.entries[place], 0
        while at < deepest.count and (
            deepest.entries[at].occupied != entry.occupied or deepest.entries[at].top != entry.top
        ):
            at += 1
        deepest.entries[at] = entry
        deepest.count = min(max(deepest.count, at + 1), _WIDEST)


@kernel
def contest(packed: PackedView, network: Network, mind: Mind, effort: int, keep: int) -> None:
    """Narrows `mind.field`, and values it at the greatest depth that effort allows.

    The first `keep` always stay in. Without any, it ends as soon as one run is left.
    """
    memory, spent = mind.memory, 0
    memory.limit = memory.work + effort
    for depth in range(1, most_depth(packed, memory) + 1):
        count = _contenders(mind.field, depth, keep)
        before = memory.work
        if (count == 1 and not keep) or before + spent * _GROWTH * count >= memory.limit:
            return
        for place in range(count):
            mind.deeper.entries[place] = mind.field.entries[place]
            entry = mind.deeper.entries[place]
            entry.depth = depth
            value = weigh(packed, network, memory, entry.occupied, entry.top, depth)
            entry.win, entry.strokes = value
        if memory.work > memory.limit:
            return
        spent = (memory.work - before) // count
        _finish_round(mind, count)


@helper
def _challenge(mind: Mind, entry: Entry, starts: int) -> None:
    rival = mind.field.entries[1]
    is_ahead = entry.depth > rival.depth or (
        entry.depth == rival.depth and _worth(entry) > _worth(rival)
    )
    if not starts >> mind.tree[entry.run].first & 1 and (mind.field.count == 1 or is_ahead):
        mind.field.entries[1], mind.field.count = entry, 2


@kernel
def pick_rival(mind: Mind, starts: int) -> None:
    """Leaves in the field its best run, and the best that begins at none of these slots, if any."""
    mind.field.count = 1
    for place in range(mind.deepest.count):
        _challenge(mind, mind.deepest.entries[place], starts)
    for place in range(mind.end_count):
        _challenge(mind, mind.ends[place], starts)
