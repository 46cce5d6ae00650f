"""Odds, expected strokes and luck against what then happened, in the coach's winnable deals.

It fails if an error is beyond both its interval, which holds for all rows at once, and a margin.
"""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count, islice
from pathlib import Path
from statistics import NormalDist, fmean, stdev
from typing import Any, NamedTuple

from benchmarks.common import options, resumable, table
from holeinone import advise, simulate
from holeinone.dealing.picking import GRADES, dealt, grade_of, winnable_among
from holeinone.odds.allowance import allowed
from holeinone.odds.winnable import allowance_at
from holeinone.rules.games import Game, game_named
from holeinone.study.without_luck import coachs_strides

_STAGES = ("opening", "middle")
_MARGINS = (0.02, 0.2, 0.2)  # in chance of winning, in strokes, and in luck
_FORMS = (".1%", ".2f", ".2f")
_PLAIN = ("strategies", "longest-run", "random")


class Forecast(NamedTuple):
    """A hint's figures, the luck from then on, and the outcome."""

    win: float
    strokes: float
    luck: float
    won: bool
    took: int

    @property
    def errors(self) -> tuple[float, float, float]:
        return self.win - self.won, self.strokes - self.took, self.luck


def _winnable(game: Game, first: int) -> Iterator[int]:
    for start in count(first, 48):
        yield from winnable_among(game, range(start, start + 48))


def _play(game: Game, numbers: list[int], index: int) -> dict[str, Any]:
    """The moves, and at each stage: the moves made, the plain figures, and the plain luck since."""
    strides = list(coachs_strides(dealt(game, numbers[index]).start()))
    stages = dict[str, list[float]]()
    for stride in strides:
        position = stride.before
        stage = _STAGES[position.draws >= (game.stock_size - 1) // 2]
        if stage not in stages:
            hint = advise(position.view())
            stages[stage] = [len(position.moves), hint.win_chance, hint.expected_strokes, 0.0]
        for figures in stages.values():
            figures[-1] += stride.luck.strokes
    return {"deal": numbers[index], "moves": " ".join(strides[-1].after.moves), "stages": stages}


def _forecasts(game: Game, games: list[dict[str, Any]], index: int) -> dict[str, list[Forecast]]:
    """At each stage, without the allowance and with it. Later shifts cancel out of the luck."""
    start, found = dealt(game, games[index]["deal"]).start(), {}
    end = start.replay(games[index]["moves"])
    for stage, (made, win, strokes, luck) in games[index]["stages"].items():
        position, outcome = start.replay(end.moves[:made]), (end.status == "won", end.strokes)
        allowance = allowance_at(position)
        chance, to_come = allowed(allowance, win, strokes - position.strokes)
        found[stage] = [
            Forecast(win, strokes, luck, *outcome),
            Forecast(chance, position.strokes + to_come, luck - allowance["shift"], *outcome),
        ]
    return found


def _graded(game: Game, games: list[dict[str, Any]], index: int) -> list[Any]:
    deal = dealt(game, games[index]["deal"])
    ends = [deal.start().replay(games[index]["moves"]), *(simulate(deal, name) for name in _PLAIN)]
    return [grade_of(game, games[index]["deal"]), [(e.status == "won", e.strokes) for e in ends]]


def _groups(found: list[dict[str, list[Any]]]) -> Iterator[tuple[str, str, list[Forecast]]]:
    for stage in _STAGES:
        # Ties keep the order of the deals: sorting whole forecasts would sort them by outcome.
        given = (Forecast(*each[stage][1]) for each in found if stage in each)
        ordered = sorted(given, key=lambda forecast: forecast.win)
        yield stage, "all", ordered
        for third, name in enumerate(("lowest third", "middle third", "highest third")):
            yield stage, name, ordered[third * len(ordered) // 3 : (third + 1) * len(ordered) // 3]


def _mean(values: Sequence[float], normal: float = 1.96, least: float = 0) -> tuple[float, float]:
    """With its interval, from a normal quantile and the least that the values' deviation can be."""
    students = normal + (normal**3 + normal) / (4 * (len(values) - 1))  # to the first order
    return fmean(values), students * max(least, stdev(values)) / len(values) ** 0.5


def _errors_table(found: dict[str, list[Any]]) -> tuple[str, int]:
    """And how many comparisons miss."""
    groups = [(name, *group) for name, each in found.items() for group in _groups(each)]
    deviations = NormalDist().inv_cdf(1 - 0.025 / (len(groups) * len(_MARGINS)))
    rows, misses = [], 0
    for name, stage, part, forecasts in groups:
        row = [f"`{name}`", stage, part, f"{len(forecasts):,}"]
        row.append(f"{fmean(forecast.win for forecast in forecasts):.1%}")
        errors = zip(*(forecast.errors for forecast in forecasts), strict=True)
        # A few games may all end alike, so wins vary at least as the chances given would have it.
        leasts = (fmean(each.win * (1 - each.win) for each in forecasts) ** 0.5, 0, 0)
        for values, least, margin, form in zip(errors, leasts, _MARGINS, _FORMS, strict=True):
            mean, interval = _mean(values, deviations, least)
            misses += (is_miss := abs(mean) > max(interval, margin))
            row.append(f"{mean:+{form}} ± {interval:{form}}{' MISS' if is_miss else ''}")
        rows.append(row)
    head = ("game", "stage", "by chance", "games", "chance given", "its error", "error in strokes")
    return table((*head, "luck"), rows), misses


def _opening_table(found: dict[str, list[Any]]) -> str:
    rows = []
    for name, games in found.items():
        plain, given = (
            [*map(fmean, zip(*(g["opening"][at] for g in games), strict=True))] for at in (0, 1)
        )
        said = (
            f"{win:.1%}, {strokes:.2f}, {luck:+.2f}" for win, strokes, luck, *_ in (plain, given)
        )
        rows.append((f"`{name}`", *said, f"{given[3]:.1%}, {given[4]:.2f}"))
    return table(("game", "plain: chance, strokes, luck", "allowed for", "what happened"), rows)


def _grade_rows(name: str, graded: list[Any]) -> Iterator[list[str]]:
    for grade in GRADES:
        games = [ends for its_grade, ends in graded if its_grade == grade]
        row = [f"`{name}`", grade, str(len(games))]
        for ends in zip(*games, strict=True):
            mean, interval = _mean([strokes for _, strokes in ends])
            row.append(f"{fmean(won for won, _ in ends):.0%}, {mean:.1f} ± {interval:.1f}")
        yield row


def main() -> None:
    names = ("golf", "golf-queens", "golf-wrap", "tripeaks")
    chosen = options(__doc__, games=names, deals=1000, first=1, jobs=1)
    found, grades, indices = {}, list[list[str]](), range(chosen.deals)
    for name in chosen.games:
        game, folder = game_named(name), Path(chosen.results, f"odds-{name}-{chosen.first}")
        run = partial(resumable, numbers=indices, jobs=chosen.jobs)
        numbers = list(islice(_winnable(game, chosen.first), chosen.deals))
        games = run(folder / "games.jsonl", partial(_play, game, numbers))
        found[name] = run(folder / "forecasts.jsonl", partial(_forecasts, game, games))
        grades += _grade_rows(name, run(folder / "grades.jsonl", partial(_graded, game, games)))
    errors, misses = _errors_table(found)
    players = (f"`{player}`" for player in ("coach", *_PLAIN))
    print(
        _opening_table(found), errors, table(("game", "grade", "deals", *players), grades), sep="\n"
    )
    if misses:
        sys.exit(f"{misses} comparisons miss")


if __name__ == "__main__":
    main()
