"""The kernels as Python uses them: views in, and runs of cards out."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from holeinone.coach import search
from holeinone.coach.calibration import calibrated, corrections
from holeinone.coach.contest import MIND, STOCK, Mind, choice_effort, contest, line_up
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.hint import QUESTION, hint
from holeinone.coach.limits import require_room_for_a_network
from holeinone.coach.network import network_for
from holeinone.coach.packed_view import TO_BE_DRAWN, PackedView, packed_view_of
from holeinone.coach.ranking import RANKING, Question, figures_of
from holeinone.coach.runs import PLAYS_ON, list_runs, longest_run
from holeinone.coach.values import Value
from holeinone.native.arrays import Record
from holeinone.native.memory import new_record
from holeinone.rules.cards import RANK_OF, UNSEEN, Card
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View, without

Stop = tuple[int, int]  # the slots still occupied, and the top rank: runs that share it are one

_of_thread = threading.local()


@dataclass(frozen=True)
class Run:
    """Cards played one after another, up to a draw, a card turning up, or the game's end."""

    cards: tuple[Card, ...]
    stop: Stop
    value: Value
    depth: int = 0

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.cards, DRAW) if self.stop[1] == TO_BE_DRAWN else self.cards


def _records() -> tuple[Question, Mind]:
    if not hasattr(_of_thread, "records"):
        _of_thread.records = new_record(QUESTION), new_record(MIND)
    records: tuple[Question, Mind] = _of_thread.records
    return records


def _shuffle(packed: PackedView, seed: int) -> None:
    """Sets the order in which runs that tie are preferred."""
    question, mind = _records()
    runs, shuffle = mind["memory"]["runs"], question["shuffle"]
    shuffle["count"] = 0
    if seed:
        count = list_runs(packed, runs, packed["occupied"], packed["top"], True)
        shuffle["count"] = ends = np.count_nonzero(runs["then"][:count] != PLAYS_ON)
        shuffle["places"][np.random.default_rng(seed % 2**64).permutation(ends)] = range(ends)


def _entries(mind: Mind) -> Record:
    return mind["field"]["entries"][: mind["field"]["count"]].tolist()


def _cards(view: View, tree: Record, run: int) -> tuple[Card, ...]:
    cards = []
    while run:
        cards.append(str(view.tableau[tree["slot"][run]]))
        run = tree["parent"][run]
    return tuple(reversed(cards))


class Survey:
    """One view, swept, so that any run from it can be weighed.

    Use one at a time in a thread: they share its memory.
    """

    def __init__(self, view: View, seed: int) -> None:
        require_room_for_a_network(view.game)
        self._question, self._mind = _records()
        self.view, self.unseen = view, len(view.unseen)
        self._inputs = packed_view_of(view), network_for(view.game.name)
        self._memory = self._mind["memory"]
        _shuffle(self._inputs[0], seed)

    @property
    def is_exact(self) -> bool:
        return bool(self._memory["is_exact"])

    def calibrated(self, value: Value, turned: int = 0) -> Value:
        """What the coach really achieves from a value, with this many more cards turned up."""
        return value if self.is_exact else calibrated(self.view.game, self.unseen - turned, value)

    def stop_of(self, moves: Sequence[Move]) -> Stop:
        after = without(self.view, moves)
        if UNSEEN in after.free:
            return after.occupied, RANK_OF[after.waste[-1]]
        return after.occupied, TO_BE_DRAWN if DRAW in moves else search.GAME_OVER

    def weigh(self, stop: Stop, depth: int) -> Value:
        self._memory["limit"] = search.NO_LIMIT
        return Value(*search.weigh(*self._inputs, self._memory, *stop, depth))

    def outcomes(self, stop: Stop, depth: int) -> tuple[Value, list[Value]]:
        """The stop's value, and the value once a card of each rank has turned up."""
        value = self.weigh(stop, depth)
        return value, [Value(*pair) for pair in self._memory["outcomes"][depth].tolist()]

    def figures(self, moves: Sequence[Move]) -> Value:
        """A run's value, as it is told to a player."""
        return self.calibrated(self.weigh(self.stop_of(moves), 1))

    def longest(self, occupied: int, top: int) -> int | None:
        """The most face-up cards that can be played on this rank, unless runs are too many."""
        length = longest_run(self._inputs[0], self._memory["runs"], occupied, top)
        return length if length >= 0 else None

    def whole_runs(self) -> Iterator[tuple[Card, ...]]:
        """Each run of face-up cards that goes on until none fits, the longest first."""
        packed, runs = self._inputs[0], self._memory["runs"]
        count = list_runs(packed, runs, packed["occupied"], packed["top"], False)
        tree = {name: runs[name][:count].tolist() for name in ("parent", "slot")}
        ends = np.flatnonzero(runs["stuck"][:count])
        order = np.argsort(np.bitwise_count(runs["occupied"][ends]), kind="stable")
        return (_cards(self.view, tree, run) for run in ends[order].tolist())


class Hint(Survey):
    """The whole of the kernel that the page runs too. `runs` has the best first."""

    def __init__(self, view: View, seed: int = 0) -> None:
        super().__init__(view, seed)
        question, self._ranking = self._question, new_record(RANKING)
        question["packed"], question["network"] = self._inputs
        question["corrections"] = corrections(view.game)
        hint(question, self._mind, self._ranking)
        lines = self._ranking["lines"][: self._ranking["count"]]
        slots = (line["slots"][: line["length"]].tolist() for line in lines)
        self.runs = [tuple(map(self._move, each)) for each in slots]

    def _move(self, slot: int) -> Move:
        return DRAW if slot == STOCK else str(self.view.tableau[slot])

    def figures(self, moves: Sequence[Move]) -> Value:
        return Value(*figures_of(self._question, self._mind, self._ranking, *self.stop_of(moves)))


class Thinker(Survey):
    """The search a step at a time, for playing whole games and for judging a player's run."""

    def __init__(self, view: View, seed: int = 0, exact_effort: int = EXACT_EFFORT) -> None:
        super().__init__(view, seed)
        count = search.survey(*self._inputs, self._memory, exact_effort)
        line_up(self._mind, self._question["shuffle"], count)
        self._runs = [
            Run(_cards(view, self._mind["tree"], run), (occupied, top), Value(*value), depth)
            for run, occupied, top, depth, *value in _entries(self._mind)
        ]

    def runs(self) -> list[Run]:
        """The best dozen, best first, before any search."""
        return self._runs

    def contest(self, runs: list[Run], effort: int, keep: int = 0) -> list[Run]:
        """The runs still in contention, best first. Past the first `keep`, give the best first."""
        field = self._mind["field"]
        entries = [(place, *run.stop, run.depth, *run.value) for place, run in enumerate(runs)]
        field["entries"][: len(runs)], field["count"] = entries, len(runs)
        contest(*self._inputs, self._mind, effort, keep)
        return [
            replace(runs[place], value=Value(*value), depth=depth)
            for place, _, _, depth, *value in _entries(self._mind)
        ]

    def best(self, share_of_effort: float = 1) -> Run:
        return self.contest(self._runs, round(share_of_effort * choice_effort(self._inputs[0])))[0]

    def run_of(self, moves: tuple[Move, ...]) -> Run:
        """The run that these moves make, with its first look."""
        stop = self.stop_of(moves)
        return Run(tuple(move for move in moves if move != DRAW), stop, self.weigh(stop, 0))
