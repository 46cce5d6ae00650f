"""Many games, a step each, in one kernel."""

from functools import cache
from typing import NamedTuple

import numpy as np

from holeinone.gym.single import ILLEGAL
from holeinone.native.arrays import Flags, Floats, Integers, Record, Records
from holeinone.native.compiling import helper, kernel
from holeinone.native.memory import new_record
from holeinone.native.vectors import count_bits, lowest_bit
from holeinone.rules.cards import DECK, RANKS, SUITS
from holeinone.rules.games import Game
from holeinone.study.encoding import FACE_DOWN, NO_CARD

DECKS_AHEAD = 32
_PLACES, _RANKS, _SUITS = len(DECK), len(RANKS), len(SUITS)

_RULES = np.dtype(
    [
        *((name, "i8", _PLACES) for name in ("covers", "covered")),  # by slot, as bits
        ("follows", "i8", _RANKS + 1),  # by the top card's code
        *((name, "i8") for name in ("slots", "stock", "face_down", "strict")),
    ]
)
# A rank is coded as in an observation. `decks` has orders of a new deck, of which `dealt` are used.
TABLE = np.dtype(
    [
        *(
            (name, "i8")
            for name in ("occupied", "free", "stock", "top", "steps", "is_over", "dealt")
        ),
        ("ranks", "i1", _PLACES),
        ("unseen", "i1", _RANKS),
        ("decks", "i1", (DECKS_AHEAD, _PLACES)),
    ],
    align=True,
)


class Seen(NamedTuple):
    """A row for each game."""

    tableau: Integers
    top: Integers
    unseen: Integers
    stock: Integers
    action_mask: Integers


class Outcomes(NamedTuple):
    rewards: Floats
    ended: Flags
    cut_off: Flags


@cache
def rules_of(game: Game) -> Record:
    rules, slots = new_record(_RULES), range(len(game.slots))
    rules["covers"][: len(slots)] = game.covers
    rules["covered"][: len(slots)] = [
        sum(1 << under for under in slots if game.covers[under] >> slot & 1) for slot in slots
    ]
    rules["follows"] = [(1 << _RANKS + 1) - 1, *(ranks << 1 for ranks in game.follows)]
    rules["face_down"] = sum(game.slots[slot].face_down << slot for slot in slots)
    rules["slots"], rules["stock"], rules["strict"] = len(slots), game.stock_size, game.strict
    return rules


@helper
def _look_over(rules: Record, table: Record) -> None:
    """Finds what is free and what is unseen, on a table that has just been laid."""
    table.free = table.steps = table.is_over = 0
    table.unseen[:] = 0
    for slot in range(rules.slots):
        if rules.covers[slot] & table.occupied:
            table.unseen[table.ranks[slot] - 1] += rules.face_down >> slot & 1
        else:
            table.free |= table.occupied & 1 << slot
    for place in range(_PLACES - table.stock, _PLACES):
        table.unseen[table.ranks[place] - 1] += 1


@helper
def _deal(rules: Record, table: Record) -> None:
    for place in range(_PLACES):
        table.ranks[place] = 1 + table.decks[table.dealt, place] // _SUITS
    table.dealt += 1
    table.occupied, table.stock = (1 << rules.slots) - 1, rules.stock
    table.top = table.ranks[rules.slots] if rules.slots + rules.stock < _PLACES else NO_CARD
    _look_over(rules, table)


@helper
def _legal(rules: Record, table: Record) -> int:
    """The actions, as bits."""
    legal, free = 0, table.free
    while free:
        slot = lowest_bit(free)
        free &= free - 1
        legal |= (rules.follows[table.top] >> table.ranks[slot] & 1) << slot
    may_draw = table.stock and table.occupied and table.top and not (rules.strict and legal)
    return legal | 1 << rules.slots if may_draw else legal


@helper
def _play(rules: Record, table: Record, action: int) -> None:
    if action == rules.slots:
        table.top = table.ranks[_PLACES - table.stock]
        table.stock -= 1
        table.unseen[table.top - 1] -= 1
        return
    table.top, under = table.ranks[action], rules.covered[action]
    table.occupied ^= 1 << action
    table.free ^= 1 << action
    while under:
        slot = lowest_bit(under)
        under &= under - 1
        if not rules.covers[slot] & table.occupied:
            table.free |= 1 << slot
            table.unseen[table.ranks[slot] - 1] -= rules.face_down >> slot & 1


@helper
def _show(rules: Record, table: Record, seen: Seen, at: int) -> int:
    legal, hidden = _legal(rules, table), rules.face_down & ~table.free
    tableau, mask, unseen = seen.tableau[at], seen.action_mask[at], seen.unseen[at]
    for slot in range(rules.slots):
        shown = FACE_DOWN if hidden >> slot & 1 else table.ranks[slot]
        tableau[slot] = shown * (table.occupied >> slot & 1)
    for action in range(rules.slots + 1):
        mask[action] = legal >> action & 1
    for rank in range(_RANKS):
        unseen[rank] = table.unseen[rank]
    seen.top[at], seen.stock[at] = table.top, table.stock
    return legal


@kernel
def begin_all(rules: Record, tables: Records, seen: Seen, are_laid: bool) -> None:
    for at in range(len(tables)):
        if are_laid:
            _look_over(rules, tables[at])
        else:
            _deal(rules, tables[at])
        _show(rules, tables[at], seen, at)


@kernel
def step_all(
    rules: Record,
    tables: Records,
    actions: Integers,
    limits: tuple[bool, int],
    seen: Seen,
    outcomes: Outcomes,
) -> None:
    """A game that ended at the last step is dealt afresh, and its action is passed over."""
    for_wins, most_steps = limits
    for at in range(len(tables)):
        table, action, reward = tables[at], actions[at], ILLEGAL
        if table.is_over:
            _deal(rules, table)
            reward = 0.0
        else:
            table.steps += 1
            if _legal(rules, table) >> action & 1:
                _play(rules, table, action)
                reward = 0.0 if for_wins or action < rules.slots else -1.0
        has_ended = not _show(rules, table, seen, at)
        if has_ended:
            left = count_bits(table.occupied)
            reward += 1.0 * (left == 0) if for_wins else -1.0 - left
        is_cut_off = table.steps >= most_steps
        outcomes.rewards[at], outcomes.ended[at], outcomes.cut_off[at] = (
            reward,
            has_ended,
            is_cut_off,
        )
        table.is_over = has_ended or is_cut_off
