"""The run that a person would really consider, and the point where two runs part."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from holeinone.rules.cards import UNSEEN, Card
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.view import View, without

if TYPE_CHECKING:
    from holeinone.coach.thinking import Survey

Moves = tuple[Move, ...]

_CONSIDERED = 24  # of the longest runs
_MOST_ORDERS = 200
_DIGGING, _GOING_ON = 0.6, 1.5  # how much these tempt, in cards


def tempting_rival(survey: "Survey", best: Moves) -> Moves | None:
    """The longest other run, with digging counted in. If there is none, drawing at once."""
    view, stop = survey.view, survey.stop_of(best)
    # The survey lists one order of each set of cards, but another may turn up a different card.
    orders = islice(_onward(view), _MOST_ORDERS if UNSEEN in view.tableau else 0)
    for listed in (survey.whole_runs(), orders):
        runs = ((cards, _as_run(view, cards)) for cards in listed)
        others = (each for each in runs if survey.stop_of(each[1]) != stop)
        if longest := list(islice(others, _CONSIDERED)):
            return max(longest, key=lambda each: _appeal(view, each[0], best))[1]
    return (DRAW,) if DRAW in view.legal and best != (DRAW,) else None


def playing_on(survey: "Survey", run: Moves) -> Moves | None:
    """For a run that stops with a card still playable: the same run, a card or more longer."""
    table = without(survey.view, run)
    if run[-1] != DRAW or not table.playable:
        return None
    longer = (_as_run(survey.view, (*run[:-1], *cards)) for cards in _onward(table))
    return max(islice(longer, _CONSIDERED), key=len)


def _onward(table: View) -> Iterator[tuple[Card, ...]]:
    for card in table.playable:
        after = without(table, [card])
        for rest in _onward(after) if after.playable else [()]:
            yield card, *rest


def _appeal(view: View, cards: Sequence[Card], best: Moves) -> float:
    """Where the coach stops early, going on is the real decision, even beside a longer run."""
    after, over = without(view, cards), 0
    for slot, card in enumerate(view.tableau):
        if card == UNSEEN and not view.game.slots[slot].lifted:
            over |= view.game.above[slot]
    dug = (over & view.occupied & ~after.occupied).bit_count()
    goes_on = best[-1] == DRAW and set(best[:-1]) < set(cards)
    return len(cards) + _DIGGING * dug + after.free.count(UNSEEN) + _GOING_ON * goes_on


def _as_run(view: View, cards: Sequence[Card]) -> Moves:
    """Up to the first card that turns up, or else with the draw that follows."""
    for at in range(1, len(cards) + 1 if UNSEEN in view.tableau else 0):
        if UNSEEN in without(view, cards[:at]).free:
            return tuple(cards[:at])
    return (*cards, DRAW) if view.stock_left and len(cards) < view.left else tuple(cards)


def parting(view: View, fixed: Sequence[Move], other: Moves) -> tuple[int, Moves]:
    """How many of one run's moves the other can begin with, and the other in that order."""
    for shared in range(min(len(fixed) - 1, len(other) - 1), 0, -1):
        if order := reordered(view, other, fixed[:shared]):
            return shared, order
    return 0, other


def reordered(view: View, run: Sequence[Move], start: Sequence[Card]) -> Moves | None:
    """The run's cards in an order that begins with `start` and has the same effect, if any."""
    cards = [move for move in run if move != DRAW]
    tried: set[tuple[frozenset[Card], str]] = set()

    def finished(order: list[Card]) -> Moves | None:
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
