"""The kernels as Python uses them: views in, and runs of cards out."""

import threading
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from holeinone.coach import search
from holeinone.coach.calibration import calibrated, corrections
from holeinone.coach.contest import MIND, STOCK, Mind, choice_effort, contest, line_up, pick_rival
from holeinone.coach.exact.within_effort import EXACT_EFFORT
from holeinone.coach.hint import ANSWER, QUESTION, Question, hint
from holeinone.coach.network import network_for
from holeinone.coach.reasons import without
from holeinone.coach.runs import PLAYS_ON, list_runs
from holeinone.coach.sight import TO_BE_DRAWN, sight_of
from holeinone.coach.values import Value
from holeinone.native.memory import new_record
from holeinone.rules.cards import RANK_OF, UNSEEN, Card
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View

_NO_LIMIT = 2**62

_of_thread = threading.local()


@dataclass(frozen=True)
class Run:
    """Cards played one after another, up to a draw, a card turning up, or the game's end."""

    cards: tuple[Card, ...]
    stop: tuple[int, int]  # runs with the same stop have the same effect
    value: Value
    depth: int = 0

    @property
    def moves(self) -> tuple[Move, ...]:
        return (*self.cards, DRAW) if self.stop[1] == TO_BE_DRAWN else self.cards


@dataclass(frozen=True)
class Hint:
    """The figures are calibrated, and count strokes from the start. The runs' values are not."""

    run: tuple[Move, ...]
    win_chance: float
    strokes: float
    exact: bool
    best: Run
    rival: Run | None  # the best run that starts differently


def ask(view: View, seed: int = 0) -> Hint:
    question, mind = _records()
    question["network"], question["sight"] = network_for(view.game.name), sight_of(view)
    question["corrections"], question["draws"] = corrections(view.game), view.draws
    _shuffle(question["sight"], seed)
    answer = new_record(ANSWER)
    hint(question, mind, answer)
    slots = answer["slots"][: answer["length"]]
    run = tuple(DRAW if slot == STOCK else str(view.tableau[slot]) for slot in slots)
    best, *others = _field(view, mind)
    figures = float(answer["win_chance"]), float(answer["strokes"]), bool(answer["exact"])
    return Hint(run, *figures, best, others[0] if others else None)


def _records() -> tuple[Question, Mind]:
    if not hasattr(_of_thread, "records"):
        _of_thread.records = new_record(QUESTION), new_record(MIND)
    records: tuple[Question, Mind] = _of_thread.records
    return records


def _shuffle(sight: Any, seed: int) -> None:
    """Sets the order in which runs that tie are preferred."""
    question, mind = _records()
    runs, shuffle = mind["memory"]["runs"], question["shuffle"]
    shuffle["count"] = 0
    if seed:
        count = list_runs(sight, runs, sight["occupied"], sight["top"], True)
        shuffle["count"] = ends = np.count_nonzero(runs["then"][:count] != PLAYS_ON)
        shuffle["places"][np.random.default_rng(seed % 2**64).permutation(ends)] = range(ends)


def _entries(mind: Mind) -> Any:
    return mind["field"]["entries"][: mind["field"]["count"]].tolist()


def _field(view: View, mind: Mind) -> list[Run]:
    return [
        Run(_cards(view, mind["tree"], run), (occupied, top), Value(*value), depth)
        for run, occupied, top, depth, *value in _entries(mind)
    ]


def _cards(view: View, tree: Any, run: int) -> tuple[Card, ...]:
    cards = []
    while run:
        run, slot, _ = tree[run].item()
        cards.append(str(view.tableau[slot]))
    return tuple(reversed(cards))


class Thinker:
    """The runs from one view. Use one at a time in a thread: they share its memory with `ask`."""

    def __init__(self, view: View, seed: int = 0, exact_effort: int = EXACT_EFFORT) -> None:
        question, self._mind = _records()
        self.view, self.unseen = view, len(view.unseen)
        self._inputs = sight_of(view), network_for(view.game.name)
        self._memory = self._mind["memory"]
        _shuffle(self._inputs[0], seed)
        count = search.survey(*self._inputs, self._memory, exact_effort)
        line_up(self._mind, question["shuffle"], count)
        self.is_exact = bool(self._memory["is_exact"])
        self._runs = _field(view, self._mind)

    def calibrated(self, value: Value, turned: int = 0) -> Value:
        """What the coach really achieves from a value, with this many more cards turned up."""
        return value if self.is_exact else calibrated(self.view.game, self.unseen - turned, value)

    def runs(self) -> list[Run]:
        """The best dozen, best first, before any search."""
        return self._runs

    def next_best(self, start: Move) -> Run | None:
        """Before any contest: the best run that begins with another move."""
        pick_rival(self._mind, 1 << (STOCK if start == DRAW else self.view.tableau.index(start)))
        return next(iter(_field(self.view, self._mind)[1:]), None)

    def outcomes(self, run: Run, depth: int) -> tuple[Value, list[Value]]:
        """The run's value, and the value once a card of each rank has turned up."""
        value = self._weigh(run.stop, depth)
        return value, [Value(*pair) for pair in self._memory["outcomes"][depth].tolist()]

    def _weigh(self, stop: tuple[int, int], depth: int) -> Value:
        self._memory["limit"] = _NO_LIMIT
        return Value(*search.weigh(*self._inputs, self._memory, *stop, depth))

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
        cards = tuple(move for move in moves if move != DRAW)
        after = without(self.view, cards)
        if UNSEEN in after.free:
            top = RANK_OF[after.waste[-1]]
        else:
            top = TO_BE_DRAWN if DRAW in moves else search.GAME_OVER
        stop = (after.occupied, top)
        return Run(cards, stop, self._weigh(stop, 0))
