"""Positions as the coach's search meets them, and what each should be judged.

A shuffled deck is played on plainly, to where a search begins. From there the network plays short
lines. Where an exact sweep is quick, it gives the targets. In a larger position, a target is the
mean over the next card plus part of the later surprises, as in TD(λ).
"""

import random
from dataclasses import dataclass
from typing import Any

import numpy as np

from holeinone.coach.exact.multisets import lay_out
from holeinone.coach.exact.tables import face_shift
from holeinone.coach.exact.within_effort import answer_to, ask_for, plan_within, sweep_planned
from holeinone.coach.limits import MOST_FEATURES
from holeinone.coach.network import Network, describe
from holeinone.coach.packed_view import (
    RANK_COUNT,
    TO_BE_DRAWN,
    PackedView,
    next_to_turn,
    packed_view_of,
    reveal,
)
from holeinone.coach.rough import MOST_DRAWS, list_columns, sweep_roughly
from holeinone.coach.runs import PLAYS_ON, list_runs
from holeinone.coach.search import (
    GAME_OVER,
    MEMORY,
    NO_LIMIT,
    Memory,
    first_look,
    look_ahead,
    mark_of_turn,
    top_after,
    utility,
)
from holeinone.native.compiling import helper, kernel
from holeinone.native.memory import new_record
from holeinone.native.vectors import FLOATS, count_bits, lowest_bit, word
from holeinone.rules.cards import DECK
from holeinone.rules.games import game_named
from holeinone.rules.position import Deal

SAMPLE = np.dtype(
    [
        ("features", np.int32, MOST_FEATURES),
        ("rough", np.float32, 2),
        ("count", np.int32),
        ("target", np.float32, 2),
        ("first_look", np.float32, 2),
        ("strayed", np.int32),
        # The position, as a sweep from where the line began knows it.
        ("occupied", np.int64),
        ("faces", np.int64),
        ("top", np.int64),
        ("unseen", np.int8, RANK_COUNT + 3),
    ]
)
_STRICT_SHARE, _EXACT_SHARE = 0.2, 0.6
_STRAYING = (0.0, 0.1, 0.3, 0.6)  # the coach must also judge the runs that it would not play
_TRACE = 0.7  # how much of a later surprise is passed back
_EXACT_EFFORTS = (1_000_000, 2_000_000, 2_000_000, 4_000_000, 4_000_000, 8_000_000, 24_000_000)
# The coach sweeps most positions with a short stock exactly, so few of those are learnt.
_SHORTEST_STOCKS = (0, 6, 8, 8, 8, 9, 9, 9, 10, 10)
_RUNS_BEFORE = (0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7, 9)  # a large position's search
_LINES, _LONGEST_GAME = 24, 64
_ZERO = word(0)
_ONE = word(1)


@helper
def _turn_card(packed: PackedView, chance: float) -> int:
    """Returns a number for the card and its place."""
    rank, place = 0, int(chance * packed.unseen.sum())
    while place >= packed.unseen[rank]:
        rank, place = rank + 1, place - packed.unseen[rank]
    slot = -1 if packed.top == TO_BE_DRAWN else next_to_turn(packed, packed.occupied)
    reveal(packed, slot, rank, _ONE)
    if slot < 0:
        packed.top = rank
    return mark_of_turn(slot, rank)


@kernel
def _play_plainly(packed: PackedView, memory: Memory, dice: Any) -> bool:
    """One of the longer runs, and the card after it. Returns whether the game goes on."""
    runs, chosen, most = memory.runs, 0, -np.inf
    for run in range(list_runs(packed, runs, packed.occupied, packed.top, True)):
        merit = (run * dice[0] * 977) % 1 * 2 - count_bits(runs.occupied[run])
        if runs.then[run] != PLAYS_ON and merit > most:
            chosen, most = run, merit
    packed.occupied, packed.top = runs.occupied[chosen], top_after(runs, chosen)
    if packed.top != GAME_OVER:
        _turn_card(packed, dice[1])
    return bool(packed.top != GAME_OVER)


@helper
def _choose(
    packed: PackedView, network: Network, memory: Memory, turned: int, noise: float
) -> bool:
    """Plays the best run or, given a noise, perhaps another. Returns whether it was the best."""
    runs, chosen, best, most, most_noisy = memory.runs, 0, 0, -np.inf, -np.inf
    for run in range(list_runs(packed, runs, packed.occupied, packed.top, True)):
        if runs.then[run] != PLAYS_ON:
            stop = (runs.occupied[run], top_after(runs, run))
            win, strokes = first_look(packed, network, memory, stop[0], stop[1], turned)
            noisy = ((run + 1) * noise * 977) % 1 * 6 - strokes
            if utility(win, strokes) > most:
                best, most = run, utility(win, strokes)
            if noisy > most_noisy:
                chosen, most_noisy = run, noisy
    chosen = chosen if noise else best
    packed.occupied, packed.top = runs.occupied[chosen], top_after(runs, chosen)
    return chosen == best


@kernel
def _play_best(packed: PackedView, network: Network, memory: Memory, dice: Any) -> bool:
    """A run for each of the dice. Returns whether the game goes on."""
    turned = _ZERO
    for chance in dice:
        _choose(packed, network, memory, turned, 0.0)
        if packed.top == GAME_OVER:
            return False
        turned += _turn_card(packed, chance)
    return True


@helper
def _note_position(start: PackedView, packed: PackedView, sample: Any) -> None:
    sample.occupied, sample.top, sample.faces = packed.occupied, packed.top, 0
    shown = start.hidden & ~packed.hidden & packed.occupied
    while shown:
        slot, shown = lowest_bit(shown), shown & shown - 1
        sample.faces |= packed.rank[slot] + 1 << face_shift(start, slot)
    for rank in range(RANK_COUNT):
        sample.unseen[rank] = packed.unseen[rank]


@kernel
def _begin(packed: PackedView, memory: Memory) -> None:
    memory.search, memory.is_exact = memory.search + 1, 0
    sweep_roughly(packed, memory.sweeps.rough)


@kernel
def _play_line(
    packed_views: Any,
    network: Network,
    memory: Memory,
    dice: Any,
    stray: float,
    looks: bool,
    out: Any,
) -> int:
    """Returns how many samples it made. They have targets only if it `looks` ahead."""
    (start, packed), turned, count = packed_views, _ZERO, 0
    for step in range(MOST_DRAWS + 1 - looks):
        noise = dice[step, 1] * (dice[step, 0] < stray)
        is_best = _choose(packed, network, memory, turned, noise)
        if packed.top == GAME_OVER:
            break
        sample, count = out[step], count + 1
        sample.strayed, stop = not is_best, (packed.occupied, packed.top)
        sample.count = describe(packed, memory.sweeps.rough, sample, stop[0], stop[1])
        value = first_look(packed, network, memory, stop[0], stop[1], turned)
        sample.first_look[0], sample.first_look[1] = value
        if looks:
            value = look_ahead(packed, network, memory, stop, turned, _ONE)
            sample.target[0], sample.target[1] = value
        _note_position(start, packed, sample)
        turned += _turn_card(packed, dice[step, 2])
    for index in range(count * looks - 1, 0, -1):
        later = out[index]
        for figure in range(0 if later.strayed else 2):
            surprise = later.target[figure] - later.first_look[figure]
            out[index - 1].target[figure] += _TRACE * surprise
    return count


@kernel
def _fits(packed: PackedView, memory: Memory, effort: int) -> bool:
    """Counting the columns' tables first spares most of the plans that would fail."""
    exact = memory.sweeps.exact
    lay_out(packed, exact.work.multisets, word(FLOATS))
    tables = list_columns(packed, memory.sweeps.rough) if packed.rough_figures else 0
    return tables * exact.work.multisets.length < 2 * effort and plan_within(packed, exact, effort)


@kernel
def _label_exactly(packed: PackedView, memory: Memory, effort: int, samples: Any) -> None:
    exact = memory.sweeps.exact
    plan_within(packed, exact, effort)
    for sample in samples:
        place = 0
        for rank in range(RANK_COUNT):
            place += sample.unseen[rank] * exact.work.multisets.offsets[rank]
        ask_for(exact, sample.occupied, sample.faces, sample.top, place)
    sweep_planned(packed, exact)
    for number in range(len(samples)):
        samples[number].target[0], samples[number].target[1] = answer_to(exact, number)


@dataclass
class Sampler:
    """Plays shuffled decks, never numbered deals, and keeps the latest samples."""

    game: str
    seed: int
    capacity: int = 1 << 17
    playing_on: float = 0.0  # the chance that the network plays on from a large position

    def __post_init__(self) -> None:
        self.samples = np.zeros(self.capacity + _LINES * (MOST_DRAWS + 1), SAMPLE)
        self.made = 0
        self._onward: tuple[PackedView, int] | None = None
        self._choices, self._dice = random.Random(self.seed), np.random.default_rng(self.seed)
        self._memory = new_record(MEMORY)
        self._memory["limit"] = NO_LIMIT

    def sample_until(self, made: int, network: Network) -> None:
        while self.made < made:
            start, effort = self._onward or self._fresh_start()
            _begin(start, self._memory)
            room, count = self.samples[self.made % self.capacity :], 0
            for dice in self._dice.random((_LINES, MOST_DRAWS + 1, 3)):
                packed_views, stray = (start, start.copy()), self._choices.choice(_STRAYING)
                count += _play_line(
                    packed_views, network, self._memory, dice, stray, not effort, room[count:]
                )
            self._onward = None if effort else self._played_on(start.copy(), network)
            if effort:
                _label_exactly(start, self._memory, effort, room[:count])
            self.made += count

    def _played_on(self, packed: PackedView, network: Network) -> tuple[PackedView, int] | None:
        """A network seeks out the positions that it overrates, which plain play never reaches."""
        if self._choices.random() >= self.playing_on:
            return None
        if not _play_best(packed, network, self._memory, self._dice.random(2)):
            return None
        effort = self._choices.choice(_EXACT_EFFORTS)
        return packed, effort * _fits(packed, self._memory, effort)

    def _fresh_start(self) -> tuple[PackedView, int]:
        is_exact = self._choices.random() < _EXACT_SHARE
        effort = self._choices.choice(_EXACT_EFFORTS) if is_exact else 0
        start, shortest = None, self._choices.choice(_SHORTEST_STOCKS)
        while start is None:
            start = self._start(effort, shortest)
        return start, effort

    def _start(self, effort: int, shortest: int) -> PackedView | None:
        """The first position that can be swept with this effort or, with none, an early one."""
        rules = game_named(self.game, self._choices.random() < _STRICT_SHARE)
        packed = packed_view_of(Deal(rules, tuple(self._choices.sample(DECK, 52))).start().view())
        runs = _LONGEST_GAME if effort else self._choices.choice(_RUNS_BEFORE)
        for dice in self._dice.random((runs, 2)):
            if not _play_plainly(packed, self._memory, dice) or packed["stock"] < shortest:
                return None
            if effort and _fits(packed, self._memory, effort):
                break
        return packed
