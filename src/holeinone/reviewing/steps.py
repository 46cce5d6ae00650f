"""One step of a game: a run, and the cards that turn up after it. Judged from the view alone."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Literal, get_args

from holeinone.coach.reasons.reason import Reason, Weighed, reason_for
from holeinone.coach.reasons.sentences import sentence
from holeinone.coach.values import Value
from holeinone.odds.turns import Turn, allow_for_step, turns_after
from holeinone.rules.moves import Move
from holeinone.rules.position import Position

if TYPE_CHECKING:
    from holeinone.native.arrays import Record

Label = Literal["fine", "inaccuracy", "mistake", "blunder"]
LABELS: tuple[Label, ...] = get_args(Label)  # by the kernels' number


@dataclass(frozen=True)
class Decision:
    """Where a run parted from the coach's. `played` and `best` go on from move number `move`."""

    move: int
    played: tuple[Move, ...]
    best: tuple[Move, ...]
    cost: float = 0.0
    win_cost: float = 0.0
    label: Label = "fine"
    is_as_good: bool = True
    why: Reason | None = None
    by_place: bool = False  # the board gave no suits, so words name a card by where it lies

    @property
    def reason(self) -> str | None:
        return self.sentence("en")

    def sentence(self, language: str) -> str | None:
        return sentence(self.why, language, by_place=self.by_place) if self.why else None

    @property
    def strategy(self) -> str | None:
        return self.why.strategy if self.why else None

    @property
    def lesson(self) -> str | None:
        return self.why.lesson if self.why else None


@dataclass(frozen=True)
class Step:
    start: int  # moves made before it
    end: int  # and after it
    expected_strokes: float
    win_chance: float
    decision: Decision | None
    turns: tuple[Turn, ...]


def runs_of(position: Position, since: int = 0) -> list[tuple[Position, Position]]:
    """The positions before and after each run. A last run that is not finished is left out."""
    history = list(position.history())[since:]
    stops = [history[0]]
    for before, after in pairwise(history):
        if after.status != "playing" or after.view().unseen != before.view().unseen:
            stops.append(after)
    return list(pairwise(stops))


def judge(
    before: Position,
    after: Position,
    seed: int = 0,
    *,
    winnable: bool = False,
    exacting: bool = False,
) -> Step:
    """A labelled decision gets a reason. If `exacting`, so does any that is not as good."""
    start, played = len(before.moves), after.moves[len(before.moves) :]
    trial = _trial(before, played, seed, winnable)
    verdict = trial["verdicts"][0]
    odds = before.view().strokes + float(trial["strokes"]), float(trial["win"])
    decision = Decision(start + 1, played, played)
    if not verdict["is_coachs"]:
        decision = _decision(before, verdict)
    turns = turns_after(before, after, int(verdict["played"]["depth"]))
    if winnable:
        best = (*after.moves[start : decision.move - 1], *decision.best)
        win = float(verdict["played"]["win"])
        cost, turns = allow_for_step(before, after, best, win, decision.cost, turns)
        why = decision.why and replace(decision.why, cost=Value(decision.win_cost, cost))
        decision = replace(decision, cost=cost, why=why)
    if decision.label == "fine" and (decision.is_as_good or not exacting):
        decision = replace(decision, why=None)
    return Step(start, len(after.moves), *odds, None if verdict["is_forced"] else decision, turns)


def _trial(before: Position, played: tuple[Move, ...], seed: int, winnable: bool) -> "Record":
    from holeinone.coach.thinking import ask, write_moves
    from holeinone.native.entries import thread_record
    from holeinone.odds.winnable import allowance_at
    from holeinone.reviewing.verdicts import TRIAL, choose_run, judge_run

    view, allowance = before.view(), allowance_at(before, winnable)
    (question, mind), trial = ask(view, seed), thread_record(TRIAL)
    write_moves(view, trial["given"], played)
    trial["is_thorough"] = not before.moves  # so that a review opens with the first hint's figures
    choose_run(question, mind, trial)
    judge_run(question, mind, allowance, trial)
    return trial


def _decision(before: Position, verdict: "Record") -> Decision:
    from holeinone.coach.thinking import moves_of

    view, lines = before.view(), (verdict["best"], verdict["played"])
    best, played = (Weighed(moves_of(view, each), each["win"], each["strokes"]) for each in lines)
    why = reason_for(view, best, played)
    costs = float(verdict["cost"]), float(verdict["win_cost"])
    marks = LABELS[verdict["label"]], bool(verdict["is_as_good"])
    move = len(before.moves) + len(why.shared) + 1
    return Decision(move, why.rival, why.run, *costs, *marks, why, before.deal.is_suitless)
