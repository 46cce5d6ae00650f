"""Par and grade: how the `strategies` player fares from an opening, with the rest shuffled.

Both rest on the opening view alone, so neither tells anything of the hidden cards.
"""

from random import Random

import numpy as np

from holeinone.coach.hint import QUESTION
from holeinone.coach.packed_view import PACKED_VIEW, RANK_COUNT, PackedView
from holeinone.coach.plain_play import DRAWN, Habits, play_out
from holeinone.coach.runs import RUNS, Runs
from holeinone.dealing.picking import starters
from holeinone.native.arrays import Record
from holeinone.native.compiling import helper
from holeinone.native.entries import entry, preset
from holeinone.native.memory import new_record
from holeinone.native.vectors import count_bits
from holeinone.rules.cards import DECK
from holeinone.rules.games import Game

GAMES_PLAYED = 200
_PLACES = len(DECK)
_EVERY_HABIT = Habits(True, True, True, True, True)

GRADING = np.dtype([("limits", "f8", 2)])  # strokes that cut the winnable deals into thirds
OPENING = np.dtype(
    [
        ("dice", "i8", GAMES_PLAYED),  # for the player's ties
        ("strokes", "f8"),
        *((name, "i8") for name in ("par", "grade")),
        ("table", PACKED_VIEW, 1),
        *((name, "i8", _PLACES) for name in ("unseen", "keys", "ranks", "line")),
    ]
)

# The shuffles sort the unseen cards by these. `random()` keeps its sequence in every Python.
_chance = Random(0).random
_KEYS = np.argsort([_chance() for _ in range(GAMES_PLAYED * _PLACES)]).argsort().astype(np.int16)


@preset("grading")
def grading(game: Game) -> Record:
    record = new_record(GRADING)
    record["limits"] = starters().get(game.label, {}).get("limits", 0)
    return record


@helper
def _shuffle_unseen(packed: PackedView, opening: Record, first_key: int) -> int:
    """Returns how many there are."""
    unseen, keys, count = opening.unseen, opening.keys, 0
    for rank in range(RANK_COUNT):
        for _ in range(packed.unseen[rank]):
            place, key = count, _KEYS[first_key + count]
            while place and keys[place - 1] > key:
                unseen[place], keys[place], place = unseen[place - 1], keys[place - 1], place - 1
            unseen[place], keys[place], count = rank, key, count + 1
    return count


@helper
def _deal_unseen(packed: PackedView, opening: Record) -> None:
    dealt = 0
    for place in range(_PLACES):
        if packed.hidden >> place & 1 or place >= _PLACES - packed.stock:
            opening.ranks[place], dealt = opening.unseen[dealt], dealt + 1


@entry(QUESTION, GRADING, RUNS, OPENING)
def rate_opening(question: Record, grading: Record, runs: Runs, opening: Record) -> None:
    packed, table, strokes, key = question.packed, opening.table[0], 0, 0
    for game in range(GAMES_PLAYED):
        key += _shuffle_unseen(packed, opening, key)
        _deal_unseen(packed, opening)
        opening.table[0] = packed
        ranks, line = opening.ranks[:], opening.line[:]
        for place in range(play_out(table, runs, _EVERY_HABIT, ranks, opening.dice[game], line)):
            strokes += line[place] == DRAWN
        strokes += 1 + count_bits(table.occupied)
    opening.strokes = strokes / GAMES_PLAYED
    opening.par = np.rint(opening.strokes)
    opening.grade = (opening.strokes > grading.limits[0]) + (opening.strokes > grading.limits[1])
