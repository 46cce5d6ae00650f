"""The rough sweep, held to a plain recursion over its simpler game."""

import math
from dataclasses import replace
from functools import cache
from statistics import fmean

import pytest

from holeinone import deal
from holeinone.coach.packed_view import packed_view_of
from holeinone.coach.rough import MOST_DRAWS, ROUGH, rough_value, sweep_roughly
from holeinone.native.memory import new_record
from holeinone.rules.cards import RANK_OF, UNSEEN


def drawing(view, prize, cost):
    """The worth of drawing with so many draws left, where each card is shuffled back."""
    ranks, game = [RANK_OF[card] for card in view.unseen], view.game
    cards = {slot: RANK_OF[card] for slot, card in enumerate(view.tableau) if card in RANK_OF}

    def plays(slots, top, draws):
        for slot in slots:
            is_free = not any(cover in slots for cover in game.slots[slot].covered_by)
            if is_free and game.follows[top] >> cards[slot] & 1:
                yield arriving(slots - {slot}, cards[slot], draws)

    @cache
    def arriving(slots, top, draws):
        options = list(plays(slots, top, draws))
        return max(options if options and game.strict else [*options, draw(slots, draws)])

    @cache
    def draw(slots, draws):
        if not (slots and draws):
            return prize * (not slots) - cost * len(slots)
        after = (max(plays(slots, top, draws - 1), default=draw(slots, draws - 1)) for top in ranks)
        return fmean(after) - cost

    return lambda draws: draw(frozenset(cards), draws)


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize("game", ["golf", "golf-wrap", "hole-in-one-deep"])
def test_rough_values_are_those_of_the_simpler_game(game, strict):
    view = deal(3, game, strict=strict).start().view()
    kept = {slot for line in view.game.lines[:4] for slot in line[:2]}
    tableau = [c if slot in kept or c == UNSEEN else None for slot, c in enumerate(view.tableau)]
    gone = tuple(card for card in view.tableau if card not in tableau)
    view = replace(view, tableau=tuple(tableau), waste=(*view.waste, *gone))
    rough, wins, strokes = new_record(ROUGH), drawing(view, 1, 0), drawing(view, 0, 1)
    sweep_roughly(packed_view_of(view), rough)
    for draws in range(view.stock_left - MOST_DRAWS, view.stock_left + 1):
        odds, to_come = rough_value(rough, view.occupied, draws)
        assert to_come == pytest.approx(-strokes(draws), abs=1e-4)
        if game.startswith("golf"):
            assert 1 / (1 + math.exp(-odds)) == pytest.approx(wins(draws), abs=2e-3)
