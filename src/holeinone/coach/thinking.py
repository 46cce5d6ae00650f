"""The kernels as Python uses them: views in, and runs of cards out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from holeinone.coach import search
from holeinone.coach.calibration import calibrated, corrections
from holeinone.coach.choosing import MIND, STOCK, Mind, choice_effort, contest, line_up
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.hint import QUESTION
from holeinone.coach.limits import require_room_for_a_network
from holeinone.coach.network import network_for
from holeinone.coach.packed_view import TO_BE_DRAWN, packed_view_of
from holeinone.coach.ranking import Question
from holeinone.coach.runs import PLAYS_ON, list_runs
from holeinone.coach.values import Value
from holeinone.native.arrays import Record
from holeinone.native.entries import thread_record
from holeinone.rules.cards import RANK_OF, UNSEEN, Card
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View, without

Stop = tuple[int, int]  # the slots still occupied, and the top rank: runs that share it are one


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


def ask(view: View, seed: int = 0) -> tuple[Question, Mind]:
    """This thread's records, ready for an entry. The seed picks among runs that tie."""
    require_room_for_a_network(view.game)
    question, mind = thread_record(QUESTION), thread_record(MIND)
    question["packed"], question["network"] = packed_view_of(view), network_for(view.game.name)
    question["corrections"] = corrections(view.game)
    packed, runs, shuffle = question["packed"], mind["memory"]["runs"], question["shuffle"]
    shuffle["count"] = 0
    if seed:
        count = list_runs(packed, runs, packed["occupied"], packed["top"], True)
        shuffle["count"] = ends = np.count_nonzero(runs["then"][:count] != PLAYS_ON)
        shuffle["places"][np.random.default_rng(seed % 2**64).permutation(ends)] = range(ends)
    return question, mind


def moves_of(view: View, line: Record) -> tuple[Move, ...]:
    slots = line["slots"][: line["length"]].tolist()
    return tuple(DRAW if slot == STOCK else str(view.tableau[slot]) for slot in slots)


def write_moves(view: View, line: Record, moves: Sequence[Move]) -> None:
    line["length"] = len(moves)
    line["slots"][: len(moves)] = [STOCK if m == DRAW else view.tableau.index(m) for m in moves]


def _entries(mind: Mind) -> Record:
    return mind["field"]["entries"][: mind["field"]["count"]].tolist()


def _cards(view: View, tree: Record, run: int) -> tuple[Card, ...]:
    cards = []
    while run:
        cards.append(str(view.tableau[tree["slot"][run]]))
        run = tree["parent"][run]
    return tuple(reversed(cards))


class Thinker:
    """The search a step at a time. Use one at a time in a thread: they share its memory."""

    def __init__(self, view: View, seed: int = 0, exact_effort: int = EXACT_EFFORT) -> None:
        question, self._mind = ask(view, seed)
        self.view, self.unseen = view, len(view.unseen)
        self._inputs = question["packed"], question["network"]
        self._memory = self._mind["memory"]
        count = search.survey(*self._inputs, self._memory, exact_effort)
        line_up(self._mind, question["shuffle"], count)
        self._runs = [
            Run(_cards(view, self._mind["tree"], run), (occupied, top), Value(*value), depth)
            for run, occupied, top, depth, *value in _entries(self._mind)
        ]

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
