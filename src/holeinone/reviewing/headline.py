"""A review's headline: parts that add up to the score as they are shown, and the worst mistake."""

from typing import TypeAlias

import numpy as np

from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.entries import entry
from holeinone.rules.cards import DECK

Ledger: TypeAlias = Record
Headline: TypeAlias = Record

# `end` is the number of its run's last move, and `label` a place in `steps.LABELS`.
_DECISION = np.dtype([*((name, "i8") for name in ("move", "end", "label")), ("cost", "f8")])
LEDGER = np.dtype(
    [
        ("decisions", _DECISION, len(DECK)),
        *((name, "i8") for name in ("count", "strokes", "lost_at")),
        *((name, "f8") for name in ("expected_strokes", "luck")),
    ]
)
# In tenths of a stroke. Each is named as its message, which is said unless it is zero.
PARTS = ("choicesCost", "choicesSaved", "luckCost", "luckSaved", "tooLow", "tooHigh")
# In the same way. The one that is said has the number of the move that it names, if any.
_MISTAKES = ("clean", "only", "worst", "losing")
HEADLINE = np.dtype(
    [
        *((name, "i8") for name in ("expected", "label")),
        ("parts", [(name, "i8") for name in PARTS]),
        ("mistakes", [(name, "i8") for name in _MISTAKES]),
    ]
)


@helper
def _tenths(strokes: float) -> int:
    size = int(abs(strokes) * 10 + 0.5)
    return size if strokes > 0 else -size


@helper
def _share_out(ledger: Ledger, headline: Headline) -> None:
    """Choices that saved strokes are a part of their own, lest they hide those that cost."""
    cost = saved = 0.0
    for place in range(ledger.count):
        cost += max(0.0, ledger.decisions[place].cost)
        saved += max(0.0, -ledger.decisions[place].cost)
    parts, luck = headline.parts, _tenths(ledger.luck)
    headline.expected = _tenths(ledger.expected_strokes)
    parts.choicesCost, parts.choicesSaved = _tenths(cost), _tenths(saved)
    parts.luckCost, parts.luckSaved = max(0, luck), max(0, -luck)
    rest = 10 * ledger.strokes - headline.expected - parts.choicesCost + parts.choicesSaved - luck
    parts.tooLow, parts.tooHigh = max(0, rest), max(0, -rest)


@helper
def _gravity(ledger: Ledger, place: int) -> tuple[bool, int, float]:
    decision = ledger.decisions[place]
    lost_the_game = decision.label > 0 and decision.move <= ledger.lost_at <= decision.end
    return lost_the_game, decision.label, decision.cost


@helper
def _name_the_worst(ledger: Ledger, headline: Headline) -> None:
    worst = count = 0
    for place in range(ledger.count):
        count += ledger.decisions[place].label > 0
        if _gravity(ledger, place) > _gravity(ledger, worst):
            worst = place
    said, decision = headline.mistakes, ledger.decisions[worst]
    said.clean = said.only = said.worst = said.losing = 0
    headline.label = decision.label if count else 0
    if not count:
        said.clean = 1
    elif _gravity(ledger, worst)[0]:
        said.losing = decision.move
    elif count == 1:
        said.only = decision.move
    else:
        said.worst = decision.move


@entry(LEDGER, HEADLINE)
def sum_up(ledger: Ledger, headline: Headline) -> None:
    _share_out(ledger, headline)
    _name_the_worst(ledger, headline)
