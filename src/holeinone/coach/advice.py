"""A hint: the best run, its odds, and why. The kernels load on first use."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from holeinone.coach.reasons import why_better, without
from holeinone.coach.sentences import Reason, check_language
from holeinone.coach.values import are_equal
from holeinone.rules.cards import UNSEEN, Card
from holeinone.rules.errors import IllegalMove
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View

if TYPE_CHECKING:
    from holeinone.coach.thinking import Run


@dataclass(frozen=True)
class Advice:
    """`run` goes up to the next draw, card turned up, or the end. Strokes count from the start.

    If `exact`, the run is the best there is, and the figures are within 0.002.
    """

    run: tuple[Move, ...]
    win_chance: float
    expected_strokes: float
    reason: str
    strategy: str | None
    why: Reason = field(repr=False)
    exact: bool = False

    @property
    def move(self) -> Move:
        return self.run[0]


def advise(view: View, *, seed: int = 0, language: str = "en") -> Advice:
    """The coach's choice, from what a player can see. The seed picks among moves that tie."""
    from holeinone.coach.thinking import ask

    if not isinstance(view, View):
        raise TypeError("the coach takes a view, so that it cannot peek: pass position.view()")
    check_language(language)
    if view.status != "playing":
        raise IllegalMove("the game is over, so there is no move to advise", "over")
    hint = ask(view, seed)
    why = _explained(view, hint.best, hint.rival)
    figures, reason = (hint.win_chance, hint.strokes), why.sentence(language)
    return Advice(hint.run, *figures, reason, why.strategy, why, hint.exact)


def _explained(view: View, best: "Run", rival: "Run | None") -> Reason:
    move = best.moves[0]
    if len(view.legal) == 1:
        return Reason("forced.draw" if move == DRAW else "forced.play", move)
    if not best.stop[0]:
        return Reason("clears", move)
    if rival is None:
        return _either(move, next(other for other in view.legal if other != move))
    if are_equal(best.value, rival.value):
        return _either(move, rival.moves[0])
    return why_better(view, best.moves, rival.moves)


def _either(move: Move, other: Move) -> Reason:
    if DRAW in (move, other):
        return Reason("equal.draw", other if move == DRAW else move)
    return Reason("equal", move, other)


def reordered(view: View, run: Sequence[Move], start: Sequence[Card]) -> tuple[Move, ...] | None:
    """The run's cards in an order that begins with `start` and has the same effect, if any."""
    cards = [move for move in run if move != DRAW]
    tried: set[tuple[frozenset[Card], str]] = set()

    def finished(order: list[Card]) -> tuple[Move, ...] | None:
        after = without(view, order)
        if len(order) == len(cards):
            if run[-1] == DRAW:
                return None if after.refusal(DRAW) else (*order, DRAW)
            is_over = UNSEEN not in after.free and after.status != "playing"
            return tuple(order) if is_over or order[-1][0] == cards[-1][0] else None
        state = (frozenset(order), order[-1][0] if order else "")
        if UNSEEN in after.free or state in tried:
            return None
        tried.add(state)
        onward = (finished([*order, card]) for card in cards if card in after.playable)
        return next(filter(None, onward), None)

    return finished(list(start)) if set(start) <= set(cards) else None
