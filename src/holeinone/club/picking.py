"""Choosing deals: winnable ones, by grade, and the same ones on every installation."""

import hashlib
import json
import secrets
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, TypedDict

from holeinone.club.sources import GRADES, Grade
from holeinone.coach.players import Player, par, strokes_after
from holeinone.rules.deals import LAST_DEAL, deal
from holeinone.rules.games import GAMES, Game, game_named
from holeinone.rules.position import Deal
from holeinone.solver.solving import solve_all

DATA = Path(__file__).with_name("data")
_GRADING_GAMES = 16
_MOST_CANDIDATES = 2000
_AT_ONCE = 8  # candidates: one sweep's worth


class Pick(NamedTuple):
    deal: int
    par: int
    grade: Grade


class _Starters(TypedDict):
    limits: list[float]
    easy: list[tuple[int, int]]  # deals, each with its par
    medium: list[tuple[int, int]]
    hard: list[tuple[int, int]]


def dealt(game: Game, number: int) -> Deal:
    return deal(number, game.name, strict=game.strict)


def par_of(game: Game, number: int) -> int:
    return par(dealt(game, number).start().view())


def any_number() -> int:
    return 1 + secrets.randbelow(LAST_DEAL)


def winnable_among(game: Game, numbers: Sequence[int]) -> list[int]:
    solutions = solve_all([dealt(game, number) for number in numbers])
    return [number for number, best in zip(numbers, solutions, strict=True) if best.winnable]


def candidates(name: str) -> Iterator[int]:
    """The deal numbers that a name stands for. Daily deals and rounds rest on this for ever."""
    for attempt in count():
        digest = hashlib.sha256(f"holeinone {name} {attempt}".encode()).digest()
        yield 1 + int.from_bytes(digest[:8]) % LAST_DEAL


def stands_for(name: str, number: int) -> bool:
    """A check that needs no solver: it is one of the name's first candidates."""
    return number in islice(candidates(name), _MOST_CANDIDATES)


def first_winnable(game: Game, names: Sequence[str]) -> list[int]:
    """For each name, its first candidate that can be won."""
    sources, found = {name: candidates(name) for name in names}, dict[str, int]()
    while waiting := [name for name in sources if name not in found]:
        each = max(1, _AT_ONCE // len(waiting))
        tries = [(name, number) for name in waiting for number in islice(sources[name], each)]
        winnable = set(winnable_among(game, [number for _, number in tries]))
        found.update(reversed([(name, number) for name, number in tries if number in winnable]))
    return [found[name] for name in names]


def hardness(game: Game, number: int) -> float:
    """The `strategies` player's mean strokes on this very deal."""
    chosen = dealt(game, number)
    view, players = chosen.start().view(), (Player("strategies", s) for s in range(_GRADING_GAMES))
    return fmean(strokes_after(view, player.play_out(view, chosen.cards)) for player in players)


def grade_of(hardness: float, limits: Sequence[float]) -> Grade:
    """The limits cut a game's winnable deals into thirds."""
    return GRADES[sum(hardness > limit for limit in limits)]


def fresh_picks(game: Game) -> list[Pick]:
    return graded(game, winnable_among(game, [any_number() for _ in range(3 * _AT_ONCE)])[:4])


def graded(game: Game, numbers: Sequence[int]) -> list[Pick]:
    limits = _starters()[game.label]["limits"]
    return [Pick(n, par_of(game, n), grade_of(hardness(game, n), limits)) for n in numbers]


def starter_picks(game: Game) -> list[Pick]:
    """Picks made beforehand, for when the solver is still compiling or is busy.

    A game that has none has no grades either, so it is dealt unfiltered.
    """
    if not (stored := _starters().get(game.label)):
        return []
    return [Pick(number, its_par, grade) for grade in GRADES for number, its_par in stored[grade]]


def every_rule() -> list[Game]:
    return [game_named(name, strict) for name in GAMES for strict in (False, True)]


def graded_rules() -> list[Game]:
    return [game for game in every_rule() if game.label in _starters()]


@cache
def starter_numbers() -> tuple[int, ...]:
    return tuple(pick.deal for game in every_rule() for pick in starter_picks(game))


@cache
def _starters() -> dict[str, _Starters]:
    return dict(json.loads((DATA / "starters.json").read_text()))
