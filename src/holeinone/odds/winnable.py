"""A position's allowance, and a hint that makes it."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from holeinone.coach.advice import Advice, RankedRun
from holeinone.coach.values import Value
from holeinone.native.arrays import Record
from holeinone.native.entries import thread_record
from holeinone.native.memory import new_record
from holeinone.odds.allowance import ALLOWANCE, FIGURES, allow
from holeinone.odds.sampling import NO_CARD, SAMPLE, TALLY, limits_of, sample_on
from holeinone.odds.shuffles import NOT_SEEN
from holeinone.rules.cards import RANK_OF
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import Game
from holeinone.rules.moves import DRAW, Move
from holeinone.rules.position import Position
from holeinone.rules.view import without
from holeinone.solver.entries import BATCH, SOLVER, score_decks
from holeinone.solver.layout import layout_of

Ranks = tuple[int, ...]  # by place in the deal


def allowance_at(position: Position, winnable: bool = True, run: Sequence[Move] = ()) -> Record:
    """From the cards seen so far. With a run, it is for where that stops, before a card turns."""
    deal, view = position.deal, position.view()
    if winnable and deal.pile:
        raise MalformedInput(
            "a game under way does not show how it was dealt, so its odds cannot allow for a"
            " winnable deal: give the board as it was dealt, and the moves"
        )
    stop = without(view, run)
    if not winnable or view.status != "playing" or not stop.occupied:
        return new_record(ALLOWANCE)
    shown = {*view.tableau, *view.waste} & RANK_OF.keys()
    seen = tuple(RANK_OF[card] if card in shown else NOT_SEEN for card in deal.cards)
    if DRAW in run:
        stock, top = view.stock_left - 1, len(seen) - view.stock_left
    else:
        stock, top = view.stock_left, deal.cards.index(stop.top) if stop.top else NO_CARD
    return _allowance(view.game, seen, stop.occupied, stock, top)


@lru_cache(maxsize=64)
def _allowance(game: Game, seen: Ranks, occupied: int, stock: int, top: int) -> Record:
    sample, allowance, batch = new_record(SAMPLE), new_record(ALLOWANCE), thread_record(BATCH)
    sample["occupied"], sample["stock"], sample["top"], batch["count"] = occupied, stock, top, 0
    layout, tally = layout_of(game), _tally(game, seen, threading.get_ident())
    while True:
        sample_on(layout, limits_of(game), tally, sample, batch, allowance)
        if not batch["count"]:
            return allowance
        score_decks(layout, thread_record(SOLVER), batch)


@lru_cache(maxsize=8)
def _tally(_game: Game, seen: Ranks, _thread: int) -> Record:
    """Once it is filled, it serves every position in which these ranks have been seen."""
    tally = new_record(TALLY)
    tally["seen"][: len(seen)] = seen
    return tally


def advice_allowing(advice: Advice, position: Position) -> Advice:
    """The same advice, with its figures for a deal that was picked as winnable."""
    allowance, figures, so_far = allowance_at(position), new_record(FIGURES), position.strokes

    def allowed(win: float, strokes: float) -> Value:
        figures["win"], figures["strokes"], figures["exact"] = win, strokes - so_far, advice.exact
        allow(allowance, figures)
        return Value(float(figures["win"]), so_far + float(figures["strokes"]))

    share, cost = 1 - float(allowance["unwinnable"]), advice.why.cost
    runs = tuple(
        RankedRun(run.moves, *allowed(run.win_chance, run.expected_strokes), run.behind / share)
        for run in advice.runs
    )
    rival = allowed(advice.win_chance - cost.win, advice.expected_strokes + cost.strokes)
    win, strokes = allowed(advice.win_chance, advice.expected_strokes)
    why = replace(advice.why, cost=Value(win - rival.win, rival.strokes - strokes))
    exact = bool(figures["exact"])
    return replace(
        advice, win_chance=win, expected_strokes=strokes, why=why, exact=exact, runs=runs
    )
