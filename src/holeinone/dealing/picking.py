"""Winnable deals, and their par and grade. The kernels load on first use."""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, get_args

from holeinone.rules.deals import deal
from holeinone.rules.errors import MalformedInput, require_type
from holeinone.rules.games import GAMES, Game, game_named
from holeinone.rules.position import Deal
from holeinone.rules.view import View
from holeinone.solver.solving import solve_all

if TYPE_CHECKING:
    from holeinone.native.arrays import Record

Grade = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
STARTERS, ACES = (Path(__file__).with_name(name) for name in ("starters.json", "aces.json"))


def dealt(game: Game, number: int) -> Deal:
    return deal(number, game.name, strict=game.strict)


def every_rule() -> list[Game]:
    return [game_named(name, strict) for name in GAMES for strict in (False, True)]


def winnable_among(game: Game, numbers: Sequence[int]) -> list[int]:
    solutions = solve_all([dealt(game, number) for number in numbers])
    return [number for number, best in zip(numbers, solutions, strict=True) if best.winnable]


def par(opening: View) -> int:
    """What a good person would score: the `strategies` player's expected strokes, rounded."""
    require_type(opening, View, "par takes a deal's first view: pass deal.start().view()")
    if opening.draws or None in opening.tableau:
        raise MalformedInput("par is that of a deal's first view, and in this one play has begun")
    return int(_rated(opening)["par"])


def par_of(game: Game, number: int) -> int:
    return par(dealt(game, number).start().view())


def hardness_of(game: Game, number: int) -> float:
    """Par, before it is rounded."""
    return float(_rated(dealt(game, number).start().view())["strokes"])


def grade_of(game: Game, number: int) -> Grade:
    return GRADES[int(_rated(dealt(game, number).start().view())["grade"])]


def _rated(view: View) -> "Record":
    from holeinone.coach.hint import QUESTION
    from holeinone.coach.packed_view import packed_view_of
    from holeinone.coach.players import dice
    from holeinone.coach.runs import RUNS
    from holeinone.dealing.par_and_grade import GAMES_PLAYED, OPENING, grading, rate_opening
    from holeinone.native.entries import thread_record

    question, runs, opening = map(thread_record, (QUESTION, RUNS, OPENING))
    question["packed"] = packed_view_of(view)
    opening["dice"] = [dice(view, seed) for seed in range(GAMES_PLAYED)]
    rate_opening(question, grading(view.game), runs, opening)
    return opening


@cache
def starters() -> dict[str, dict[str, Any]]:
    """By game and rule: the `limits` between grades, and each grade's deals with their par."""
    return dict(json.loads(STARTERS.read_text()))


def graded_aces() -> list[tuple[int, Grade]]:
    """Deals of Hole in One that can be cleared in one stroke, the easiest first."""
    stored = json.loads(ACES.read_text())
    return [(number, grade) for grade in GRADES for number in stored[grade]]
